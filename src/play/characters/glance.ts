import { attacksOn, previewAttack } from '../../rules/combat/attacks.ts';
import type { Rulebook } from '../../rules/game.ts';
import { previewRoll } from '../../rules/plan.ts';
import { counterValue, HEALTH, healthOf } from '../../rules/sheet/counters.ts';
import type { Counter, Sheet } from '../../rules/sheet/sheet.ts';
import type { Subject } from '../../rules/subjects.ts';
import { conditionsSeen } from '../disclose.ts';

/** What matters of a sheet in the middle of play. */
export type Glance = Readonly<{
  name: string;
  headline: string;
  portrait?: string;
  health?: Counter;
  counters: readonly string[];
  conditions: readonly string[];
  keyNumbers: readonly string[];
  best: readonly string[];
  attacks: readonly string[];
}>;

export const headlineOf = ({ game }: Rulebook, { heritage, background, stats }: Sheet): string =>
  [heritage, background, game.sheets.headline(stats)].filter(Boolean).join(' · ');

export const bestSkills = (book: Rulebook, { stats }: Sheet): Subject[] =>
  book.game.sheets.highlights(stats, book.game.skills(book).all);

export const bestRolls = (book: Rulebook, sheet: Sheet, count: number): string[] =>
  bestSkills(book, sheet)
    .slice(0, count)
    .map((subject) => `${subject.name} ${previewRoll(book, sheet, subject)}`);

export function glanceAt(book: Rulebook, name: string, sheet: Sheet): Glance {
  return {
    name,
    headline: headlineOf(book, sheet),
    portrait: sheet.portrait,
    health: healthOf(sheet.counters),
    counters: sheet.counters.filter((each) => each.name !== HEALTH).map((each) => `${each.name} ${counterValue(each)}`),
    conditions: conditionsSeen(sheet, book, true),
    keyNumbers: book.game.sheets.keyNumbers(sheet.stats, book),
    best: bestRolls(book, sheet, 4),
    attacks: attacksOn(book, sheet).map((attack) => `${attack.name} ${previewAttack(book, sheet, attack)}`),
  };
}
