import { type Comparison, type Expression, poolsOf } from './expression.ts';

/** One of the rolls that are typed together, and what its total is judged by. */
export type Part = Readonly<{ expression: Expression; target?: Comparison }>;

/** What gives one total: for `6x 4d6`, one repetition. */
export const once = (expression: Expression): Expression =>
  expression.kind === 'repeat' ? expression.operand : expression;

export const timesOf = (expression: Expression): number => (expression.kind === 'repeat' ? expression.times : 1);

/** A part for each total, in the order rolled. */
export function eachTotal(parts: readonly Part[]): Part[] {
  const all: Part[] = [];
  for (const { expression, target } of parts) {
    for (let time = 0; time < timesOf(expression); time++) all.push({ expression: once(expression), target });
  }
  return all;
}

/** An empty pool is stored and shown like any other, so it is not free. */
export const diceNamedBy = (expression: Expression): number =>
  timesOf(expression) * poolsOf(expression).reduce((sum, { count }) => sum + Math.max(1, count), 0);

export const isRollUnder = (target?: Comparison): boolean => target?.operator === '<' || target?.operator === '<=';

/** Whether a total is a number of successes: counts, with perhaps a number added or taken off. */
export const countsSuccesses = (node: Expression): boolean => poolsCount(node) === true;

/** Nothing, for a term that has no pools. Each node is looked at once, since a sum can have hundreds. */
function poolsCount(node: Expression): boolean | undefined {
  if (node.kind === 'dice') return node.hits !== undefined;
  if (node.kind === 'label') return poolsCount(node.operand);
  if (node.kind !== 'binary' || node.operator === '*' || node.operator === '/')
    return node.kind !== 'number' && poolsOf(node).length > 0 ? false : undefined;
  const left = poolsCount(node.left);
  return left === false ? false : (poolsCount(node.right) ?? left);
}
