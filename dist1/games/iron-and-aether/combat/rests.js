import { withoutTemporary } from '../../../rules/combat/health.js';
import { fullCounter, HEALTH, healthOf, refilled, shifted, withCounter, withMore, withoutCounters, } from '../../../rules/sheet/counters.js';
import { findNamed } from '../../../rules/sheet/part.js';
import { LIMITS } from '../../../text/limits.js';
import { named } from '../../../text/names.js';
import { refuse } from '../../../text/refusal.js';
import { HEALTH_DIE } from '../catalog.js';
import { levelsIn } from '../stats.js';
/** Two at most between longer rests. A sheet has this counter from its first quick rest to the next longer one. */
const QUICK_RESTS = 'Quick Rests';
const quick = {
    ...named('Quick rest', 'short', 'short rest'),
    restore(sheet, roll) {
        const { stats, counters } = sheet;
        const left = findNamed(counters, QUICK_RESTS) ?? fullCounter(QUICK_RESTS, 2);
        if (left.value < 1)
            refuse('against-rules', 'There are two quick rests at most between longer ones.');
        const lacks = (name) => counters.some((each) => each.name === name && each.value < (each.max ?? 0));
        const die = Math.max(0, ...stats.classes.map(({ id }) => HEALTH_DIE[id]));
        const manaDice = Math.ceil(levelsIn(stats, 'elemancer') / 2);
        const gains = {
            [HEALTH]: die > 0 && lacks(HEALTH) ? roll(1, die, HEALTH) + stats.abilities.con : 0,
            Mana: manaDice > 0 && lacks('Mana') ? roll(manaDice, 6, 'Mana') : 0,
            Maneuvers: 1,
            // It comes back by the minute.
            Source: LIMITS.amount,
        };
        return Object.entries(gains).reduce((rested, [name, gain]) => withMore(rested, name, gain), withCounter(sheet, shifted(left, -1)));
    },
};
const longer = (names, share) => ({
    ...names,
    restore: (sheet) => withMore(refilled(withoutTemporary(withoutCounters(sheet, QUICK_RESTS))), HEALTH, share * (healthOf(sheet.counters)?.max ?? 0)),
});
export const RESTS = [
    quick,
    longer(named("Night's rest", 'long', 'long rest'), 0.5),
    longer(named("Day's rest", 'full'), 1),
];
