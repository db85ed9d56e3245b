import { tidy } from '../../dice/index.ts';
import type { Modifier } from '../../rules/game.ts';
import { HEALTH, healthOf } from '../../rules/sheet/counters.ts';
import type { Character, Roll } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { readNumber, within } from '../../text/numbers.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { requireCharacter } from '../characters/find.ts';
import { npcCalled } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { requireControl, requireGm, sitsHere } from '../permissions.ts';
import { visibleRoll } from '../rolls/void-and-reveal.ts';
import { moveHealth } from './health.ts';

/** An attack that is waiting to be applied, and its damage less the target's defence. */
export type PendingHit = Readonly<{ roll: Roll; target: Character; damage: number; defence: Modifier }>;

export function pendingHit(ctx: Context, rollId: number): PendingHit {
  const [roll, seen] = visibleRoll(ctx, rollId);
  requireGm(ctx, 'apply damage');
  const { targetId, plan, rolled } = roll.detail;
  if (!seen.canApply || roll.targetName === null) {
    refuse('nothing-to-do', roll.hit ? 'That damage has already been applied.' : 'That roll has no damage to apply.');
  }
  const target = targetId === undefined ? npcCalled(ctx, roll.targetName) : requireCharacter(ctx, targetId);
  if (!sitsHere(ctx, target)) refuse('gone', 'The target of that attack is no longer at this table.');
  requireControl(ctx, target);
  const { combat } = ctx.bookFor(target).game;
  const defence = combat?.defence(target.sheet.stats, plan.ranged ?? false) ?? { name: 'defence', value: 0 };
  return { roll, target, defence, damage: Math.max(0, tidy(rolled.total - defence.value)) };
}

export function applyHit(ctx: Context, pending: PendingHit, adjusted?: string): Roll {
  const { roll, target } = pending;
  const before = healthOf(target.sheet.counters);
  if (!before) {
    refuse(
      'invalid',
      `${target.name} has no Health yet. Give it some with ${code(`/track name:${HEALTH} change:30/30 character:${target.name}`)}, then press again.`,
    );
  }
  const damage = adjusted === undefined ? pending.damage : readDamage(adjusted);
  ctx.journal.describe('hit');
  const health = moveHealth(ctx.journal, target, -damage) ?? before;
  const report = {
    damage,
    health,
    defence: damage === pending.damage ? pending.defence : undefined,
    npcGeneration: isNpc(target) ? target.gmGeneration : undefined,
  };
  return ctx.journal.update('roll', roll, {
    hit: { targetId: target.id, lost: tidy(before.value - health.value), report },
  });
}

function readDamage(typed: string): number {
  const damage =
    readNumber(typed) ??
    refuse('invalid', `${quote(typed)} is not a number. Give the damage to take off, such as ${code('7')}.`);
  return within('Damage', damage, { min: 0, max: LIMITS.amount, step: 0.01 });
}
