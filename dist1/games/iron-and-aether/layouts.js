import { abilities, PROFICIENCY_TITLES } from './catalog.js';
import { classes } from './fields.js';
import { isWeaponSkill, skillsIn } from './subjects.js';
const PWS = /^(?:pws|proficient weapon skills?) (.+)/i;
const LEVEL_WORD = String.raw `(?:level|lvl?)\.?`;
const CLASS = new RegExp(String.raw `^(?:class(?:es)? )?(\p{L}+)(?: \(?(?:${LEVEL_WORD}\)? ?)?(\d+)\)?)?$`, 'iu');
const LEVEL_AND_CLASS = new RegExp(String.raw `^${LEVEL_WORD} ?(\d+) (\p{L}+)$`, 'iu');
const LEVELS = /^(?:level|lvl) (\d+(?: ?\/ ?\d+)*)$/i;
/** Rewrites the ways that paper sheets put things as the plain entries that mean the same. */
export function plainEntries(entries, book) {
    const plain = withEachPws(entries, book).flatMap(plainClasses);
    return withLevelsGiven(plain.map((entry) => withoutReminder(entry, book)));
}
/** "PWS: Medium, Polearm" and "PWS Medium and Polearm" */
function withEachPws(entries, book) {
    const skills = skillsIn(book);
    let isInList = false;
    return entries.flatMap((entry) => {
        const skill = skills.exact(entry);
        const pws = PWS.exec(entry)?.[1] ?? (isInList && skill && isWeaponSkill(skill) ? entry : undefined);
        isInList = pws !== undefined;
        if (!pws)
            return entry;
        const names = skills.exact(pws) || /^homebrew /i.test(pws) ? [pws] : pws.split(/ and | ?[&/+] ?/i);
        return names.map((name) => `PWS ${name}`);
    });
}
/** "Class: Warrior (level 5)", "Level 5 Warrior" and "Class: Warrior/Rogue" */
function plainClasses(entry) {
    const plain = entry.split(/ ?[/&] ?| and /i).map((part) => {
        const [, levels, after] = LEVEL_AND_CLASS.exec(part) ?? [];
        const [, name = '', ownLevels = ''] = CLASS.exec(after ? `${after} ${levels}` : part) ?? [];
        return classes.exact(name) ? `${name} ${ownLevels}`.trim() : '';
    });
    return plain.includes('') ? [entry.replace(/^class (?=le?ve?l )/i, '')] : plain;
}
/** "Stealth (DEX) 3", "Stealth 3 (Adept)", and the dice that follow from the number, as in "Stealth 3 (3d10+2)". */
function withoutReminder(typed, book) {
    const entry = typed.replace(/(?<= (\d+)) \(\1d10(?: ?\+ ?[\d.]+)?\)$/, '');
    const [, name = '', word = '', number = ''] = /^(.+?) ?\((\p{L}+)\)( ?\d.*)?$/u.exec(entry) ?? [];
    const isReminder = /\d/.test(name + number) &&
        (abilities.exact(word) || PROFICIENCY_TITLES.includes(word)) &&
        !skillsIn(book).exact(`${name} ${word}`);
    return isReminder ? name + number : entry;
}
/** "Class: Warrior, Level: 5" and "Class: Warrior/Rogue, Level: 3/2", where there is a level for each class. */
function withLevelsGiven(entries) {
    const stated = entries.find((entry) => LEVELS.test(entry));
    const levels = stated?.match(/\d+/g) ?? [];
    const taken = entries.filter((entry) => classes.exact(entry.replace(/ ?\d+$/, '')));
    if (taken.length !== levels.length || taken.some((entry) => /\d/.test(entry)))
        return [...entries];
    return entries.flatMap((entry) => {
        if (entry === stated)
            return [];
        return taken.includes(entry) ? `${entry} ${levels[taken.indexOf(entry)]}` : entry;
    });
}
