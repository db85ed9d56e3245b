import { isRollUnder } from '../../dice/index.js';
/** What a roll keeps of its judging, so that a change of rules never changes its verdict. */
export function judged(judge, fall, mayPush) {
    const tags = judge.tagsOf(fall);
    const { pushes } = judge.rules;
    const offers = pushes
        .filter((push) => mayPush && judge.allows(push, fall))
        .map((push) => ({ index: pushes.indexOf(push), name: push.name }));
    return {
        outcome: judge.outcomeOf(fall),
        tags: tags.length > 0 ? tags : undefined,
        offers: offers.length > 0 ? offers : undefined,
    };
}
/** How well a roll went, as a number that is better the higher it is. */
export function scoreOf({ plan: { target }, rolled: { total }, outcome }) {
    if (!target || !isRollUnder(target))
        return total;
    // Some faces fail or succeed whatever the number to roll under.
    return outcome?.tone === 'failure' ? -Infinity : Math.max(0, target.value - total);
}
