import { constant, type DiceSource, type Expression, evaluate, halve, tidy } from '../../dice/index.ts';
import type { Rulebook } from '../game.ts';
import { isPlan, planRoll } from '../plan.ts';
import type { Resistance, Sheet } from '../sheet/sheet.ts';
import type { Modifier, Subject } from '../subjects.ts';
import type { Blow, Protection } from './blows.ts';
import { conditionsOf } from './effects.ts';

// From what was rolled to what is taken.

/** One roll of damage, on its way through. `maybe` is a resistance that holds only in some cases, which the table judges. */
export type SettledPart = Readonly<{
  amount: number;
  type?: string;
  less?: Modifier;
  scaled?: Resistance['kind'];
  maybe?: string;
  taken: number;
}>;

/** What stands between one roll of damage and its target. */
export type Obstacle = Readonly<{ protection?: Protection; scaled?: Resistance['kind']; maybe?: string }>;

export function obstacleTo(book: Rulebook, target: Sheet, blow: Blow): Obstacle {
  const conditions = conditionsOf(book, target);
  const applying = (target.resistances ?? []).filter(({ type }) => type === blow.type);
  const kinds = applying.filter(({ when }) => !when).map(({ kind }) => kind);
  const isImmune = conditions.some(({ immune, freezesHealth }) => freezesHealth || immune?.includes(blow.type ?? ''));
  if (isImmune || kinds.includes('immune')) return { scaled: 'immune' };
  const uncertain = applying.find(({ when }) => when);
  return {
    protection: book.game.combat.protection(target, blow, book),
    // Resistance and vulnerability cancel.
    scaled: kinds.length === 1 ? kinds[0] : undefined,
    maybe: uncertain && `${uncertain.kind}: ${uncertain.when}`,
  };
}

export function damageTaken(amount: number, less: number, scaled: Obstacle['scaled'], { game }: Rulebook): number {
  const through = Math.max(0, tidy(amount - less));
  if (scaled === 'resists') return halve(through, game.combat.halves);
  return scaled === 'immune' ? 0 : through * (scaled ? 2 : 1);
}

/** A save that a condition fails takes nothing off. */
export function planSave(book: Rulebook, target: Sheet, save: Subject): Expression {
  const plan = planRoll(book, target, save);
  return isPlan(plan) && plan.result !== 'fails' ? plan.expression : constant(0);
}

export function settle(
  book: Rulebook,
  target: Sheet,
  rolls: readonly (Blow & Readonly<{ amount: number }>)[],
  dice: DiceSource,
): SettledPart[] {
  let used = 0;
  return rolls.map(({ amount, ...blow }) => {
    const { protection, scaled, maybe } = obstacleTo(book, target, blow);
    let less: Modifier | undefined;
    if (protection && 'save' in protection)
      less = { name: protection.save.name, value: evaluate(planSave(book, target, protection.save), dice).total };
    else if (protection)
      less = {
        name: protection.name,
        value: protection.isOnce ? Math.max(0, protection.value - used) : protection.value,
      };
    used += Math.max(0, amount);
    return { amount, type: blow.type, less, scaled, maybe, taken: damageTaken(amount, less?.value ?? 0, scaled, book) };
  });
}
