import { tidy } from '../arithmetic.ts';
import { DICE_LIMITS, DiceError } from '../errors.ts';
import { compute, type Scope } from '../evaluate.ts';
import { constant, type Expression, hasDice, type Pool, plusNumber } from '../expression.ts';
import { UNSIZED } from './parse.ts';

/** A formula as plain dice: each pool has its count and sides, and each part that rolls nothing is one number. */
export function resolve(node: Expression, scope: Scope): Expression {
  if (node.kind === 'dice') return node;
  if (!hasDice(node)) return constant(compute(node, scope));
  switch (node.kind) {
    case 'sized':
      return sized(node.pool, compute(node.operands[0], scope), compute(node.operands[1], scope));
    case 'call': {
      const [test, ...branches] = node.operands as [Expression, Expression, Expression];
      if (node.name === 'if') return resolve(branches[compute(test, scope) === 0 ? 1 : 0], scope);
      return { kind: 'call', name: node.name, operands: node.operands.map((operand) => resolve(operand, scope)) };
    }
    case 'binary':
      return joined({
        kind: 'binary',
        operator: node.operator,
        left: resolve(node.left, scope),
        right: resolve(node.right, scope),
      });
    default:
      return 'operand' in node ? { ...node, operand: resolve(node.operand, scope) } : node;
  }
}

/** Fewer than no dice are none. */
function sized(pool: Pool, count: number, sides: number): Pool {
  if (!Number.isInteger(sides) || sides < (pool.modifiers?.length ? 2 : 1) || sides > DICE_LIMITS.sides) {
    throw new DiceError(`That would be a die of ${sides} sides.`);
  }
  const modifiers = pool.modifiers?.map((modifier) =>
    'when' in modifier && modifier.when.value === UNSIZED
      ? { ...modifier, when: { ...modifier.when, value: sides } }
      : modifier,
  );
  return Object.assign({}, pool, { count: Math.max(0, Math.floor(count)), sides, modifiers });
}

const isSum = (node: Expression): node is Extract<Expression, { kind: 'binary' }> =>
  node.kind === 'binary' && (node.operator === '+' || node.operator === '-');

/** `1d20 + 3 + 0 + 2` reads as `1d20 + 5`, and an empty pool that is added goes without saying. */
function joined(node: Expression): Expression {
  if (!isSum(node)) return node;
  const { left, right } = node;
  if (right.kind === 'dice' && right.count === 0) return left;
  if (right.kind !== 'number') return node;
  const signed = (sum: typeof node, value: number): number => (sum.operator === '-' ? -value : value);
  const [rest, earlier] =
    isSum(left) && left.right.kind === 'number' ? [left.left, signed(left, left.right.value)] : [left, 0];
  const value = tidy(earlier + signed(node, right.value));
  return value === 0 ? rest : plusNumber(rest, value);
}
