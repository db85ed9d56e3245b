import { withShotBack } from '../../rules/combat/ammunition.ts';
import type { Roll } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { type SeenRoll, visibilityOf } from '../disclose.ts';
import { lift } from '../fights/hits.ts';
import { requireGm, requireSecretOf, sitsHere } from '../permissions.ts';
import { settleContest, sidesToRoll } from '../requests/sides.ts';
import { isLinked } from '../tables/scenes.ts';
import { refund } from './costs.ts';
import { groupOf, seeGroup } from './groups.ts';

// What a GM can do about a roll that has been made.

/** Someone else's private roll is answered as if it did not exist. */
export function visibleRoll(ctx: Context, rollId: number): [Roll, SeenRoll] {
  const roll = ctx.store.rolls.get(rollId);
  const isInReach = roll && roll.tableId === ctx.tableId && (roll.tableId !== null || roll.userId === ctx.userId);
  const seen = isInReach ? seeGroup(ctx.store, roll, ctx.viewer) : undefined;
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

export function revealRoll(ctx: Context, rollId: number): Roll {
  const [roll] = visibleRoll(ctx, rollId);
  requireSecretOf(ctx, roll.detail, 'reveal a roll');
  if (!isRevealable(roll)) {
    refuse('nothing-to-do', 'There is nothing to reveal: that roll is not a secret between its roller and the GM.');
  }
  ctx.journal.describe('reveal');
  return groupOf(ctx.store, roll).map((each) => ctx.journal.update('roll', each, { revealed: true }))[0] as Roll;
}

export const isRevealable = (roll: Roll): boolean => ['gm', 'blind'].includes(visibilityOf(roll));

export function voidRoll(ctx: Context, rollId: number): Roll {
  const [roll] = visibleRoll(ctx, rollId);
  requireGm(ctx, 'void a roll');
  if (roll.voided) refuse('nothing-to-do', 'That roll is already void.');
  if (roll.visibility === 'private')
    refuse('nothing-to-do', 'A private roll counts for nothing, so there is nothing to void.');
  const { store, journal } = ctx;
  const request = roll.requestId === null ? undefined : store.requests.get(roll.requestId);
  // One that the GM closed early stays closed.
  const isFinishedContest = request?.kind === 'contest' && sidesToRoll(store, request).length === 0;

  journal.describe('void');
  // The last to land is the first to be lifted.
  const all = groupOf(store, roll)
    .filter((each) => !each.voided)
    .reverse();
  const voided = all.map((each) => voidOne(ctx, each)).at(-1) as Roll;
  if (request?.kind === 'contest' && (isFinishedContest || !request.closed) && isLinked(store, request))
    settleContest(journal, request);
  return voided;
}

/** Gives back whatever it took: Health, ammunition and the cost of any push. */
function voidOne(ctx: Context, roll: Roll): Roll {
  const { store, journal, notices } = ctx;
  const stays = roll.hit !== null && !lift(ctx, roll.hit);
  const gone = 'A target is no longer here with Health to give back, so its damage stays.';
  if (stays && !notices.includes(gone)) notices.push(gone);
  const roller = (roll.spent || roll.detail.pushed) && store.characters.get(roll.characterId ?? -1);
  const isRefunded = roller && sitsHere(ctx, roller);
  if (isRefunded) {
    const reloaded = roll.spent
      ? journal.update('character', roller, { sheet: withShotBack(roller.sheet, roll.spent) })
      : roller;
    refund(ctx, reloaded, roll.detail.pushed?.paid ?? []);
  }
  return journal.update('roll', roll, {
    voided: true,
    spent: isRefunded ? null : roll.spent,
    hit: stays ? roll.hit : null,
  });
}
