import { poolsOf } from './expression.js';
/** What gives one total: for `6x 4d6`, one repetition. */
export const once = (expression) => expression.kind === 'repeat' ? expression.operand : expression;
export const timesOf = (expression) => (expression.kind === 'repeat' ? expression.times : 1);
/** A part for each total, in the order rolled. */
export const eachTotal = (parts) => parts.flatMap(({ expression, target }) => new Array(timesOf(expression)).fill({ expression: once(expression), target }));
/** An empty pool is stored and shown like any other, so it is not free. */
export const diceNamedBy = (expression) => timesOf(expression) * poolsOf(expression).reduce((sum, { count }) => sum + Math.max(1, count), 0);
export const isRollUnder = (target) => target?.operator === '<' || target?.operator === '<=';
/** Whether a total is a number of successes: counts, with perhaps a number added or taken off. */
export function countsSuccesses(node) {
    if (node.kind === 'dice')
        return node.hits !== undefined;
    if (node.kind === 'label')
        return countsSuccesses(node.operand);
    if (node.kind !== 'binary' || node.operator === '*' || node.operator === '/')
        return false;
    const withDice = [node.left, node.right].filter((side) => poolsOf(side).length > 0);
    return withDice.length > 0 && withDice.every(countsSuccesses);
}
