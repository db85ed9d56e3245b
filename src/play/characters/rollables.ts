import { ammunitionLeft } from '../../rules/combat/ammunition.ts';
import { previewAttack, readyAttacks } from '../../rules/combat/attacks.ts';
import type { Rulebook } from '../../rules/game.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import type { Subject } from '../../rules/subjects.ts';
import { bestSkills } from './glance.ts';

/** Something to roll, as a menu offers it. */
export type Rollable = Readonly<{ name: string; preview: string }>;

export const attackOptions = (book: Rulebook, sheet: Sheet): Rollable[] =>
  readyAttacks(book, sheet).map((attack) => {
    const left = attack.ammunition && ammunitionLeft(sheet, attack.ammunition);
    const ammunition = left === undefined ? '' : ` · ${left} ${attack.ammunition?.name}`;
    return { name: attack.name, preview: previewAttack(book, sheet, attack) + ammunition };
  });

/** A menu's worth: what the character is best at, the saves, and then what anyone might try. */
export function likeliestSkills(book: Rulebook, sheet: Sheet): Subject[] {
  const { all } = book.game.skills(book);
  const saves = all.filter(({ kind }) => kind === 'save');
  return [
    ...new Set([...bestSkills(book, sheet).slice(0, 12), ...saves, ...all.filter(({ everyday }) => everyday), ...all]),
  ].slice(0, 25);
}
