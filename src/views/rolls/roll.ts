import { type Expression, eachTotal, leavesOf } from '../../dice/index.ts';
import type { Result, SeenRoll, Verdict } from '../../play/disclose.ts';
import { targetText } from '../../rules/outcomes.ts';
import { partsOf } from '../../rules/plan.ts';
import { listOf } from '../../text/prose.ts';
import { type Detail, FULL, firstRows } from '../lists.ts';
import { dotted, mention, plain, shortName } from '../text.ts';
import { workingText } from './dice.ts';

const DICE_IN_A_LINE = 20;

export function verdictText({ difficulty, operator = '>=', outcome, defence }: Verdict): string {
  if (defence)
    return ` vs ${plain([defence, difficulty?.rating].filter((part) => part !== undefined).join(' '))} · ${plain(outcome.name)}`;
  const against = difficulty?.rating === undefined ? 'a hidden DR' : targetText({ operator, value: difficulty.rating });
  return `${difficulty ? ` vs ${against}` : ''} · ${plain(outcome.name)}`;
}

export const afterOutcome = (result: Result): string =>
  remarksOn(result)
    .map((text) => ` · ${plain(text)}`)
    .join('');

/** What follows the outcome: `Raises 2`, `after Spend a token`. */
export function remarksOn({ tags, pushes }: Result): string[] {
  const said = tags.map(({ name, count }) => (count === undefined ? name : `${name} ${count}`));
  const taken = [...new Set(pushes)].map((name) => {
    const times = pushes.filter((each) => each === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  return [...said, ...(taken.length > 0 ? [`after ${listOf(taken)}`] : [])];
}

export const rollerOf = (roll: SeenRoll, { nameRoom }: Detail = FULL): string =>
  roll.name === null ? mention(roll.userId) : shortName(roll.name, nameRoom);

/** `3d10 [4, 7, 9] + 2.5 = **22.5**`, once for each total, in the most detail that fits. Several have their own verdicts. */
export const totalsText = (result: Result, room: number): string[] => fittedTotals(result, room).texts;

/** `most` is how many dice of each pool there was room for. */
function fittedTotals({ working, totals, readings, labels }: Result, room: number): { texts: string[]; most: number } {
  const endings = totals.map((total, index) => {
    const { isCount, type, verdict } = readings[index] ?? {};
    const unit = isCount ? (total === 1 ? ' success' : ' successes') : type ? ` ${plain(type)}` : '';
    return `**${total}**${unit}${verdict && totals.length > 1 ? verdictText(verdict) : ''}`;
  });
  if (working) {
    const parts = eachTotal(partsOf(working.plan));
    for (const most of [DICE_IN_A_LINE, 4, 0]) {
      const texts: string[] = [];
      let [used, nextPool] = [-1, 0];
      for (const { expression } of parts) {
        const pools = working.rolled.pools.slice(nextPool, nextPool + poolCount(expression));
        const text = workingText(expression, pools, most, labels, endings[texts.length]);
        nextPool += pools.length;
        used += text.length + 1;
        if (used > room) break;
        texts.push(text);
      }
      if (used <= room) return { texts, most };
    }
  }
  const bare = endings.map((ending) => `total = ${ending}`);
  return { texts: firstRows(bare, Math.max(room, 60)), most: 0 };
}

export function lineShowsAllDice(result: Result, room: number): boolean {
  const { most } = fittedTotals(result, room);
  return result.working?.rolled.pools.every(({ dice }) => dice.length <= most) ?? true;
}

const poolCount = (expression: Expression): number =>
  leavesOf(expression).filter(({ kind }) => kind === 'dice' || kind === 'fixed').length;

/** The whole roll on one line: `Lailyn · Stealth: 3d10 [4, 7, 9] + 2.5 = **22.5** vs DR 16 · Success`. */
export function rollLine(roll: SeenRoll, detail: Detail = FULL, room = 200, separator = '; '): string {
  const { result } = roll;
  const target = result?.targetName ? ` → ${shortName(result.targetName, detail.nameRoom)}` : '';
  const heading = dotted(rollerOf(roll, detail), roll.label && shortName(roll.label, detail.nameRoom)) + target;
  let line = `${heading}: rolled ${roll.visibility === 'blind' ? 'blind' : 'in secret'}`;
  if (result) {
    const totals = totalsText(result, detail.full ? room : 0);
    const verdict = result.verdict ? verdictText(result.verdict) : '';
    line = `${heading}:${totals.length > 1 && separator === '\n' ? '\n' : ' '}${totals.join(separator)}${verdict}${afterOutcome(result)}`;
  }
  return roll.voided ? `${line} · **Void**` : line;
}
