import type { Rulebook } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { boundsProblem } from '../numbers.ts';
import { capitalised, code, counted } from '../prose.ts';
import { nameIn } from '../sheet/entries.ts';
import { ABILITIES } from './catalog.ts';
import { AMOUNTS } from './read.ts';
import { MAX_LEVEL, pwsSlots, SKILL_CAP, type Stats, skillCap, totalLevel } from './stats.ts';
import { type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';

export function problems(stats: Stats, book: Rulebook): string[] {
  const skills = skillsIn(book);
  // An id that this catalog lacks is homebrew from elsewhere, and is left alone.
  const failing = (ids: readonly string[], test: (skill: IronSubject) => boolean): string[] =>
    ids.map((id) => skills.get(id)).flatMap((skill) => (skill && !test(skill) ? [skill.name] : []));
  const whose = stats.creature ? '' : "A Sentient's ";
  const lists = [Object.keys(stats.skills), Object.keys(stats.uses), stats.exceptions];

  return [
    ...ABILITIES.flatMap(({ id, name }) =>
      boundsProblem(whose + name, stats.abilities[id], { min: 0, max: stats.creature ? 10 : 6, step: 0.5 }),
    ),
    ...stats.classes.flatMap(({ id, levels }) => boundsProblem(capitalised(id), levels, { min: 1, max: MAX_LEVEL })),
    ...(stats.classes.length > 1
      ? boundsProblem('The total level', totalLevel(stats), { min: 1, max: MAX_LEVEL })
      : []),
    ...Object.entries(stats.skills).flatMap(([id, value]) => skillProblems(stats, id, value, skills.get(id))),
    ...failing([...stats.pws, ...Object.values(stats.uses)], isWeaponSkill).map(
      (name) =>
        `${name} is not a Weapon Skill. Those are Archery, Firearm, Large, Medium, Polearm, Small, Throwing, Unarmed and each Exotic weapon.`,
    ),
    ...failing(stats.exceptions, isBought).map(
      (name) => `An exception is for an Action or Tool Skill, and ${name} is neither.`,
    ),
    ...(stats.pws.length > pwsSlots(stats) ? [`${pwsAllowance(stats)}, and the sheet has ${stats.pws.length}.`] : []),
    ...AMOUNTS.flatMap(({ name, field, id }, index) =>
      id === 'heavy armor'
        ? []
        : boundsProblem(name, stats[field] ?? 0, { min: 0, max: LIMITS.amount, step: index < 3 ? 1 : 0.25 }),
    ),
    ...(lists.some(({ length }) => length > LIMITS.skillsPerSheet)
      ? [`A sheet holds ${LIMITS.skillsPerSheet} skills at most.`]
      : []),
    ...([stats.classes.map(({ id }) => id), stats.pws, stats.exceptions].some((ids) => new Set(ids).size < ids.length)
      ? ['A class, PWS or exception is listed twice.']
      : []),
  ];
}

function skillProblems(stats: Stats, id: string, value: number, skill: IronSubject | undefined): string[] {
  if (!skill) return boundsProblem(`Homebrew ${id}`, value, { min: 0, max: 10 });
  if (!isBought(skill) && !stats.creature)
    return [`${skill.name} can only be entered for a ${code('Creature')}. A Sentient's comes from PWS and level.`];
  const max = skillCap(stats, id);
  const hint = value > max && max === SKILL_CAP ? ' A GM can allow 6 as an exception.' : '';
  return boundsProblem(skill.name, value, { min: 0, max }).map((problem) => problem + hint);
}

export function pwsAllowance(stats: Stats): string {
  const first = stats.classes[0]?.id;
  const who = first ? `A character who started as ${capitalised(first)}` : 'A character with no class yet';
  return `${who} has ${pwsSlots(stats) === 0 ? 'no Proficient Weapon Skill' : counted(pwsSlots(stats), 'Proficient Weapon Skill')}`;
}

export function gmOnly(before: Stats, after: Stats, book: Rulebook): string[] {
  const added = after.exceptions
    .filter((id) => !before.exceptions.includes(id))
    .map((id) => nameIn(skillsIn(book), id));
  return added.map(
    (name) =>
      `${name} stops at ${SKILL_CAP}. 6 needs an exception, which a GM records with ${code(`/character set sheet:Exception ${name}`)}.`,
  );
}
