import { keyOfPlan } from '../../rules/plan.js';
import { disclose } from '../disclose.js';
import { recordRoll } from './record.js';
// What is aimed at several targets is one roll for each, so that each can be applied, voided and erased by itself.
export const followersOf = (store, { id, detail }) => Array.from({ length: detail.followers ?? 0 }).flatMap((_, index) => store.rolls.get(id + index + 1) ?? []);
/** The roll, and any that follow it. */
export const groupOf = (store, roll) => [roll, ...followersOf(store, roll)];
/** As its own message shows it. */
export const seeGroup = (store, roll, audience) => disclose(roll, audience, roll.detail.followers ? followersOf(store, roll) : undefined);
/** Targets that get the same dice get the same roll of them. */
export function recordGroup(ctx, roller, targets, aim, { note, input }) {
    const rolls = [];
    const isAlone = targets.length === 1;
    for (const target of targets) {
        const { plan, circumstances, complete } = aim(target);
        const [leader] = rolls;
        const rolled = rolls.find(({ detail }) => keyOfPlan(detail.plan) === keyOfPlan(plan))?.detail.rolled;
        const place = leader
            ? { leaderId: leader.id, ...(rolled && { isShared: true }) }
            : isAlone
                ? {}
                : { followers: targets.length - 1 };
        rolls.push(recordRoll(ctx, roller, plan, { ...circumstances, isFinal: !isAlone }, {
            target,
            rolled,
            note: leader ? undefined : note,
            input: isAlone ? input : undefined,
            complete: (detail) => ({ ...complete(detail), ...place }),
        }));
    }
    return rolls;
}
