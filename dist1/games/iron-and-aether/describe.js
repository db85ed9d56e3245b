import { scoresText } from '../../rules/building/numbers.js';
import { own } from '../../text/names.js';
import { capitalised } from '../../text/prose.js';
import { ABILITIES, SIZES } from './catalog.js';
import { defence, dodge, highestOf, levelsIn, proficiencyIn, proficiencyTitle, saveScore, totalLevel, trainedProficiency, weaponProficiency, } from './stats.js';
import { ELEMANCY, isBought, isWeaponSkill, skillsIn, weaponsIn } from './subjects.js';
export function headline(stats) {
    const classes = stats.classes.map(({ id, levels }) => `${capitalised(id)} ${levels}`).join(' / ');
    return [stats.creature && 'Creature', classes].filter(Boolean).join(', ') || 'Level 1';
}
export const defenceText = (stats) => `DEF ${defence(stats, false).value}, RaDEF ${defence(stats, true).value}`;
export const keyNumbers = (stats) => [scoresText(ABILITIES, stats.abilities), defenceText(stats)];
export function describe(stats, book, roll) {
    const skills = skillsIn(book);
    const { all } = skills;
    const ofType = (type) => all.filter((skill) => skill.type === type);
    const skillLine = (skill) => {
        const ability = skill.abilities[0] ? ` (${skill.abilities[0].toUpperCase()})` : '';
        return `${skill.name} ${trainedProficiency(stats, skill)} · ${roll(skill)}${ability}`;
    };
    const dormant = Object.entries(stats.skills).filter(([id]) => !skills.get(id));
    const scores = ofType('ability').map((each) => ({
        each,
        text: `${each.name} ${stats.abilities[each.id]}`,
    }));
    const tools = ofType('tool')
        .filter((tool) => trainedProficiency(stats, tool) > 0)
        .map(skillLine);
    const trained = ofType('action')
        .filter(({ id }) => own(stats.skills, id) !== undefined)
        .map(skillLine);
    const weapons = weaponLines(stats, book, roll);
    return [
        {
            title: 'Abilities',
            lines: scores.map(({ each, text }) => `${text} · ${roll(each)}`),
            brief: [scores.map(({ text }) => text).join(', ')],
        },
        { title: 'Saves', lines: ofType('save').map((save) => saveLine(stats, save, roll(save))) },
        { title: 'Action Skills', lines: ofType('action').map(skillLine), brief: trained },
        { title: 'Tool Skills', lines: [...tools, 'Any other 0 · 1d10/2+ability'], brief: tools },
        { title: 'Weapon Skills', lines: [...weapons, `Any other: ${proficiencyTitle(1)}`], brief: weapons },
        { title: 'Defence', lines: defenceLines(stats) },
        { title: 'Homebrew not in use here', lines: dormant.map(([id, value]) => `${capitalised(id)} ${value}`) },
    ];
}
function saveLine(stats, save, roll) {
    const averaged = save.sides?.map((side) => highestOf(stats, side).toUpperCase()).join(' and ');
    return `${save.name} ${saveScore(stats, save)} · ${roll} (${averaged})`;
}
const hasOwnLevel = (stats, { id }) => id === ELEMANCY ? weaponProficiency(stats, id) > 0 : stats.pws.includes(id) || own(stats.skills, id) !== undefined;
function weaponLines(stats, book, roll) {
    const weapons = weaponsIn(book).all;
    const trained = skillsIn(book).all.filter((skill) => (isWeaponSkill(skill) || skill.id === ELEMANCY) && hasOwnLevel(stats, skill));
    const lines = trained.map(({ id, name }) => {
        const source = id === ELEMANCY
            ? `, Elemancer ${levelsIn(stats, 'elemancer')}`
            : stats.pws.includes(id)
                ? `, PWS at level ${totalLevel(stats)}`
                : '';
        const example = weapons.find((weapon) => weapon.category === id || weapon.id === id);
        const damage = example ? ` · ${example.id === id ? 'damage' : `e.g. ${example.name}`} ${roll(example)}` : '';
        return `${name}: ${proficiencyTitle(weaponProficiency(stats, id))}${own(stats.skills, id) === undefined ? source : ''}${damage}`;
    });
    const mechanical = weapons
        .filter(({ id }) => own(stats.uses, id))
        .map((weapon) => `${weapon.name}: as ${capitalised(own(stats.uses, weapon.id) ?? '')} · ${roll(weapon)}`);
    return [...lines, ...mechanical];
}
function defenceLines(stats) {
    const armor = `${stats.heavyArmor ? 'heavy armor' : 'armor'} ${stats.baseArmor + stats.armor} + dodge ${dodge(stats)}`;
    const ranged = `DEF + ${SIZES[stats.size]?.ranged} for ${capitalised(stats.size)}`;
    return [
        `DEF ${defence(stats, false).value} (${stats.def === null ? armor : 'as entered'})`,
        `RaDEF ${defence(stats, true).value} (${stats.radef === null ? ranged : 'as entered'})`,
        `Turn order ${turnScore(stats)} (the higher of AGI and DEX)`,
    ];
}
export const turnScore = ({ abilities }) => Math.max(abilities.agi, abilities.dex);
export function highlights(stats, subjects) {
    const ranked = subjects.flatMap((subject) => {
        // Among checks, a Weapon Skill stands for all of its weapons.
        const isListed = subject.kind === 'attack' || isBought(subject) || isWeaponSkill(subject) || subject.id === ELEMANCY;
        const proficiency = (isListed && proficiencyIn(stats, subject)) || 0;
        if (proficiency <= (subject.type === 'tool' ? 0 : 1))
            return [];
        return { subject, rank: proficiency + (isBought(subject) ? 10 : 0) };
    });
    return ranked.sort((a, b) => b.rank - a.rank).map(({ subject }) => subject);
}
export function value(stats, name, book) {
    const key = name.toLowerCase();
    if (key === 'level')
        return totalLevel(stats);
    if (key === 'sp')
        return stats.sp;
    if (key === 'def' || key === 'radef')
        return defence(stats, key === 'radef').value;
    const subject = skillsIn(book).exact(name);
    if (!subject)
        return undefined;
    if (subject.type === 'save')
        return saveScore(stats, subject);
    const ability = ABILITIES.find(({ id }) => id === subject.id);
    return ability ? stats.abilities[ability.id] : proficiencyIn(stats, subject);
}
