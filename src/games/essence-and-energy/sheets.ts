import { scoresText } from '../../rules/building/numbers.ts';
import type { Rulebook, SheetRules } from '../../rules/game.ts';
import { sumOf } from '../../rules/plan.ts';
import { nameIn, TOO_MANY_SKILLS } from '../../rules/sheet/entries.ts';
import type { About, Entry, Section } from '../../rules/sheet/shown.ts';
import type { Subject } from '../../rules/subjects.ts';
import { LIMITS } from '../../text/limits.ts';
import { groupedBy } from '../../text/lists.ts';
import { own } from '../../text/names.ts';
import { boundsProblem } from '../../text/numbers.ts';
import { capitalised, code, counted, quote } from '../../text/prose.ts';
import type { Problem } from '../../text/refusal.ts';
import { type Skill, skillsIn, statistics } from './catalog.ts';
import { ARMOR_DICE, fieldsIn } from './fields.ts';
import { read } from './read.ts';
import {
  blankStats,
  hasExpertise,
  MARTIAL_PICKS,
  MAX_LEVEL,
  pointCap,
  STARTING_PICKS,
  type Stats,
  statisticOf,
  statsSchema,
  type Training,
  totalParts,
  trainingIn,
  USUAL_DEFENCE,
  withArmorDice,
} from './stats.ts';

const trainingText = ({ statistic, points }: Training): string =>
  `${statistic ? `(${capitalised(statistic)}) ` : ''}${points}`;

/** Whether this could be entered today, as opposed to being left over from other statistics or another catalog. */
function isCurrent(stats: Stats, skill: Skill, trained: Training): boolean {
  const { statistic, points } = trained;
  const fits =
    skill.statistics.length > 1 ? statistic !== null && skill.statistics.includes(statistic) : statistic === null;
  return fits && points <= pointCap(stats, statisticOf(skill, trained)) && (points > 0 || skill.section !== 'instinct');
}

const points = (name: string): About => ({ kind: 'points', name, plural: `${name}s` });

function write(stats: Stats, book: Rulebook, withSkills = true): Entry[] {
  const skills = skillsIn(book);
  const dormant = Object.entries(withSkills ? stats.skills : {}).filter(([id]) => !skills.get(id));
  return [
    { name: 'Level', value: stats.level, about: { kind: 'level' } },
    ...statistics.all.map(({ id, name }) => ({ name, value: stats.statistics[id] })),
    ...(withSkills ? skills.all : []).map((skill): Entry => {
      const trained = own(stats.skills, skill.id);
      const { id: skillId, name } = skill;
      const about: About = { kind: 'skill', skillId, value: trained?.points ?? 0 };
      if (!trained) {
        const isAbsent = skill.section !== 'instinct';
        return { name, value: isAbsent ? 'untrained' : '0', usual: true, about: { ...about, isAbsent } };
      }
      return {
        name,
        value: trainingText(trained) + (isCurrent(stats, skill, trained) ? '' : ' kept'),
        about: { ...about, name: trained.statistic ? `${name} (${capitalised(trained.statistic)})` : name },
      };
    }),
    ...dormant.map(([id, trained]) => ({ name: nameIn(skills, id), value: trainingText(trained) })),
    { name: 'Defends with', value: nameIn(skills, stats.defence ?? USUAL_DEFENCE), usual: !stats.defence },
    ...(stats.armorDice ? [{ name: ARMOR_DICE.name, value: stats.armorDice }] : []),
    { name: 'Reduction', value: stats.reduction ?? 0, usual: !stats.reduction },
    { name: 'Talents', value: stats.talents, usual: stats.talents === 0, about: points('talent') },
    // A sheet without expertise would be read back with the starting picks, unless it spells out that none are left.
    { name: 'Picks', value: stats.picks, usual: stats.picks === 0 && hasExpertise(stats, book), about: points('pick') },
    {
      name: 'Combat Picks',
      value: stats.combatPicks,
      usual: stats.picks + stats.combatPicks === 0,
      about: points('combat pick'),
    },
  ];
}

const SIMPLE_DICE = /^[1-9]?d[1-9]\d?([-+]\d{1,2})?$/;

const notArmorDice = (typed: string): Problem => ({
  code: 'invalid',
  about: `armor dice ${typed}`,
  text: `Armor dice look like ${code('Armor Dice 2d4+2')}, and ${quote(typed)} does not.`,
});

