import { DiceError, evaluate } from '../../dice/index.ts';
import { fallOf, Judge } from '../../rules/judge.ts';
import { isPlan, planRoll } from '../../rules/plan.ts';
import { HEALTH, lowestOf } from '../../rules/sheet/counters.ts';
import { blankSheet, type Sheet } from '../../rules/sheet/sheet.ts';
import { LIMITS } from '../../text/limits.ts';
import { quote } from '../../text/prose.ts';
import { isRefusal } from '../../text/refusal.ts';
import { codedGames, defaultRulebook } from '../registry.ts';
import type { Entered } from './catalog.ts';
import { compileGame, type FileGame } from './compile.ts';
import type { Definition, Path, Report } from './definition.ts';

const SHEETS: Readonly<Record<string, (each: Entered) => number>> = {
  'On the largest sheet': ({ bounds }) => bounds.max,
  'On the smallest sheet': ({ bounds }) => bounds.min,
  'On a new sheet': ({ usual }) => usual,
};

/** Reports every mistake in a definition, those that show only on an extreme sheet included. */
export function checkGame(definition: Definition, report: Report): void {
  const game = compileGame(definition, undefined, report);
  const name = String(definition.name);
  if (codedGames.exact(name)) report(['name'], `${quote(name)} is built in. Give this game another name.`);
  if (lowestOf(defaultRulebook(game), HEALTH) < 0) report(['counters'], 'Health stops at 0, so it takes no min.');
  const failed = new Set<string>();
  for (const [which, pick] of Object.entries(SHEETS)) {
    const stats = { values: Object.fromEntries(game.catalog.entered.map((each) => [each.id, pick(each)])) };
    tryOut(game, { ...blankSheet(game), stats }, (path, text) => {
      if (!failed.has(path.join())) report(path, `${which}: ${text}`);
      failed.add(path.join());
    });
  }
}

function tryOut(game: FileGame, blank: Sheet, report: Report): void {
  const book = defaultRulebook(game);
  function attempt<T>(path: Path, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      report(path, error.message);
      return undefined;
    }
  }
  const worked = game.catalog.worked.map(({ name, path }) =>
    attempt(path, () => book.game.sheets.value(blank.stats, name, book)),
  );
  if (worked.includes(undefined)) return;
  const counters = attempt(['counters'], () => book.game.sheets.counters?.(blank.stats, book)) ?? [];
  if (counters.some(({ value, max }) => Math.max(value, max ?? 0) > LIMITS.amount))
    report(['counters'], 'A counter goes up to a million.');
  attempt(['turns'], () => book.game.turnOrder(blank.stats, book));
  attempt(['attack', 'against'], () => book.game.combat.toHit?.defence(blank, book));
  attempt(['attack', 'less'], () => book.game.combat.protection(blank, {}, book));

  const sheet = { ...blank, counters: counters.map((each) => ({ ...each, value: each.max ?? each.value })) };
  const most = game.hasAdvantage ? LIMITS.sources : 0;
  for (const subject of game.subjects) {
    for (const adjustments of [{}, { advantage: most }, { disadvantage: most }]) {
      attempt(subject.roll.path, () => {
        const plan = planRoll(book, sheet, subject, adjustments);
        if (!isPlan(plan)) {
          if ('refusal' in plan && plan.isBroken) throw new DiceError(`${subject.name}: ${plan.refusal}`);
          return;
        }
        // A middling face, since the highest may explode for ever.
        let turn = 0;
        const rolled = evaluate(plan.expression, { roll: (sides) => 1 + ((turn++ + (sides >> 1)) % sides) });
        const [judge, fall] = [new Judge(book, plan, 1), fallOf(plan, rolled)];
        judge.outcomeOf(fall);
        judge.tagsOf(fall);
      });
    }
  }
}
