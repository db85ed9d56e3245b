import { constant, dice, type Expression, plus } from '../../dice/index.ts';
import type { Rulebook } from '../../rules/game.ts';
import { settingOf } from '../../rules/house-rules.ts';
import type { Adjustments } from '../../rules/subjects.ts';
import { counted } from '../../text/prose.ts';
import { cancelling } from './house-rules.ts';

/** Dice of one size. A roll lists its largest first, which is the order in which they are fixed. */
export type Handful = Readonly<{ count: number; sides: number }>;

/** Sources of advantage left after cancelling; negative for disadvantage. */
function netSources({ advantage = 0, disadvantage = 0 }: Adjustments, book: Rulebook): number {
  if (advantage > 0 && disadvantage > 0 && settingOf(cancelling, book) === 'any') return 0;
  return advantage - disadvantage;
}

/** One source fixes half of the dice, rounded up, and two fix them all. */
export function withAdvantage(
  handfuls: readonly Handful[],
  adjustments: Adjustments,
  book: Rulebook,
): { terms: Expression[]; reasons: string[] } {
  const net = netSources(adjustments, book);
  const total = handfuls.reduce((sum, { count }) => sum + count, 0);
  const fixedInAll = Math.abs(net) > 1 ? total : Math.abs(net) * Math.ceil(total / 2);

  const rolled: Expression[] = [];
  const fixed: Expression[] = [];
  let toFix = fixedInAll;
  for (const { count, sides } of handfuls) {
    const fixing = sides === 1 ? count : Math.min(count, toFix);
    toFix -= fixing;
    if (count > fixing) rolled.push(dice(count - fixing, sides));
    if (fixing > 0) fixed.push({ kind: 'fixed', count: fixing, sides, face: net > 0 ? sides : 1 });
  }
  return {
    terms: [...rolled, ...fixed],
    reasons: adjustments.advantage || adjustments.disadvantage ? [describe(net, fixedInAll)] : [],
  };
}

function describe(net: number, fixed: number): string {
  if (net === 0) return 'advantage cancelled';
  const word = net > 0 ? 'advantage' : 'disadvantage';
  const sources = Math.abs(net) > 1 ? counted(Math.abs(net), word) : word;
  return `${sources} (${fixed} ${fixed === 1 ? 'die' : 'dice'} ${net > 0 ? 'maxed' : 'at 1'})`;
}

export const sumOfTerms = (terms: readonly Expression[]): Expression =>
  terms.length === 0 ? constant(0) : terms.reduce(plus);
