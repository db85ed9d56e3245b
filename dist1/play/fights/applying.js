import { halve } from '../../dice/index.js';
import { LIMITS } from '../../text/limits.js';
import { within } from '../../text/numbers.js';
import { refuse, unlessRefused } from '../../text/refusal.js';
import { requireCharacter } from '../characters/find.js';
import { npcCalled } from '../characters/targets.js';
import { disclose } from '../disclose.js';
import { requireControl, requireGm, sitsHere } from '../permissions.js';
import { groupOf } from '../rolls/groups.js';
import { visibleRoll } from '../rolls/void-and-reveal.js';
import { land, lift, settleRoll } from './hits.js';
function aimedIn(ctx, rollId, wanted) {
    const [leader] = visibleRoll(ctx, rollId);
    requireGm(ctx, 'apply damage');
    const rolls = groupOf(ctx.store, leader).filter((roll) => wanted(disclose(roll, ctx.viewer)));
    if (rolls.length === 0)
        refuse('nothing-to-do', leader.hit ? 'That damage has already been applied.' : 'That roll has no damage to apply.');
    const find = (roll) => {
        const id = roll.hit?.targetId ?? roll.detail.targetId;
        const target = id === undefined ? npcCalled(ctx, roll.targetName ?? '') : requireCharacter(ctx, id);
        if (!sitsHere(ctx, target))
            refuse('gone', 'The target of that attack is no longer at this table.');
        requireControl(ctx, target);
        return { roll, target };
    };
    // Of several, some may have gone.
    const found = rolls.flatMap((roll) => unlessRefused(() => find(roll)) ?? []);
    return found.length > 0 ? found : rolls.map(find);
}
const asItIsNow = (ctx, { id }) => requireCharacter(ctx, id);
export const applyHits = (ctx, rollId) => aimedIn(ctx, rollId, ({ canApply }) => canApply).map(({ roll, target }) => land(ctx, roll, asItIsNow(ctx, target)));
export const adjustable = (ctx, rollId) => aimedIn(ctx, rollId, ({ canAdjust }) => canAdjust);
/** What it has come to, or would as things stand. */
export const standing = (ctx, { roll, target }) => roll.hit?.report ?? settleRoll(ctx, roll, target);
export function adjustHit(ctx, aimed, change) {
    const { roll, target } = aimed;
    const { halves } = ctx.bookFor(target).game.combat;
    const amount = typeof change === 'number'
        ? change
        : change === 'half'
            ? halve(standing(ctx, aimed).amount, halves)
            : 2 * standing(ctx, aimed).amount;
    if (roll.hit && !lift(ctx, roll.hit))
        refuse('gone', `${target.name} no longer has Health to adjust.`);
    return land(ctx, roll, asItIsNow(ctx, target), within('Damage', amount, { min: 0, max: LIMITS.amount, step: 0.001 }));
}
