import { fullCounter, HEALTH, healthOf, withCounter, withMoreHealth } from '../../../rules/sheet/counters.js';
import { named } from '../../../text/names.js';
import { advancement } from '../advance.js';
import { HEALTH_DIE } from '../catalog.js';
import { CLASS_SKILL, fixedHealth, POOLS, withHealthForCon, withPools } from '../classes.js';
import { classes } from '../fields.js';
import { levelsIn, totalLevel } from '../stats.js';
import { increaseAbility } from './abilities.js';
import { chooseTraining, raiseSkills, sharpenSkills, withFreePoints } from './skills.js';
const healthKey = (stats, classId) => `health of ${classId} at ${totalLevel(stats) + 1}`;
/** Once a class's Health die is rolled, the level is that class's. */
export function chooseClass(steps, stats) {
    const rolledFor = classes.all.filter(({ classId }) => steps.hasRolled(healthKey(stats, classId)));
    const options = (rolledFor.length > 0 ? rolledFor : classes.all).toSorted((a, b) => levelsIn(stats, b.classId) - levelsIn(stats, a.classId));
    return steps.one({
        key: 'class',
        title: 'Class',
        prompt: stats.classes.length === 0 ? 'What do they do best?' : 'Which class gains the level?',
        options,
        likely: options,
        hint: ({ classId }) => {
            const pools = POOLS.filter((pool) => pool.classId === classId).map(({ name }) => name);
            const levels = levelsIn(stats, classId);
            return [levels > 0 && `To level ${levels + 1}`, `Health d${HEALTH_DIE[classId]}`, ...pools]
                .filter(Boolean)
                .join(' · ');
        },
    }).classId;
}
export const withFirstHealth = (sheet, classId) => withCounter(sheet, fullCounter(HEALTH, HEALTH_DIE[classId] + sheet.stats.abilities.con));
export function withClassSkill(stats, classId, book) {
    const skill = CLASS_SKILL[classId];
    return skill ? withFreePoints(stats, skill, 1, book) : stats;
}
/** A level past the first. `health` is what its die gives, before CON. */
export function withLevel(steps, sheet, classId, health) {
    const { stats } = advancement.level(sheet.stats, classId);
    const grown = withMoreHealth({ ...sheet, stats }, health + stats.abilities.con);
    if (totalLevel(stats) % 2 === 1)
        return grown;
    return withHealthForCon(grown, { ...grown, stats: increaseAbility(steps, stats, classId) });
}
function chooseHealth(steps, { stats, counters }, classId) {
    const [sides, { con }] = [HEALTH_DIE[classId], stats.abilities];
    const key = healthKey(stats, classId);
    const fixed = named(`Take ${fixedHealth(classId) + con}`);
    const options = steps.hasRolled(key) ? [] : [fixed, named(`Roll d${sides}+${con}`)];
    const prompt = 'Take the fixed amount, or roll for it. A roll stands.';
    if (!healthOf(counters) || steps.some({ key, title: 'Health', prompt, options, likely: [fixed] })[0] === fixed)
        return fixedHealth(classId);
    return steps.roll({ key, count: 1, sides, note: `Health for level ${totalLevel(stats) + 1}` })[0];
}
export function levelUp(steps, before, book) {
    const classId = chooseClass(steps, before.stats);
    let sheet = before;
    if (before.stats.classes.length > 0)
        sheet = withLevel(steps, sheet, classId, chooseHealth(steps, sheet, classId));
    else
        sheet = { ...sheet, stats: advancement.level(sheet.stats, classId).stats };
    if (before.stats.classes.length === 0 && !healthOf(sheet.counters))
        sheet = withFirstHealth(sheet, classId);
    const isNewClass = levelsIn(before.stats, classId) === 0;
    if (isNewClass)
        sheet = { ...sheet, stats: withClassSkill(sheet.stats, classId, book) };
    if (isNewClass && classId === 'rogue')
        sheet = sharpenSkills(steps, sheet, book);
    return spend(steps, withPools(sheet, before.stats), book);
}
export const spend = (steps, sheet, book) => raiseSkills(steps, chooseTraining(steps, sheet, book), ['action', 'tool'], book);
