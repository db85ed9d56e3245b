import { nameIn } from '../../rules/sheet/entries.js';
import { own } from '../../text/names.js';
import { capitalised } from '../../text/prose.js';
import { ABILITIES } from './catalog.js';
import { hasTrainedSkills, startingProficiency } from './stats.js';
import { isBought, skillsIn } from './subjects.js';
export function write(stats, book, withSkills = true) {
    const skills = skillsIn(book);
    const name = (id) => nameIn(skills, id);
    const flag = (text) => ({ name: text, value: '' });
    const amount = (text, value, usual) => ({
        name: text,
        value,
        usual: value === usual,
    });
    const level = (text, value) => ({ name: text, value, about: { kind: 'level' } });
    const skillEntry = (skillId, value, usual) => ({
        ...amount(name(skillId), value, usual),
        about: { kind: 'skill', skillId },
    });
    const points = (text, value, one, plural) => ({
        ...amount(text, value, nothingLeft),
        about: { kind: 'points', name: one, plural },
    });
    const given = (text, value) => value === null ? [] : [{ name: text, value }];
    // A sheet without skills would be read back with the starting budget, unless it spells out that nothing is left.
    const nothingLeft = withSkills && hasTrainedSkills(stats, book) ? 0 : undefined;
    const untouched = (withSkills ? skills.all : []).filter((skill) => isBought(skill) && own(stats.skills, skill.id) === undefined);
    return [
        ...(stats.creature ? [flag('Creature')] : []),
        ...ABILITIES.map((ability) => amount(ability.name, stats.abilities[ability.id])),
        ...stats.classes.map(({ id, levels }) => level(capitalised(id), levels)),
        ...stats.pws.map((id) => ({ ...flag(`PWS ${name(id)}`), about: { kind: 'proficiency', name: name(id) } })),
        ...(stats.elemancy ? [flag(`Elemancy ${stats.elemancy.toUpperCase()}`)] : []),
        ...stats.exceptions.map((id) => flag(`Exception ${name(id)}`)),
        ...Object.entries(withSkills ? stats.skills : {}).map(([id, value]) => skillEntry(id, value)),
        ...untouched.map((skill) => skillEntry(skill.id, startingProficiency(skill), startingProficiency(skill))),
        ...Object.entries(stats.uses).map(([weapon, skill]) => ({ name: `${name(weapon)} uses`, value: name(skill) })),
        points('SP', stats.sp, 'SP'),
        points('Background Action Points', stats.actionPoints, 'Background point', 'Background points'),
        points('Background Tool Points', stats.toolPoints, 'tool point', 'tool points'),
        { name: 'Size', value: capitalised(stats.size), usual: stats.size === 'medium' },
        amount('Base Armor', stats.baseArmor, 1),
        stats.heavyArmor ? amount('Heavy Armor', stats.armor) : amount('Armor', stats.armor, 0),
        ...given('DEF', stats.def),
        ...given('RaDEF', stats.radef),
    ];
}
