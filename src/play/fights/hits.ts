import { evaluate, halve, tidy } from '../../dice/index.ts';
import { settle } from '../../rules/combat/damage.ts';
import { afterSave, dyingName, dyingOf, isDead, upAgain, withDying } from '../../rules/combat/dying.ts';
import { conditionsOf, isDown } from '../../rules/combat/effects.ts';
import type { Loss } from '../../rules/combat/health.ts';
import { gainFrom, grantFrom, lossFrom, temporaryOf, withLoss } from '../../rules/combat/health.ts';
import { atLeast, passOrFail } from '../../rules/outcomes.ts';
import { isPlan, planRoll } from '../../rules/plan.ts';
import { HEALTH, healthOf } from '../../rules/sheet/counters.ts';
import type { Counter, Sheet } from '../../rules/sheet/sheet.ts';
import type { Character, Harm, Hit, HitReport, Roll } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import type { SeenHealth } from '../disclose.ts';
import { disclose, discloseHealth, EVERYONE, isNpc } from '../disclose.ts';
import { controls, sitsHere } from '../permissions.ts';
import { amountsOf, harmOf } from './harm.ts';

// The one path that all damage and healing take to a sheet, and back.

type Landing = Readonly<{ sheet: Sheet; loss: Loss; report: Pick<HitReport, 'amount' | 'parts' | 'save'> }>;

const total = (amounts: readonly number[]): number => Math.max(0, tidy(amounts.reduce((sum, each) => sum + each, 0)));

/** What a roll comes to against its target's defences. */
export function settleRoll(ctx: Context, { detail }: Roll, target: Character): Landing['report'] {
  const book = ctx.bookFor(target);
  const { types, isPlain, isHalved, ...blow } = harmOf(detail);
  const amounts = (amountsOf(detail) ?? []).map((amount) =>
    isHalved ? halve(amount, book.game.combat.halves) : amount,
  );
  if (detail.plan.kind === 'healing' || isPlain) return { amount: total(amounts) };
  const rolls = amounts.map((amount, index) => ({ ...blow, amount, type: types[index] ?? undefined }));
  const parts = settle(book, target.sheet, rolls, ctx.services.dice);
  return { amount: total(parts.map(({ taken }) => taken)), parts };
}

function wound(ctx: Context, target: Character, health: Counter, report: Landing['report']): Landing {
  const book = ctx.bookFor(target);
  const { saves } = book.game.combat.dying;
  const loss = lossFrom(report.amount, target.sheet, health);
  const sheet = withLoss(target.sheet, loss);
  const damage = tidy(report.amount - loss.lostTemporary);
  if (!saves || isNpc(target) || !isDown(sheet) || isDead(sheet) || damage === 0) return { sheet, loss, report };
  const blow = { damage, excess: tidy(damage - loss.lost), maxHealth: health.max ?? health.value };
  const { savesAtOnce, ...dying } = saves.afterBlow(blow, dyingOf(book, target.sheet));
  const plan = savesAtOnce && planRoll(book, sheet, saves.subject(sheet.stats, book), {}, { isUnhampered: true });
  if (!plan || !isPlan(plan)) return { sheet: withDying(book, sheet, dying), loss, report };
  const save = { total: evaluate(plan.expression, ctx.services.dice).total, rating: dying.rating ?? 0 };
  return {
    sheet: afterSave(book, sheet, dying, passOrFail(save.total, atLeast(save.rating))),
    loss,
    report: { ...report, save },
  };
}

function heal({ name, sheet }: Character, health: Counter, report: Landing['report'], isTemporary = false): Landing {
  if (isDead(sheet)) refuse('against-rules', `${name} is dead. To change that, a GM uses ${code('/effect remove')}.`);
  const loss = isTemporary ? grantFrom(report.amount, sheet) : gainFrom(report.amount, health);
  return { sheet: upAgain(withLoss(sheet, loss)), loss, report: isTemporary ? report : { amount: 0 - loss.lost } };
}

const hasHealth = ({ sheet }: Character): boolean => healthOf(sheet.counters) !== undefined;

