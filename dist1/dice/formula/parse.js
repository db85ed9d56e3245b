import { DICE_LIMITS, DiceError, inText, tooLong } from '../errors.js';
import { dice, hasDice, mapLeaves, } from '../expression.js';
import { CALLABLE } from '../functions.js';
import { Parser } from '../parse.js';
import { parseAfterSides, parsePool } from '../parse-pool.js';
import { folded, Scanner } from '../scanner.js';
/** A game's formula: dice notation, with functions, conditions, named groups and dice that a value counts or sizes. */
export function parseFormula(text) {
    if (text.length > DICE_LIMITS.length)
        throw tooLong();
    // A comma parts operands here, and is never a decimal mark.
    return inText(text, () => new FormulaParser(new Scanner(text, folded(text).replaceAll(',', ';'))).formula());
}
/** Stands for the top face until a pool's sides are known. */
export const UNSIZED = DICE_LIMITS.sides + 1;
const RESULTS = ['total', 'target', 'margin', 'pushes', 'face'];
const MEASURES = ['count', 'all', 'any', 'highest', 'lowest', 'sum', 'same'];
export const RESERVED_WORDS = [...RESULTS, ...MEASURES, ...Object.keys(CALLABLE), 'and', 'or', 'not'];
const WORD = /(?!d(?:[\d%(@]|f\b|f[^a-z]|fk))[a-z][a-z_]*/y;
const COMPARISON = /<=|>=|!=|==?|<|>|≤|≥/y;
const DIE = / *d(?= *[\d%(@f])/y;
const call = (name, ...operands) => ({ kind: 'call', name, operands });
const number = (value) => ({ kind: 'number', value });
/**
 *     formula    = both {"or" both}
 *     both       = comparison {"and" comparison}
 *     comparison = "not" comparison | sum [("<" | "<=" | "=" | "!=" | ">=" | ">") sum]
 *     term       = (count "d" sides | function | question | result | group | any other term) ["[" group "]"]
 */
class FormulaParser extends Parser {
    formula() {
        const formula = this.either();
        this.requireEnd();
        return formula;
    }
    term() {
        const term = this.worded() ?? this.sizedOrPlain();
        if (!this.scanner.take('['))
            return term;
        const group = this.match(WORD);
        if (!group || !this.scanner.take(']'))
            throw this.scanner.expected('one word that names these dice, and a ],');
        if (!hasDice(term))
            throw new DiceError('Only dice can have a name.', this.scanner.position);
        return inGroup(term, group);
    }
    bracketed(read = () => this.either()) {
        return super.bracketed(read);
    }
    either() {
        let left = this.both();
        while (this.match(/or\b/y))
            left = call('or', left, this.both());
        return left;
    }
    both() {
        let left = this.comparison();
        while (this.match(/and\b/y))
            left = call('and', left, this.comparison());
        return left;
    }
    comparison() {
        if (this.match(/not\b/y))
            return call('not', this.comparison());
        const left = this.sum();
        const operator = this.operator();
        return operator ? call(operator, left, this.sum()) : left;
    }
    operator() {
        const sign = this.match(COMPARISON);
        return ({ '==': '=', '≤': '<=', '≥': '>=' }[sign ?? ''] ?? sign);
    }
    worded() {
        const word = this.match(WORD);
        if (!word)
            return undefined;
        if (Object.hasOwn(CALLABLE, word))
            return this.call(word);
        if (RESULTS.includes(word))
            return { kind: 'result', name: word };
        if (!MEASURES.includes(word)) {
            if (this.scanner.peek() !== '(')
                return { kind: 'faces', measure: 'sum', group: word };
            throw new DiceError(`There is no function called ${word}.`, this.scanner.position - word.length);
        }
        const question = () => this.question(word);
        return this.scanner.take('(') ? this.bracketed(question) : question();
    }
    call(name) {
        const { scanner } = this;
        if (!scanner.take('('))
            throw scanner.expected(`a bracket after ${name}`);
        return this.bracketed(() => {
            const operands = [this.either()];
            while (scanner.take(';'))
                operands.push(this.either());
            const [fewest, most] = CALLABLE[name];
            if (operands.length < fewest || operands.length > most) {
                const count = fewest === most ? fewest : `${fewest} or more`;
                throw new DiceError(`${name} takes ${count}, with commas between them.`, scanner.position);
            }
            if (name === 'if' && hasDice(operands[0]))
                throw new DiceError("The test of an if can't roll dice.");
            return call(name, ...(['floor', 'ceil', 'round'].includes(name) ? operands.map(unrounded) : operands));
        });
    }
    question(measure) {
        const group = this.match(WORD);
        if (!group)
            throw this.scanner.expected(`dice, or the name of some, as in ${measure}(dice),`);
        const isTested = measure === 'count' || measure === 'all' || measure === 'any';
        const operator = isTested ? this.operator() : undefined;
        if (operator === '!=' || (!operator && isTested && measure !== 'count')) {
            throw this.scanner.expected(`=, <, <=, > or >=, as in ${measure} dice = 6,`);
        }
        return { kind: 'faces', measure, group, test: operator && { operator, value: this.sum() } };
    }
    sizedOrPlain() {
        const { scanner } = this;
        const start = scanner.position;
        const count = /[(@]/.test(scanner.peek()) ? super.term() : number(scanner.wholeNumber() ?? 1);
        const isWhole = count.kind === 'number' && !/[(@]/.test(scanner.text.slice(start, scanner.position));
        const isPool = this.match(DIE) !== undefined;
        const hasSidesToCome = isPool && /[(@]/.test(scanner.peek());
        if (isWhole && !hasSidesToCome) {
            scanner.position = start;
            return super.term();
        }
        if (!isPool)
            return count;
        const sides = hasSidesToCome ? super.term() : undefined;
        const pool = sides ? parseAfterSides(scanner, dice(1, UNSIZED)) : parsePool(scanner, 1);
        if ([count, sides].some((each) => each && hasDice(each))) {
            throw new DiceError("Dice can't decide how many dice there are, or their size.", start);
        }
        return { kind: 'sized', pool, operands: [count, sides ?? number(pool.sides)] };
    }
    match(pattern) {
        const { scanner } = this;
        scanner.peek();
        pattern.lastIndex = scanner.position;
        const found = pattern.exec(scanner.text)?.[0];
        scanner.position += found?.length ?? 0;
        return found;
    }
}
export const inGroup = (node, group) => mapLeaves(node, (leaf) => {
    if (leaf.kind === 'sized')
        return { ...leaf, pool: { ...leaf.pool, group } };
    return leaf.kind === 'dice' ? { ...leaf, group } : leaf;
});
/** Inside floor, ceil and round, a division leaves the rounding to them. */
function unrounded(node) {
    if (node.kind === 'negate')
        return { ...node, operand: unrounded(node.operand) };
    if (node.kind !== 'binary')
        return node;
    const [left, right] = [unrounded(node.left), unrounded(node.right)];
    return node.operator === '/' ? call('over', left, right) : { ...node, left, right };
}
