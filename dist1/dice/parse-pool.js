import { matches } from './arithmetic.js';
import { DICE_LIMITS, DiceError } from './errors.js';
import { dice, highestFace, lowestFace } from './expression.js';
/** Reads what follows the `d`: sides, modifiers, and the comparisons to count by. */
export const parsePool = (scanner, count) => parseAfterSides(scanner, parseSides(scanner, count));
export function parseAfterSides(scanner, plain) {
    const modifiers = [];
    for (let next = parseModifier(scanner, plain); next; next = parseModifier(scanner, plain))
        modifiers.push(next);
    const hits = parseComparison(scanner);
    if (modifiers.length === 0 && !hits)
        return plain;
    const misses = hits && scanner.take('f') ? parseMisses(scanner) : undefined;
    return { kind: 'dice', count: plain.count, sides: plain.sides, fate: plain.fate, modifiers, hits, misses };
}
function parseSides(scanner, count) {
    const start = scanner.position;
    const sides = scanner.wholeNumber();
    if (sides === undefined) {
        if (scanner.take('%'))
            return dice(count, 100);
        if (scanner.take('f'))
            return { ...dice(count, 3), fate: true };
        throw scanner.expected('the number of sides, as in d6,');
    }
    if (sides < 1 || sides > DICE_LIMITS.sides)
        throw new DiceError('A die has from 1 to 10,000 sides.', start);
    return dice(count, sides);
}
function parseModifier(scanner, pool) {
    const first = scanner.peek();
    const start = scanner.position;
    switch (first) {
        case 'k':
        case 'd': {
            scanner.position++;
            const end = scanner.take('l') ? 'lowest' : 'highest';
            if (end === 'highest' && !scanner.take('h') && first === 'd') {
                throw new DiceError('Put + between dice, or use dl or dh to drop some.', start);
            }
            return { kind: first === 'k' ? 'keep' : 'drop', end, count: scanner.wholeNumber() ?? 1 };
        }
        case '!': {
            scanner.position++;
            const kind = scanner.take('!') ? 'compound' : 'explode';
            if (scanner.peek() === '!')
                throw new DiceError('Use ! to explode dice, or !! to compound.', scanner.position);
            return { kind, when: finite(parseTrigger(scanner, highestFace(pool)), pool, 'explode', start) };
        }
        case 'r': {
            scanner.position++;
            // Some bots write rr for a reroll that repeats.
            const once = !scanner.take('r') && scanner.take('o');
            const when = parseTrigger(scanner, lowestFace(pool));
            return { kind: 'reroll', once, when: once ? when : finite(when, pool, 'be rerolled', start) };
        }
        case 'm':
            if (scanner.take('min'))
                return { kind: 'min', value: parseFace(scanner) };
            return scanner.take('max') ? { kind: 'max', value: parseFace(scanner) } : undefined;
        default:
            return undefined;
    }
}
function parseTrigger(scanner, usualFace) {
    return parseComparison(scanner) ?? { operator: '=', value: scanner.wholeNumber() ?? usualFace };
}
function parseMisses(scanner) {
    return parseComparison(scanner) ?? { operator: '=', value: parseFace(scanner) };
}
function finite(when, pool, verb, position) {
    if (!matches(when, lowestFace(pool)) || !matches(when, highestFace(pool)))
        return when;
    throw new DiceError(`Those dice are endless: every face would ${verb}.`, position);
}
function parseComparison(scanner) {
    const sign = scanner.peek();
    if (sign !== '<' && sign !== '>' && sign !== '=' && sign !== '≤' && sign !== '≥')
        return undefined;
    scanner.position++;
    if (sign === '≤' || sign === '≥')
        return { operator: sign === '≤' ? '<=' : '>=', value: parseFace(scanner) };
    return { operator: sign !== '=' && scanner.take('=') ? `${sign}=` : sign, value: parseFace(scanner) };
}
function parseFace(scanner) {
    const negative = scanner.take('-');
    const face = scanner.wholeNumber();
    if (face === undefined)
        throw scanner.expected('a number');
    return negative ? 0 - face : face;
}
