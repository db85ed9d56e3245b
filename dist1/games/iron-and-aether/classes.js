import { findCounter, fullCounter, resized, withCounter, withMoreHealth } from '../../rules/sheet/counters.js';
import { HEALTH_DIE } from './catalog.js';
import { levelsIn, totalLevel } from './stats.js';
/** The abilities that a class leans on, most first. These are our suggestions, and no rule. */
export const LEANS_ON = {
    artificer: ['int', 'dex', 'con', 'agi', 'wis', 'str', 'cha'],
    elemancer: ['int', 'con', 'wis', 'agi', 'dex', 'cha', 'str'],
    mutant: ['con', 'str', 'agi', 'dex', 'wis', 'cha', 'int'],
    psychokinetic: ['int', 'wis', 'con', 'agi', 'dex', 'cha', 'str'],
    rogue: ['dex', 'agi', 'con', 'wis', 'cha', 'int', 'str'],
    warrior: ['str', 'con', 'agi', 'dex', 'wis', 'cha', 'int'],
};
/** The skill that a class raises by 1 at its first level. */
export const CLASS_SKILL = {
    artificer: 'tinkering tools',
    elemancer: 'arcana',
    mutant: 'alchemy supplies',
    rogue: 'thieving tools',
};
/** A Health die's average, rounded up. */
export const fixedHealth = (classId) => HEALTH_DIE[classId] / 2 + 1;
const reached = (level, ...levels) => levels.filter((each) => level >= each).length;
export const POOLS = [
    { name: 'Artifice Charges', classId: 'artificer', size: (level) => reached(level, 1, 3, 7, 11, 15, 19) },
    { name: 'Mana', classId: 'elemancer', size: (level) => 5 * level },
    { name: 'Source', classId: 'psychokinetic', size: (level, { abilities }) => Math.floor(level + abilities.int) },
    { name: 'Maneuvers', classId: 'warrior', size: (level) => (level < 3 ? 0 : Math.floor((level + 1) / 2)) },
    { name: 'Second Wind', classId: 'warrior', size: (level) => 2 * reached(level, 2, 11) },
    { name: 'Resolve', classId: 'warrior', size: (level) => reached(level, 6, 10, 14) },
];
function sizeOfPool({ classId, size }, stats) {
    const level = stats ? levelsIn(stats, classId) : 0;
    return stats && level > 0 ? size(level, stats) : 0;
}
/** Adds the pools that the sheet lacks. Those that it has grow by as much as the rules' own did, so a feat's extra stays. */
export function withPools(sheet, before) {
    return POOLS.reduce((grown, pool) => {
        const [size, held] = [sizeOfPool(pool, sheet.stats), findCounter(sheet.counters, pool.name)];
        if (size === 0)
            return grown;
        const growth = size - sizeOfPool(pool, before);
        return withCounter(grown, held ? resized(held, growth) : { ...fullCounter(pool.name, size), rest: true });
    }, sheet);
}
/** A creature's Health comes from dice that its sheet does not count. */
export function withHealthForCon(before, after) {
    const { classes, abilities } = after.stats;
    const change = classes.length === 0 ? 0 : abilities.con - before.stats.abilities.con;
    return withMoreHealth(after, change * totalLevel(after.stats));
}
