import type { Rulebook } from '../../rules/game.ts';
import { abilities, PROFICIENCY_TITLES } from './catalog.ts';
import { isWeaponSkill, skillsIn } from './subjects.ts';
import { classes } from './vocabulary.ts';

const PWS = /^(?:pws|proficient weapon skills?) (.+)/i;
const CLASS = /^(?:class(?:es)? )?(\p{L}+)(?: \(?(?:(?:level|lvl)\)? )?(\d+)\)?)?$/iu;
const LEVEL = /^(?:level|lvl) (\d+)$/i;

/** Rewrites the ways that paper sheets put things as the plain entries that mean the same. */
export function plainEntries(entries: readonly string[], book: Rulebook): string[] {
  const skills = skillsIn(book);
  let isInPwsList = false;

  const plain = entries.flatMap((typed) => {
    // "Class: Warrior" and "Warrior, level 5"
    const [, className = '', classLevels = ''] = CLASS.exec(typed) ?? [];
    const entry = classes.exact(className)
      ? `${className} ${classLevels}`.trim()
      : typed.replace(/^class (?=le?ve?l )/i, '');
    // "PWS: Medium, Polearm" and "PWS Medium and Polearm"
    const skill = skills.exact(entry);
    const pws = PWS.exec(entry)?.[1] ?? (isInPwsList && skill && isWeaponSkill(skill) ? entry : undefined);
    isInPwsList = pws !== undefined;
    if (pws) {
      return (skills.exact(pws) || /^homebrew /i.test(pws) ? [pws] : pws.split(/ and | ?[&/+] ?/i)).map(
        (name) => `PWS ${name}`,
      );
    }
    // "Level 5 Warrior"
    const [, levels, after = ''] = /^(?:level|lvl) (\d+) (\p{L}+)$/iu.exec(entry) ?? [];
    if (classes.exact(after)) return `${after} ${levels}`;
    // "Stealth (DEX) 3" and "Stealth 3 (DEX)"
    const [, name = '', ability = '', number = ''] = /^(.+?) ?\((\p{L}+)\)( ?\d.*)?$/u.exec(entry) ?? [];
    const isReminder =
      /\d/.test(name + number) &&
      (abilities.exact(ability) || PROFICIENCY_TITLES.includes(ability)) &&
      !skills.exact(`${name} ${ability}`);
    return isReminder ? name + number : entry;
  });

  // "Class: Warrior, Level: 5"
  const level = plain.map((entry) => LEVEL.exec(entry)?.[1]).find(Boolean);
  const [only, another] = plain.filter((entry) => classes.exact(entry.replace(/ ?\d+$/, '')));
  return plain.map((entry) =>
    level && entry === only && !another && classes.exact(entry) ? `${entry} ${level}` : entry,
  );
}
