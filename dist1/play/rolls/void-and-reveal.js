import { withShotBack } from '../../rules/combat/ammunition.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { visibilityOf } from '../disclose.js';
import { lift } from '../fights/hits.js';
import { requireGm, requireSecretOf, sitsHere } from '../permissions.js';
import { settleContest, sidesToRoll } from '../requests/sides.js';
import { isLinked } from '../tables/scenes.js';
import { refund } from './costs.js';
import { groupOf, seeGroup } from './groups.js';
// What a GM can do about a roll that has been made.
/** Someone else's private roll is answered as if it did not exist. */
export function visibleRoll(ctx, rollId) {
    const roll = ctx.store.rolls.get(rollId);
    const isInReach = roll && roll.tableId === ctx.tableId && (roll.tableId !== null || roll.userId === ctx.userId);
    const seen = isInReach ? seeGroup(ctx.store, roll, ctx.viewer) : undefined;
    return roll && seen
        ? [roll, seen]
        : refuse('gone', `There is no such roll at this table. ${code('/history rolls')} lists them.`);
}
export const lookAtRoll = (ctx, rollId) => visibleRoll(ctx, rollId)[1];
export function seeResult(ctx, rollId) {
    const [roll, seen] = visibleRoll(ctx, rollId);
    const isOwnToSee = roll.userId === ctx.userId && roll.visibility === 'gm';
    if (!isOwnToSee)
        requireSecretOf(ctx, roll.detail, 'see that result');
    return seen;
}
export function revealRoll(ctx, rollId) {
    const [roll] = visibleRoll(ctx, rollId);
    requireSecretOf(ctx, roll.detail, 'reveal a roll');
    if (!isRevealable(roll)) {
        refuse('nothing-to-do', 'There is nothing to reveal: that roll is not a secret between its roller and the GM.');
    }
    ctx.journal.describe('reveal');
    return groupOf(ctx.store, roll).map((each) => ctx.journal.update('roll', each, { revealed: true }))[0];
}
export const isRevealable = (roll) => ['gm', 'blind'].includes(visibilityOf(roll));
export function voidRoll(ctx, rollId) {
    const [roll] = visibleRoll(ctx, rollId);
    requireGm(ctx, 'void a roll');
    if (roll.voided)
        refuse('nothing-to-do', 'That roll is already void.');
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
    const voided = all.map((each) => voidOne(ctx, each)).at(-1);
    if (request?.kind === 'contest' && (isFinishedContest || !request.closed) && isLinked(store, request))
        settleContest(journal, request);
    return voided;
}
/** Gives back whatever it took: Health, ammunition and the cost of any push. */
function voidOne(ctx, roll) {
    const { store, journal, notices } = ctx;
    const stays = roll.hit !== null && !lift(ctx, roll.hit);
    const gone = 'A target is no longer here with Health to give back, so its damage stays.';
    if (stays && !notices.includes(gone))
        notices.push(gone);
    const roller = (roll.spent || roll.detail.pushed) && store.characters.get(roll.characterId ?? -1);
    const isRefunded = roller && sitsHere(ctx, roller);
    if (isRefunded) {
        const reloaded = roll.spent
            ? journal.update('character', roller, { sheet: withShotBack(roller.sheet, roll.spent) })
            : roller;
        refund(journal, reloaded, roll.detail.pushed?.paid ?? []);
    }
    return journal.update('roll', roll, {
        voided: true,
        spent: isRefunded ? null : roll.spent,
        hit: stays ? roll.hit : null,
    });
}
