import { binomial } from './faces.js';
import { either, NEVER, sum, ZERO } from './weights.js';
/**
 * The total of the dice whose rank is within `ranks`. It deals out values in order, from the nearer end, so that a
 * die's rank is known as it is dealt and the work stops at the last rank that counts.
 */
export function totalOfRanks(groups, ranks, worth, budget) {
    if (ranks.from === ranks.to)
        return ZERO;
    const size = groups.reduce((count, group) => count + group.count, 0);
    const ascending = size - ranks.from < ranks.to;
    const { from, to } = ascending ? { from: size - ranks.to, to: size - ranks.from } : ranks;
    let finished = NEVER;
    let deals = [{ left: groups.map((group) => group.count), dealt: 0, total: ZERO }];
    for (const { value, group, chance } of dealingOrder(groups, ascending, budget)) {
        const one = worth(value);
        const next = new Map();
        for (const deal of deals) {
            const waiting = deal.left[group] ?? 0;
            let { total } = deal;
            let counted = Math.max(deal.dealt, from);
            let chanceToFinish;
            for (const [showing, likelihood] of binomial(waiting, chance, budget)) {
                const dealt = deal.dealt + showing;
                for (; counted < Math.min(dealt, to); counted++)
                    total = sum(total, one, budget);
                if (dealt >= to) {
                    chanceToFinish = (chanceToFinish ?? 0) + likelihood;
                    continue;
                }
                const left = deal.left.with(group, waiting - showing);
                const key = left.join();
                next.set(key, { left, dealt, total: either(next.get(key)?.total ?? NEVER, total, likelihood, budget) });
            }
            if (chanceToFinish !== undefined)
                finished = either(finished, total, chanceToFinish, budget);
        }
        deals = [...next.values()];
    }
    return finished;
}
/** Each group's values in order, with the chance that a die not yet dealt shows that value. */
function dealingOrder(groups, ascending, budget) {
    const direction = ascending ? 1 : -1;
    const steps = groups.flatMap(({ faces }, group) => {
        budget.charge('branch', faces.length);
        let remaining = 0;
        return faces
            .toSorted(([a], [b]) => direction * (b - a))
            .map(([value, chance]) => {
            remaining += chance;
            return { value, group, chance: chance / remaining };
        });
    });
    return steps.sort((a, b) => direction * (a.value - b.value));
}
