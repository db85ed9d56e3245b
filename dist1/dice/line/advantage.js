import { DiceError } from '../errors.js';
import { poolsOf, replacePool } from '../expression.js';
import { isRollUnder } from '../parts.js';
/** Rolls the first die twice. The better one is the lower where the die is taken off, or the roll is to go under. */
export function withEdge({ expression, target }, { isAdvantage, at }) {
    const [pool] = poolsOf(expression);
    if (!pool)
        throw new DiceError('adv and dis need a die to roll twice, as in 1d20 + 5 adv.', at);
    const { count, modifiers = [] } = pool;
    if (count !== 1 || modifiers.some(({ kind }) => kind === 'explode' || kind === 'keep' || kind === 'drop')) {
        throw new DiceError('adv and dis roll a single die twice, and this starts with more than one, or with one that adds dice. Say which to keep, as in 2d20kh1 or 3d6kl2.', at);
    }
    const reversals = [!isAdvantage, isRollUnder(target), isRollUnder(pool.hits), firstDieLowers(expression)];
    const end = reversals.filter(Boolean).length % 2 === 0 ? 'highest' : 'lowest';
    const twice = { ...pool, count: 2, modifiers: [...modifiers, { kind: 'keep', end, count: 1 }] };
    return { expression: replacePool(expression, pool, twice), target };
}
function firstDieLowers(node) {
    if ('operand' in node)
        return firstDieLowers(node.operand) !== (node.kind === 'negate');
    if (node.kind !== 'binary')
        return false;
    const isLeft = poolsOf(node.left).length > 0;
    const [side, other] = isLeft ? [node.left, node.right] : [node.right, node.left];
    const isTakenOff = !isLeft && (node.operator === '-' || node.operator === '/');
    const isScaledByMinus = (node.operator === '*' || node.operator === '/') && other.kind === 'negate';
    return (firstDieLowers(side) !== isTakenOff) !== isScaledByMinus;
}
