import type { Roll } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { disclose, knows, type SeenRoll, visibilityOf } from '../disclose.ts';
import { requireGm } from '../permissions.ts';

// What a GM can do about a roll that has been made.

/** Someone else's private roll is answered as if it did not exist. */
export function visibleRoll(ctx: Context, rollId: number): [Roll, SeenRoll] {
  const roll = ctx.store.rolls.get(rollId);
  const isInReach = roll && roll.tableId === ctx.tableId && (roll.tableId !== null || roll.userId === ctx.userId);
  const seen = isInReach ? disclose(roll, ctx.viewer) : undefined;
  return roll && seen
    ? [roll, seen]
    : refuse('gone', `There is no such roll at this table. ${code('/history rolls')} lists them.`);
}

export const lookAtRoll = (ctx: Context, rollId: number): SeenRoll => visibleRoll(ctx, rollId)[1];

export function seeResult(ctx: Context, rollId: number): SeenRoll {
  const [roll, seen] = visibleRoll(ctx, rollId);
  const isOwnToSee = roll.userId === ctx.userId && roll.visibility === 'gm';
  if (!isOwnToSee) requireSecretOf(ctx, roll.detail, 'see that result');
  return seen;
}

export function requireSecretOf(ctx: Context, secret: Readonly<{ gmGeneration: number }>, action: string): void {
  requireGm(ctx, action);
  if (!knows(ctx.viewer, secret)) refuse('secret', 'That secret is from before you became GM, so it stays hidden.');
}

export function revealRoll(ctx: Context, rollId: number): Roll {
  const [roll] = visibleRoll(ctx, rollId);
  requireSecretOf(ctx, roll.detail, 'reveal a roll');
  if (!isRevealable(roll)) {
    refuse('nothing-to-do', 'There is nothing to reveal: that roll is not a secret between its roller and the GM.');
  }
  return ctx.store.rolls.save({ ...roll, revealed: true });
}

export const isRevealable = (roll: Roll): boolean => ['gm', 'blind'].includes(visibilityOf(roll));

export function voidRoll(ctx: Context, rollId: number): Roll {
  const [roll] = visibleRoll(ctx, rollId);
  requireGm(ctx, 'void a roll');
  if (roll.voided) refuse('nothing-to-do', 'That roll is already void.');
  if (roll.visibility === 'private')
    refuse('nothing-to-do', 'A private roll counts for nothing, so there is nothing to void.');
  if (roll.applied) {
    ctx.notices.push(`Its damage was already applied. ${code('/undo')} or ${code('/track')} gives the Health back.`);
  }
  const contest = roll.requestId === null ? undefined : ctx.store.requests.get(roll.requestId);
  if (contest?.kind === 'contest') ctx.store.requests.save({ ...contest, closed: false });
  return ctx.store.rolls.save({ ...roll, voided: true });
}
