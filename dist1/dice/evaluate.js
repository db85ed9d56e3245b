import { calculate, halve, tidy } from './arithmetic.js';
import { DICE_LIMITS, DiceError, tooManyDice, unbound } from './errors.js';
import { applyFunction } from './functions.js';
import { rollPool } from './roll-pool.js';
import { answer, facesIn } from './shown.js';
const add = (sum, total) => calculate('+', sum, total);
export function evaluate(expression, source) {
    const roller = new Roller(source);
    return roller.result(roller.roll(expression));
}
/** Rolls that are made together share one limit on dice. */
export function evaluateAll(expressions, source) {
    const roller = new Roller(source);
    return roller.result(expressions.map((expression) => roller.roll(expression)).reduce(add));
}
const NO_SCOPE = {
    value(name) {
        throw unbound(name);
    },
};
const NO_DICE = {
    roll() {
        throw new DiceError("Dice can't be rolled here.");
    },
};
export const compute = (formula, scope) => new Roller(NO_DICE, scope).value(formula);
class Roller {
    source;
    scope;
    pools = [];
    totals = [];
    rounded;
    drawn = 0;
    constructor(source, scope = NO_SCOPE) {
        this.source = source;
        this.scope = scope;
    }
    result(total) {
        const { pools, totals, rounded } = this;
        return { total, pools, repeats: totals.length > 1 ? totals : undefined, rounded };
    }
    /** Rolls a whole expression, and notes each of its totals. */
    roll(node) {
        const total = this.value(node);
        if (node.kind !== 'repeat')
            this.totals.push(total);
        return total;
    }
    value(node) {
        switch (node.kind) {
            case 'number':
                return node.value;
            case 'dice': {
                const { dice, total } = rollPool(node, this.draw);
                this.pools.push({ sides: node.sides, dice, group: node.group, fate: node.fate });
                return total;
            }
            case 'binary': {
                const left = this.value(node.left);
                const right = this.value(node.right);
                const result = calculate(node.operator, left, right);
                if (node.operator === '/' && result !== tidy(left / right))
                    this.rounded = true;
                return result;
            }
            case 'label':
                return this.value(node.operand);
            case 'fixed':
                this.pools.push({ sides: node.sides, dice: new Array(node.count).fill({ face: node.face }), fixed: true });
                return node.count * node.face;
            case 'negate':
                return 0 - this.value(node.operand);
            case 'half':
                return halve(this.value(node.operand), node.rounding);
            case 'repeat':
                return Array.from({ length: node.times }, () => this.roll(node.operand)).reduce(add);
            case 'variable':
                return this.scope.value(node.name);
            case 'result':
                return this.scope.results?.[node.name] ?? 0;
            case 'faces': {
                const { measure, group, test } = node;
                const faces = facesIn(this.scope.shown ?? [], group);
                return answer(measure, faces, test && { operator: test.operator, value: this.value(test.value) });
            }
            case 'call':
                return this.call(node.name, node.operands);
            case 'sized':
                throw new DiceError("Those dice need a character's sheet.");
        }
    }
    call(name, operands) {
        const first = this.value(operands[0]);
        if (name === 'if')
            return this.value(operands[first === 0 ? 2 : 1]);
        if (operands.length === 1)
            return applyFunction(name, first);
        return operands.slice(1).reduce((result, next) => applyFunction(name, result, this.value(next)), first);
    }
    // Every die passes one budget, which ends any endless roll that the parser could not foresee.
    draw = (pool) => {
        if (++this.drawn > DICE_LIMITS.dice)
            throw tooManyDice();
        return { face: this.source.roll(pool.sides) - (pool.fate ? 2 : 0) };
    };
}
