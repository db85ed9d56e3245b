import { tidy } from '../../dice/index.ts';
import { HEALTH, healthOf, shifted, withCounter } from '../../rules/sheet/counters.ts';
import type { Character, Roll } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { readNumber, within } from '../../text/numbers.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { requireCharacter } from '../characters/find.ts';
import { reviseSheets } from '../characters/sheets.ts';
import type { Context } from '../context.ts';
import { requireControl, requireGm, stillHere } from '../permissions.ts';
import { visibleRoll } from '../rolls/void-and-reveal.ts';

export type PendingHit = Readonly<{ roll: Roll; target: Character; damage: number; working: string }>;

/** An attack that is waiting to be applied, and its damage less the target's defence. */
export function pendingHit(ctx: Context, rollId: number): PendingHit {
  const [roll, seen] = visibleRoll(ctx, rollId);
  requireGm(ctx, 'apply damage');
  if (!seen.canApply) {
    refuse(
      'nothing-to-do',
      roll.applied ? 'That damage has already been applied.' : 'That roll has no damage to apply.',
    );
  }
  const target = stillHere(ctx, ctx.store.characters.get(roll.detail.targetId ?? 0), 'target');
  requireControl(ctx, requireCharacter(ctx, target.id));
  const { combat } = ctx.bookFor(target.system).game;
  const defence = combat?.defence(target.sheet.stats, roll.detail.plan.ranged ?? false) ?? {
    name: 'defence',
    value: 0,
  };
  const { total } = roll.detail.rolled;
  return {
    roll,
    target,
    damage: Math.max(0, tidy(total - defence.value)),
    working: `${total} - ${defence.name} ${defence.value}`,
  };
}

export function applyHit(ctx: Context, hit: PendingHit, adjusted?: string): PendingHit {
  const { target } = hit;
  const health = healthOf(target.sheet.counters);
  if (!health) {
    refuse(
      'invalid',
      `${target.name} has no Health yet. Give it some with ${code(`/track name:${HEALTH} change:30/30 character:${target.name}`)}, then press again.`,
    );
  }
  const damage = adjusted === undefined ? hit.damage : readDamage(adjusted);
  const working = damage === hit.damage ? hit.working : 'adjusted';
  const roll = ctx.store.rolls.save({ ...hit.roll, applied: true });
  const wounded = shifted(health, -damage);
  if (wounded.value === health.value) return { roll, target, damage, working };
  const counters = withCounter(target.sheet.counters, wounded);
  const changed = reviseSheets(ctx, [{ character: target, parts: { counters }, rollId: roll.id }], 'gm');
  return { roll, target: changed.characters[0] ?? target, damage, working };
}

function readDamage(typed: string): number {
  const damage =
    readNumber(typed) ??
    refuse('invalid', `${quote(typed)} is not a number. Give the damage to take off, such as ${code('7')}.`);
  return within('Damage', damage, { min: 0, max: LIMITS.amount, step: 0.01 });
}
