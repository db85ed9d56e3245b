import type { Rulebook } from './game.ts';
import { previewRoll, weaponsOf } from './plan.ts';
import { damageText } from './sheet/damage.ts';
import type { Sheet } from './sheet/sheet.ts';

export type ReadyAttack = Readonly<{ name: string; preview: string }>;

/** The weapons that are to hand, and then the sheet's own attacks. */
export function readyAttacks(book: Rulebook, sheet: Sheet): ReadyAttack[] {
  const weapons = (sheet.wields ?? []).flatMap((id) => weaponsOf(book).get(id) ?? []);
  return [
    ...weapons.map((weapon) => ({ name: weapon.name, preview: previewRoll(book, sheet, weapon) })),
    ...(sheet.attacks ?? []).map(({ name, damage }) => ({ name, preview: damage.map(damageText).join(' and ') })),
  ];
}
