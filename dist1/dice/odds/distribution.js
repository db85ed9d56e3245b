import { calculate, halve, matches, score } from '../arithmetic.js';
import { unbound } from '../errors.js';
import { highestFace, lowestFace } from '../expression.js';
import { applyFunction } from '../functions.js';
import { reachOf } from '../reach.js';
import { Budget } from './budget.js';
import { poolWeights } from './pool.js';
/** The exact odds of an expression; for `6x 4d6`, of one repetition. Odds that are asked for together share a budget. */
export const distribution = (expression, budget = new Budget()) => summarise(expression, chancesOf(expression, budget), budget);
export function summarise(expression, unsorted, budget) {
    budget.charge('entry', 4 * unsorted.size);
    const chances = [...unsorted].sort((a, b) => a[0] - b[0]);
    return {
        chances,
        mean: chances.reduce((mean, [total, chance]) => mean + total * chance, 0),
        lowest: chances[0]?.[0] ?? 0,
        highest: chances.at(-1)?.[0] ?? 0,
        endless: [...new Set(endlessEnds(expression, budget))],
    };
}
export function chanceAtLeast({ chances }, least) {
    let sum = 0;
    for (const entry of chances)
        if (entry[0] >= least)
            sum += entry[1];
    return sum;
}
function endlessEnds(node, budget) {
    const flipped = (ends) => ends.map((end) => (end === 'up' ? 'down' : 'up'));
    if (node.kind === 'dice')
        return openEnds(node);
    if (node.kind === 'negate')
        return flipped(endlessEnds(node.operand, budget));
    if (node.kind === 'call') {
        // A cap or a floor closes one end, and a comparison both.
        const [first = [], ...others] = node.operands.map((operand) => endlessEnds(operand, budget));
        const closes = { min: 'up', max: 'down' }[node.name];
        if (!closes)
            return ['floor', 'ceil', 'round', 'over', 'vs'].includes(node.name) ? first : [];
        return [first, ...others]
            .flat()
            .filter((end) => end !== closes || [first, ...others].every((ends) => ends.includes(end)));
    }
    if (node.kind !== 'binary')
        return 'operand' in node ? endlessEnds(node.operand, budget) : [];
    const [left, right] = [endlessEnds(node.left, budget), endlessEnds(node.right, budget)];
    if (node.operator === '+' || node.operator === '-') {
        return [...left, ...(node.operator === '-' ? flipped(right) : right)];
    }
    // An endless factor goes whichever way the other factor's signs send it. An endless divisor only shrinks the result.
    const scaled = (ends, by) => {
        const totals = ends.length > 0 ? [...chancesOf(by, budget).keys()] : [];
        return [
            ...(totals.some((total) => total > 0) ? ends : []),
            ...(totals.some((total) => total < 0) ? flipped(ends) : []),
        ];
    };
    return [...scaled(left, node.right), ...(node.operator === '*' ? scaled(right, node.left) : [])];
}
function openEnds(pool) {
    const { modifiers = [], hits } = pool;
    const lastExplosion = modifiers.findLastIndex((modifier) => modifier.kind === 'explode' && !modifier.limit);
    const explosion = modifiers[lastExplosion];
    const ends = [];
    if (explosion?.kind === 'explode' && lastExplosion > modifiers.findLastIndex(({ kind }) => kind === 'keep')) {
        // There is no end to the dice, so the total goes wherever the faces that explode take it.
        for (let face = lowestFace(pool); face <= highestFace(pool); face++) {
            const points = matches(explosion.when, face) ? score(pool, face) : 0;
            const end = points > 0 ? 'up' : 'down';
            if (points !== 0 && !ends.includes(end))
                ends.push(end);
        }
    }
    const { least, most } = reachOf(pool);
    if (!hits && most === Infinity)
        ends.push('up');
    if (!hits && least === -Infinity)
        ends.push('down');
    return ends;
}
export const certain = (total) => new Map([[total, 1]]);
export function operationOf(node) {
    switch (node.kind) {
        case 'negate':
            return { operands: [node.operand], step: (total) => 0 - total };
        case 'half':
            return { operands: [node.operand], step: (total) => halve(total, node.rounding) };
        case 'binary':
            return { operands: [node.left, node.right], step: (left, right) => calculate(node.operator, left, right) };
        case 'call': {
            const { name, operands } = node;
            return name === 'if' ? undefined : { operands, step: (a, b) => applyFunction(name, a, b) };
        }
        default:
            return undefined;
    }
}
export function chancesOf(node, budget) {
    const operation = operationOf(node);
    if (operation) {
        const [first, second = certain(0), ...others] = operation.operands.map((operand) => chancesOf(operand, budget));
        return [second, ...others].reduce((a, b) => combine(a, b, operation.step, budget), first);
    }
    switch (node.kind) {
        case 'number':
            return certain(node.value);
        case 'fixed':
            return certain(node.count * node.face);
        case 'dice':
            return poolChances(node, budget);
        case 'label':
        case 'repeat':
            return chancesOf(node.operand, budget);
        default:
            throw unbound(node.kind === 'variable' ? node.name : node.kind);
    }
}
function poolChances(pool, budget) {
    const { first, chances } = poolWeights(pool, budget);
    budget.charge('entry', chances.length);
    const totals = new Map();
    chances.forEach((chance, index) => {
        if (chance > 0 || index === 0 || index === chances.length - 1)
            totals.set(first + index, chance);
    });
    return totals;
}
export function combine(a, b, operate, budget) {
    budget.charge('entry', a.size * b.size);
    const totals = new Map();
    b.forEach((rightChance, right) => {
        a.forEach((leftChance, left) => {
            const total = operate(left, right);
            // A new total costs more than adding to an old one.
            const known = totals.get(total);
            if (known === undefined)
                budget.charge('entry', 3);
            totals.set(total, (known ?? 0) + leftChance * rightChance);
        });
    });
    return totals;
}
