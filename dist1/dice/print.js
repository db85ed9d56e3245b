import { highestFace, isExplosion, } from './expression.js';
import { CALLABLE } from './functions.js';
const PRECEDENCE = { '+': 1, '-': 1, '*': 2, '/': 2 };
const TIGHTEST = 3;
/**
 * Writes an expression as notation. `afterPool` adds text after each rolled pool, by its index in `Rolled.pools`, and
 * `labelOf` gives the text of each label that is to be shown.
 */
export function print(expression, afterPool, labelOf) {
    let pools = 0;
    function write(node, context) {
        switch (node.kind) {
            case 'number':
                return String(node.value);
            case 'variable':
                return `@${node.name}`;
            case 'dice':
                return printPool(node) + (afterPool?.(pools++) ?? '');
            case 'fixed':
                pools++;
                return String(node.count * node.face);
            case 'negate':
                return `-${write(node.operand, TIGHTEST)}`;
            case 'half':
                return `${write(node.operand, TIGHTEST)} / 2`;
            case 'label': {
                const label = labelOf?.(node.index);
                return label ? `${write(node.operand, TIGHTEST)} [${label}]` : write(node.operand, context);
            }
            case 'call': {
                const isInfix = !(node.name in CALLABLE) && node.operands.length === 2;
                const operands = node.operands.map((operand) => write(operand, isInfix && node.name !== 'vs' ? TIGHTEST : 0));
                if (!isInfix)
                    return `${node.name}(${operands.join(', ')})`;
                const text = operands.join(` ${node.name === 'over' ? '/' : node.name} `);
                return context > 0 ? `(${text})` : text;
            }
            case 'sized':
            case 'result':
            case 'faces':
                throw new Error('A formula is shown as it was written, or once it is resolved');
            case 'repeat':
                return `${node.times}x ${write(node.operand, 0)}`;
            case 'binary': {
                const level = PRECEDENCE[node.operator];
                const sign = node.operator === '*' ? '×' : node.operator;
                const text = `${write(node.left, level)} ${sign} ${write(node.right, level + 1)}`;
                return level < context ? `(${text})` : text;
            }
        }
    }
    return write(expression, 0);
}
/** Without spaces, for lists: `3d10+2.5`. */
export const printCompact = (expression) => print(expression).replace(/(?<! (?:vs|and|or)) (?!(?:vs|and|or) )/g, '');
export const printComparison = ({ operator, value }) => operator + value;
/** After a letter, a single face needs no sign. */
const printFaces = (when) => printComparison(when).replace(/^=(?=\d)/, '');
function printPool(pool) {
    let text = `${pool.count}d${pool.fate ? 'F' : pool.sides}`;
    for (const modifier of pool.modifiers ?? [])
        text += printModifier(modifier, pool);
    if (pool.hits)
        text += printComparison(pool.hits);
    return pool.misses ? `${text}f${printFaces(pool.misses)}` : text;
}
function printModifier(modifier, pool) {
    switch (modifier.kind) {
        case 'keep':
        case 'drop':
            return `${modifier.kind[0]}${modifier.end[0]}${modifier.count}`;
        case 'explode':
        case 'compound': {
            // A bare "!" would swallow a comparison, or double a "!", that comes after it.
            const isLast = !pool.hits && !pool.modifiers?.some((other) => other !== modifier && isExplosion(other));
            const isUsual = modifier.when.operator === '=' && modifier.when.value === highestFace(pool);
            return (modifier.kind === 'explode' ? '!' : '!!') + (isUsual && isLast ? '' : printComparison(modifier.when));
        }
        case 'reroll':
            return `${modifier.once ? 'ro' : 'r'}${printFaces(modifier.when)}`;
        default:
            return modifier.kind + modifier.value;
    }
}