/** It has no Health, in a game that expects none. */
export const isBeyondHealth = (ctx: Context, target: Target | undefined): boolean =>
  target?.id !== undefined && !hasHealth(target) && ctx.bookFor(target).game.combat.lacksHealth === true;

export const harmAgainst = (ctx: Context, target: Target | undefined, harm: Harm): Harm =>
  isBeyondHealth(ctx, target) ? { ...harm, isOnlyTold: true } : harm;

/** With `adjusted`, that much is taken or healed, whatever was rolled. */
export function land(ctx: Context, roll: Roll, target: Character, adjusted?: number): Roll {
  const { journal } = ctx;
  const book = ctx.bookFor(target);
  const track = code(`/track name:${HEALTH} change:30/30 character:${target.name}`);
  const health =
    healthOf(target.sheet.counters) ??
    refuse('invalid', `${target.name} has no Health yet. Give it some with ${track}, then press again.`);
  const settled = adjusted === undefined ? settleRoll(ctx, roll, target) : { amount: adjusted };
  const isFrozen =
    adjusted === undefined && conditionsOf(book, target.sheet).some(({ freezesHealth }) => freezesHealth);
  const due = isFrozen ? { ...settled, amount: 0 } : settled;
  const { sheet, loss, report } =
    roll.detail.plan.kind === 'healing'
      ? heal(target, health, due, harmOf(roll.detail).isTemporary)
      : wound(ctx, target, health, due);
  journal.describe('hit');
  // Even if it is unchanged, since erasure finds the journal's copy of a hit by its target.
  journal.update('character', target, { sheet });
  const hit: Hit = {
    ...loss,
    targetId: target.id,
    dyingBefore: dyingOf(book, target.sheet),
    report: {
      ...report,
      isAdjusted: adjusted === undefined ? undefined : true,
      health: healthOf(sheet.counters) as Counter,
      temporary: temporaryOf(sheet) || undefined,
      dying: isNpc(target) ? undefined : dyingName(book, sheet),
      npcGeneration: isNpc(target) ? target.gmGeneration : undefined,
    },
  };
  return journal.update('roll', roll, { hit });
}

/** Gives back what a hit took, or takes what it gave, whatever has happened to the target since. Says whether it could. */
export function lift(ctx: Context, { targetId, lost, lostTemporary = 0, dyingBefore }: Hit): boolean {
  const target = ctx.store.characters.get(targetId);
  if (!target || !sitsHere(ctx, target) || !controls(ctx, target) || !hasHealth(target)) return false;
  const restored = upAgain(withLoss(target.sheet, { lost: -lost, lostTemporary: -lostTemporary }));
  const sheet = dyingBefore && isDown(restored) ? withDying(ctx.bookFor(target), restored, dyingBefore) : restored;
  ctx.journal.update('character', target, { sheet });
  return true;
}

/** Lands those that have something for a known target. One that has no Health yet is left to Apply. */
export function landAll(ctx: Context, rolls: readonly [Roll, ...Roll[]]): Roll {
  const landed = rolls.map((roll) => {
    const target = amountsOf(roll.detail) && ctx.store.characters.get(roll.detail.targetId ?? -1);
    return target && hasHealth(target) ? land(ctx, roll, target) : roll;
  });
  return landed[0] as Roll;
}

/** How the targets of the hits that have just been taken back, or put back, are left. */
export function healthAfterHits({ journal, store }: Context): SeenHealth[] {
  // Hits are lifted last first, and told of in the order in which they were rolled.
  const rolls = journal.changes.filter((change) => change.thing === 'roll');
  return rolls
    .toSorted((a, b) => (a.after?.id ?? 0) - (b.after?.id ?? 0))
    .flatMap(({ before, after }) => {
      const hit = before?.hit !== after?.hit && (before?.hit ?? after?.hit);
      const target = hit && store.characters.get(hit.targetId);
      // Under the name that the table was told, since an NPC's new one is a secret.
      const told =
        target && after && (hit.report ? disclose({ ...after, hit }, EVERYONE)?.hit?.target.name : after.targetName);
      return told ? discloseHealth({ ...target, name: told }, EVERYONE) : [];
    });
}
