import { choicesOf } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { Question, refuse } from '../../text/refusal.js';
import { pwsAllowance } from './bounds.js';
import { HEALTH_DIE } from './catalog.js';
import { classes } from './fields.js';
import { levelsIn, MAX_LEVEL, pwsSlots, totalLevel, weaponProficiency } from './stats.js';
import { ELEMANCY } from './subjects.js';
export function level(stats, choice) {
    if (totalLevel(stats) >= MAX_LEVEL) {
        refuse('limit', `Level ${MAX_LEVEL} is the highest. A GM can still give SP with ${code('/award')}.`);
    }
    const { classId } = chosenClass(stats, choice);
    const isFirstLevel = stats.classes.length === 0;
    const after = {
        ...stats,
        sp: stats.sp + (isFirstLevel ? 0 : 1),
        classes: levelsIn(stats, classId)
            ? stats.classes.map(({ id, levels }) => ({ id, levels: levels + (id === classId ? 1 : 0) }))
            : [...stats.classes, { id: classId, levels: 1 }],
    };
    if (after.pws.length > pwsSlots(after)) {
        refuse('against-rules', `${pwsAllowance(after)}, and one is already chosen. Clear it with ${code('/character set sheet:PWS none')}.`);
    }
    return {
        stats: after,
        notes: [
            ...weaponGains(stats, after),
            healthReminder(after, classId, isFirstLevel),
            ...abilityReminder(totalLevel(after)),
        ],
    };
}
function chosenClass(stats, choice) {
    const typed = choice ?? (stats.classes.length === 1 ? stats.classes[0]?.id : undefined);
    if (typed === undefined)
        throw new Question('class', 'Which class gains the level?', choicesOf(levelOffers(stats)));
    return classes.find(typed, `The classes are ${classes.all.map(({ name }) => name).join(', ')}.`);
}
function weaponGains(before, after) {
    return [before.pws[0], ELEMANCY].flatMap((id) => {
        if (id === undefined)
            return [];
        const [was, is] = [weaponProficiency(before, id), weaponProficiency(after, id)];
        return was === is ? [] : [`${id === ELEMANCY ? 'Elemancy rises' : 'Proficient Weapon Skills rise'} to ${is}.`];
    });
}
function healthReminder({ abilities }, classId, isFirstLevel) {
    const die = HEALTH_DIE[classId];
    const track = (change) => code(`/track name:Health change:${change}`);
    const [full, fixed] = [die + abilities.con, die / 2 + 1 + abilities.con];
    if (isFirstLevel)
        return `Health starts at ${full}: ${track(`${full}/${full}`)}`;
    return `Add Health: roll d${die}+${abilities.con}, or take the fixed amount with ${track(`+${fixed} max`)}`;
}
function abilityReminder(reached) {
    const increase = `+1 to one ability or +0.5 to two. Record it with ${code('/character set')}.`;
    return reached % 2 === 0 ? [`Level ${reached} brings an ability increase: ${increase}`] : [];
}
export function levelOffers(stats) {
    if (totalLevel(stats) >= MAX_LEVEL)
        return [];
    const reward = stats.classes.length === 0 ? 'first class' : '+1 SP';
    return classes.all
        .map(({ id, name, classId }) => ({ id, name, levels: levelsIn(stats, classId) }))
        .sort((a, b) => b.levels - a.levels)
        .map(({ id, name, levels }) => ({ id, name, label: `${name} ${levels} → ${levels + 1} · ${reward}` }));
}
