import { type Die, type Expression, isOpposed, poolsOf, print, type RolledPool } from '../../dice/index.ts';
import { lengthOf } from '../lists.ts';
import { plain } from '../text.ts';

/** Dropped dice are struck out; `↻` was rerolled, `!` exploded, `→` was clamped or compounded, `✓` counted and `✗` counted against. */
function dieText({ face, value, out, exploded, hit, miss }: Die): string {
  const shown = `${face}${value === undefined ? '' : `→${value}`}${exploded ? '!' : ''}`;
  if (out === 'merged') return `+${shown}`;
  if (out) return `~~${shown}~~${out === 'rerolled' ? '↻' : ''}`;
  return shown + (hit ? '✓' : miss ? '✗' : '');
}

function diceList(dice: readonly Die[], most: number): string {
  if (dice.length <= most) return dice.map(dieText).join(', ');
  return `${dice.slice(0, most).map(dieText).join(', ')}, … ${dice.length - most} more`;
}

/** The expression with up to `most` dice after each pool: `3d10 [4, 7, 9] + 2.5`. Dice against it follow the `ending`. */
export function workingText(
  expression: Expression,
  pools: readonly RolledPool[],
  most: number,
  labels: readonly string[],
  ending = '',
): string {
  if (isOpposed(expression)) {
    const [own, against] = expression.operands as [Expression, Expression];
    const theirs = pools.slice(poolsOf(own).length);
    return `${workingText(own, pools, most, labels, ending)} vs ${workingText(against, theirs, most, labels)}`;
  }
  if (expression.kind === 'number' && ending) return ending;
  const diceOf = (index: number): string => ` [${diceList(pools[index]?.dice ?? [], most)}]`;
  return (
    print(expression, most === 0 ? undefined : diceOf, (index) => plain(labels[index] ?? '')) +
    (ending && ` = ${ending}`)
  );
}

export function poolLines(pools: readonly RolledPool[], room: number): string[] {
  const rolled = pools.filter(({ dice }) => dice.length > 0);
  for (let most = 1000; ; most >>= 1) {
    const rows = rolled.map(
      ({ sides, fate, fixed, group = fixed && 'fixed', dice }) =>
        `d${fate ? 'F' : sides}${group ? ` (${plain(group)})` : ''}: ${diceList(dice, most)}`,
    );
    if (most === 1 || lengthOf(rows) <= room) return rows;
  }
}