function problems(stats: Stats, book: Rulebook, withSkills = true): Problem[] {
  const skills = Object.entries(withSkills ? stats.skills : {});
  return [
    ...boundsProblem('Level', stats.level, { min: 1, max: MAX_LEVEL }),
    ...statistics.all.flatMap(({ id, name }) => boundsProblem(name, stats.statistics[id], { min: 0, max: 10 })),
    ...skills.flatMap(([id, { points }]) => boundsProblem(nameIn(skillsIn(book), id), points, { min: 0, max: 10 })),
    ...(stats.armorDice === undefined || SIMPLE_DICE.test(stats.armorDice) ? [] : [notArmorDice(stats.armorDice)]),
    ...boundsProblem('Reduction', stats.reduction ?? 0, { min: 0, max: LIMITS.bonus, step: 0.5 }),
    ...boundsProblem('Talents', stats.talents, { min: 0, max: LIMITS.amount }),
    ...boundsProblem('Picks', stats.picks, { min: 0, max: STARTING_PICKS }),
    ...boundsProblem('Combat Picks', stats.combatPicks, { min: 0, max: MARTIAL_PICKS }),
    ...(skills.length > LIMITS.skillsPerSheet ? [TOO_MANY_SKILLS] : []),
  ];
}

/** Dropping the skill counts too, or it could be taken again with another statistic. */
function gmOnly(before: Stats, after: Stats, book: Rulebook): string[] {
  return Object.entries(before.skills).flatMap(([id, { statistic }]) => {
    const [skill, now] = [skillsIn(book).get(id), own(after.skills, id)];
    if (!statistic || (now && (skill ? statisticOf(skill, now) : now.statistic) === statistic)) return [];
    return [
      `${nameIn(skillsIn(book), id)} was taken with ${capitalised(statistic)}, and that choice stays. Only a GM can correct it.`,
    ];
  });
}

function describe(stats: Stats, book: Rulebook, roll: (subject: Subject) => string): Section[] {
  const skills = skillsIn(book);
  const lines = (test: (skill: Skill) => boolean): string[] =>
    skills.all.filter(test).map((skill) => {
      const trained = trainingIn(stats, skill);
      const statistic = statisticOf(skill, trained);
      const points = trained ? ` + 1 + ${trained.points} of ${counted(pointCap(stats, statistic), 'point')}` : '';
      return `${skill.name} · ${roll(skill)} (½ ${capitalised(statistic)}${points})`;
    });
  const untrained = groupedBy(
    skills.all.filter((skill) => !trainingIn(stats, skill)),
    (skill) => `${capitalised(statisticOf(skill))} · ${roll(skill)}`,
  );
  const dormant = Object.entries(stats.skills).filter(([id]) => !skills.get(id));
  const defence = skills.get(stats.defence ?? USUAL_DEFENCE);
  const defenceLines = [
    ...(defence ? [`Defends with ${defence.name} · ${roll(withArmorDice(stats, defence))}`] : []),
    ...(stats.reduction ? [`Reduction ${stats.reduction}`] : []),
  ];
  const always = (title: string, shown: string[]): Section => ({ title, lines: shown, brief: shown });
  return [
    always('Statistics', [statistics.all.map(({ id, name }) => `${name} ${stats.statistics[id]}`).join(', ')]),
    always(
      'Expertise',
      lines((skill) => skill.section !== 'instinct' && Boolean(trainingIn(stats, skill))),
    ),
    always(
      'Instincts',
      lines((skill) => skill.section === 'instinct'),
    ),
    {
      title: 'Defence',
      lines: defenceLines,
      brief: stats.defence || stats.reduction || stats.armorDice ? defenceLines : [],
    },
    {
      title: 'Untrained (half the statistic - 1, at least 0)',
      lines: [...untrained].map(([key, some]) => `${key}: ${some.map(({ name }) => name).join(', ')}`).sort(),
    },
    {
      title: 'Homebrew not in use here',
      lines: dormant.map(([id, trained]) => `${capitalised(id)} ${trainingText(trained)}`),
    },
  ];
}

function value(stats: Stats, name: string, book: Rulebook): number | undefined {
  const key = name.toLowerCase();
  if (key === 'level' || key === 'talents') return stats[key];
  const statistic = statistics.exact(name);
  if (statistic) return stats.statistics[statistic.id];
  const skill = skillsIn(book).exact(name);
  return skill && sumOf(totalParts(stats, skill, book));
}

export const sheets: SheetRules<Stats> = {
  schema: statsSchema,
  fields: fieldsIn,
  blank: blankStats,
  read,
  haveSameSkills: (a, b) => a.skills === b.skills && a.statistics === b.statistics && a.level === b.level,
  write,
  problems,
  gmOnly,
  describe,
  value,
  keyNumbers: (stats) => [scoresText(statistics.all, stats.statistics)],
  headline: ({ level }) => `Level ${level}`,
  highlights(stats, subjects) {
    const worth = (skill: Skill): number => {
      const trained = trainingIn(stats, skill);
      return stats.statistics[statisticOf(skill, trained)] / 2 + (trained?.points ?? 0);
    };
    return (subjects as Skill[]).filter(({ id }) => own(stats.skills, id)).sort((a, b) => worth(b) - worth(a));
  },
};
