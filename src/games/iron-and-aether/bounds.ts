import type { Rulebook } from '../../rules/game.ts';
import { nameIn, TOO_MANY_SKILLS } from '../../rules/sheet/entries.ts';
import { LIMITS } from '../../text/limits.ts';
import { own } from '../../text/names.ts';
import { boundsProblem } from '../../text/numbers.ts';
import { capitalised, code, counted } from '../../text/prose.ts';
import type { Problem } from '../../text/refusal.ts';
import { ABILITIES, SIZES, WEAPON_SKILLS } from './catalog.ts';
import { BUDGETS, DEFENCES } from './fields.ts';
import { freePwsSlots, MAX_LEVEL, pwsSlots, SKILL_CAP, type Stats, skillCap, totalLevel } from './stats.ts';
import { type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';

const LEVELS = { min: 1, max: MAX_LEVEL };
const AMOUNT = { min: 0, max: LIMITS.amount };

const broken = (about: string, text: string): Problem => ({ code: 'against-rules', about, text });

export const haveSameSkills = (a: Stats, b: Stats): boolean =>
  a.skills === b.skills && a.exceptions === b.exceptions && a.creature === b.creature;

export function problems(stats: Stats, book: Rulebook, withSkills = true): Problem[] {
  const [whose, max] = stats.creature ? ['', 10] : ["A Sentient's ", 6];
  return [
    ...ABILITIES.flatMap(({ id, name }) =>
      boundsProblem(whose + name, stats.abilities[id], { min: 0, max, step: 0.5 }),
    ),
    ...stats.classes.flatMap(({ id, levels }) => boundsProblem(capitalised(id), levels, LEVELS)),
    ...(stats.classes.length > 1 ? boundsProblem('The total level', totalLevel(stats), LEVELS) : []),
    ...Object.entries(withSkills ? stats.skills : {}).flatMap(([id, value]) =>
      skillProblems(stats, id, value, skillsIn(book).get(id)),
    ),
    ...choiceProblems(stats, book),
    ...sizeProblems(stats),
    ...BUDGETS.flatMap(({ name, key }) => boundsProblem(name, stats[key], AMOUNT)),
    ...DEFENCES.flatMap(({ name, key }) => boundsProblem(name, stats[key] ?? 0, { ...AMOUNT, step: 0.25 })),
  ];
}

function sizeProblems({ size, def, radef }: Stats): Problem[] {
  if (SIZES[size] || (def !== null && radef !== null)) return [];
  const text = `Defence follows from the sizes Small, Medium and Big. For ${capitalised(size)}, enter ${code('DEF')} and ${code('RaDEF')} too.`;
  return [broken(`size ${size}`, text)];
}

function skillProblems(stats: Stats, id: string, value: number, skill: IronSubject | undefined): Problem[] {
  if (!skill) return boundsProblem(`Homebrew ${id}`, value, { min: 0, max: 10 });
  if (!isBought(skill) && !stats.creature) {
    return [
      broken(
        `skill ${id}`,
        `${skill.name} can only be entered for a ${code('Creature')}. A Sentient's comes from PWS and level.`,
      ),
    ];
  }
  const max = skillCap(stats, id);
  const hint = value > max && max === SKILL_CAP ? ' A GM can allow 6 as an exception.' : '';
  return boundsProblem(skill.name, value, { min: 0, max }).map((problem) => ({
    ...problem,
    text: problem.text + hint,
  }));
}

function choiceProblems(stats: Stats, book: Rulebook): Problem[] {
  const { pws, uses, exceptions, classes, skills } = stats;
  // An id that this catalog lacks is homebrew from elsewhere, and is left alone.
  const known = (ids: readonly string[]): IronSubject[] => ids.flatMap((id) => skillsIn(book).get(id) ?? []);
  const found: Problem[] = [];
  for (const skill of known([...pws, ...Object.values(uses)])) {
    if (!isWeaponSkill(skill)) {
      found.push(
        broken(
          `weapon skill ${skill.id}`,
          `${skill.name} is not a Weapon Skill. Those are ${WEAPON_SKILLS.join(', ')} and each Exotic weapon.`,
        ),
      );
    }
  }
  for (const skill of known(exceptions)) {
    if (!isBought(skill))
      found.push(
        broken(`exception ${skill.id}`, `An exception is for an Action or Tool Skill, and ${skill.name} is neither.`),
      );
  }
  if (freePwsSlots(stats) < 0)
    found.push(broken(`pws ${pws.length}`, `${pwsAllowance(stats)}, and the sheet has ${pws.length}.`));
  const lists = [Object.keys(skills), Object.keys(uses), exceptions, pws, classes.map(({ id }) => id)];
  if (lists.some(({ length }) => length > LIMITS.skillsPerSheet)) {
    found.push(TOO_MANY_SKILLS);
  }
  if (lists.some((ids) => new Set(ids).size < ids.length))
    found.push(broken('repeats', 'A class, PWS or exception is listed twice.'));
  return found;
}

export function pwsAllowance(stats: Stats): string {
  const [first] = stats.classes;
  const who = first ? `A character who started as ${capitalised(first.id)}` : 'A character with no class yet';
  const slots = pwsSlots(stats);
  return `${who} has ${slots === 0 ? 'no Proficient Weapon Skill' : counted(slots, 'Proficient Weapon Skill')}`;
}

/** Whatever lifts a skill past its cap. A dormant skill is held to it too, since its homebrew may come back. */
export function gmOnly(before: Stats, after: Stats, book: Rulebook): string[] {
  if (after.creature && !before.creature) {
    return [`${code('Creature')} lifts a sheet's limits to 10, so at a table only a GM can enter it.`];
  }
  const skills = skillsIn(book);
  const excepted = after.exceptions.filter((id) => !before.exceptions.includes(id));
  const dormant = Object.entries(after.skills).flatMap(([id, value]) =>
    !skills.get(id) && value > Math.max(skillCap(after, id), own(before.skills, id) ?? 0) ? id : [],
  );
  return [...new Set([...excepted, ...dormant])]
    .map((id) => nameIn(skills, id))
    .map(
      (name) =>
        `${name} stops at ${SKILL_CAP}. 6 needs an exception, which a GM records with ${code(`/character set sheet:Exception ${name}`)}.`,
    );
}
