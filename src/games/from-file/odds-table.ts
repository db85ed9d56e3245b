import { Budget, print } from '../../dice/index.ts';
import { Judge } from '../../rules/judge.ts';
import { oddsOf, type RollOdds } from '../../rules/odds.ts';
import { targetText } from '../../rules/outcomes.ts';
import { isPlan, planRoll } from '../../rules/plan.ts';
import { blankSheet } from '../../rules/sheet/sheet.ts';
import type { Adjustments } from '../../rules/subjects.ts';
import { signed } from '../../text/prose.ts';
import { unlessRefused } from '../../text/refusal.ts';
import { defaultRulebook } from '../registry.ts';
import type { FileGame } from './compile.ts';

export type OddsTable = Readonly<{
  title: string;
  /** `odds` is left out where they would take too long. */
  rows: readonly Readonly<{ name: string; dice: string; odds?: RollOdds }>[];
}>;

const BONUSES = [0, 1, 2, 3, 5].map((bonus): [string, Adjustments] => [`bonus ${signed(bonus)}`, { bonus }]);
const SIDES: [string, Adjustments][] = [
  ['advantage', { advantage: 1 }],
  ['disadvantage', { disadvantage: 1 }],
];

/** Each kind of roll on a new sheet, against the middle one of the game's difficulties where it needs any. */
export function oddsTables(game: FileGame): OddsTable[] {
  const book = defaultRulebook(game);
  const blank = blankSheet(game);
  const sheet = { ...blank, counters: game.sheets.counters?.(blank.stats, book) ?? [] };
  const middle = game.ladder[(game.ladder.length - 1) >> 1]?.rating;
  return Object.keys(game.definition.rolls).flatMap((kind) => {
    const subject = game.subjects.find(({ roll }) => roll.name === kind);
    if (!subject) return [];
    const rows = [...BONUSES, ...(game.hasAdvantage ? SIDES : [])].flatMap(([name, adjustments]) => {
      const plan = planRoll(book, sheet, subject, adjustments);
      if (!isPlan(plan)) return [];
      const judge = new Judge(book, plan, plan.target ? undefined : middle);
      const dice = print(plan.expression) + (judge.target ? ` vs ${targetText(judge.target)}` : '');
      return { name, dice, odds: unlessRefused(() => oddsOf(plan.expression, judge, new Budget())) };
    });
    return { title: `${kind}: ${subject.name}, on a new sheet`, rows };
  });
}
