import { dormantId, findEntry, needsNumber, splitNumber } from '../../rules/sheet/entries.js';
import { splitLabel } from '../../rules/sheet/fields.js';
import { isNone } from '../../rules/sheet/part.js';
import { own } from '../../text/names.js';
import { capitalised, code, listOf } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { isMartial, skillsIn, statistics } from './catalog.js';
import { ARMOR_DICE, DEFENCE_FIELDS, targetsIn } from './fields.js';
import { halfOf, hasExpertise, MARTIAL_PICKS, pointCap, STARTING_PICKS, statisticOf, USUAL_DEFENCE, } from './stats.js';
export function read(base, entries, reading) {
    const stats = structuredClone(base);
    // Skills wait for the statistics and the level, since entries come in any order.
    const listed = [];
    reading.each(entries, (entry) => {
        const defence = splitLabel(DEFENCE_FIELDS, entry);
        if (defence)
            return (defence.field === ARMOR_DICE ? setArmorDice : setDefence)(stats, defence.rest, reading);
        const [target, parsed] = parseEntry(entry, reading);
        const statistic = statistics.get(target.id);
        if (!('key' in target) && !statistic) {
            listed.push([target, reading.claim(target.name, parsed)]);
            return;
        }
        const value = reading.claim(target.name, parsed.number ?? needsNumber(target.name));
        if ('key' in target)
            stats[target.key] = value;
        else if (statistic)
            stats.statistics[statistic.id] = value;
    });
    if (stats.reduction === 0)
        delete stats.reduction;
    for (const [skill, entry] of listed)
        reading.attempt(() => setSkill(stats, skill, entry, reading));
    const expertise = listed.filter(([skill, { isUntrained }]) => !isUntrained && !('section' in skill && skill.section === 'instinct'));
    // A new sheet without expertise gets the starting picks. One with it is finished, whenever that is first entered.
    const isBlank = !reading.previous || !hasExpertise(reading.previous, reading.book);
    if (isBlank && !reading.gave('Picks')) {
        if (expertise.length > 0)
            stats.picks = 0;
        else if (!reading.previous)
            stats.picks = STARTING_PICKS;
    }
    if (!reading.gave('Combat Picks') && stats.picks !== base.picks) {
        const taken = skillsIn(reading.book).all.filter((skill) => isMartial(skill) && own(stats.skills, skill.id)).length;
        stats.combatPicks = Math.max(0, Math.min(stats.picks, MARTIAL_PICKS - taken));
    }
    return stats;
}
function setDefence(stats, name, reading) {
    const advice = `Name a skill, as in ${code('Defends with Dodge')}.`;
    stats.defence = reading.claim('The defence', dormantId(name) ?? skillsIn(reading.book).find(name, advice).id);
    if (stats.defence === USUAL_DEFENCE)
        delete stats.defence;
}
function setArmorDice(stats, typed, reading) {
    if (isNone(typed))
        delete stats.armorDice;
    else
        stats.armorDice = reading.claim(ARMOR_DICE.name, typed.toLowerCase().replaceAll(' ', ''));
}
function parseEntry(entry, { book }) {
    const targets = targetsIn(book);
    let name = entry;
    // Each ending is peeled off only while what is left is not already a name, as homebrew can end in anything.
    const peel = (ending) => {
        const found = targets.exact(name) ? null : ending.exec(name);
        name = found ? name.slice(0, found.index) : name;
        return found?.[1];
    };
    const isKept = Boolean(peel(/ (kept)$/i));
    const isUntrained = Boolean(peel(/ (untrained)$/i));
    const totalAfter = peel(/(?<=\d) (total)$/i);
    const split = splitNumber(name);
    const number = targets.exact(name) && !targets.exact(split.name) ? undefined : split.number;
    if (number !== undefined)
        name = split.name;
    const isTotal = Boolean(totalAfter ?? peel(/ (total)$/i));
    const chosen = peel(/ ?\(([^()]+)\)$/);
    const statistic = chosen === undefined ? undefined : statistics.find(chosen).id;
    const id = dormantId(name);
    const target = id === undefined ? findEntry(targets, name, number) : (targets.get(id) ?? { id, name });
    return [target, { statistic, number, isTotal, isKept, isUntrained }];
}
function setSkill(stats, skill, entry, reading) {
    const isInstinct = 'section' in skill && skill.section === 'instinct';
    if (entry.isUntrained && isInstinct)
        refuse('against-rules', `${skill.name} is an instinct, and is never untrained.`);
    const plain = { statistic: entry.statistic ?? null, points: entry.number ?? 0 };
    const trained = 'section' in skill && !entry.isKept && !entry.isUntrained ? checked(stats, skill, entry, reading) : plain;
    if (entry.isUntrained || (isInstinct && !entry.isKept && trained.points === 0 && trained.statistic === null)) {
        delete stats.skills[skill.id];
    }
    else
        stats.skills[skill.id] = trained;
}
function checked(stats, skill, entry, { book, previous }) {
    const held = previous && own(previous.skills, skill.id);
    const choices = listOf(skill.statistics.map(capitalised), 'or');
    if (entry.statistic && !skill.statistics.includes(entry.statistic) && entry.statistic !== held?.statistic) {
        refuse('against-rules', `${skill.name} uses ${choices}, not ${capitalised(entry.statistic)}.`);
    }
    const hasChoice = skill.statistics.length > 1;
    const statistic = hasChoice ? (entry.statistic ?? held?.statistic ?? null) : null;
    if (hasChoice && !statistic && !held && skill.section !== 'instinct') {
        refuse('invalid', `${skill.name} needs its statistic, ${choices}, as in ${code(`${skill.name} (${capitalised(skill.statistics[0])}) 0`)}.`);
    }
    const used = statisticOf(skill, { statistic, points: 0 });
    const base = halfOf(stats, used, book) + 1;
    const points = entry.number === undefined ? (held?.points ?? 0) : entry.number - (entry.isTotal ? base : 0);
    if (entry.isTotal && points < 0) {
        refuse('against-rules', `${skill.name} as expertise starts at ${base} with ${capitalised(used)} ${stats.statistics[used]}, so its total can't be ${entry.number}. Leave an untrained skill out.`);
    }
    const cap = pointCap(stats, used);
    if (points > cap && points !== held?.points) {
        const hint = entry.isTotal
            ? ''
            : ` If ${points} is the skill's total, write ${code(`${skill.name} total ${points}`)}.`;
        refuse('against-rules', `${skill.name} takes ${cap} skill points at most (the lower of ${capitalised(used)} and level + 2), not ${points}.${hint}`);
    }
    return { statistic, points };
}
