import { z } from 'zod';
import type { Expression } from '../../dice/index.ts';
import { dice, halve, mapLeaves, parse } from '../../dice/index.ts';
import type { Rulebook } from '../../rules/game.ts';
import { settingOf } from '../../rules/house-rules.ts';
import { isId } from '../../rules/sheet/entries.ts';
import type { Modifier, RollDraft } from '../../rules/subjects.ts';
import { own } from '../../text/names.ts';
import { capitalised } from '../../text/prose.ts';
import { type Skill, STATISTIC_IDS, type Statistic, skillsIn } from './catalog.ts';
import { chaining, rounding } from './house-rules.ts';

/** `statistic` is null where there was no choice, so that the skill follows a GM's correction of the catalog. */
const training = z.strictObject({ statistic: z.enum(STATISTIC_IDS).nullable(), points: z.number() });

export const statsSchema = z.strictObject({
  level: z.number(),
  statistics: z.record(z.enum(STATISTIC_IDS), z.number()),
  /** Expertise, and instincts that have skill points. */
  skills: z.record(z.string().refine(isId), training),
  talents: z.number(),
  /** Starting picks left, and how many of them may be combat or channeling. */
  picks: z.number(),
  combatPicks: z.number(),
  /** The skill that meets attacks, where that is not the usual one. */
  defence: z.string().refine(isId).optional(),
  /** Rolled for defence in place of the d10. */
  armorDice: z.string().max(40).optional(),
  /** Taken off damage. Left out for none. */
  reduction: z.number().optional(),
});

export type Stats = z.infer<typeof statsSchema>;
export type Training = z.infer<typeof training>;

export const STARTING_PICKS = 7;
export const MARTIAL_PICKS = 3;
export const MAX_LEVEL = 100;
export const USUAL_DEFENCE = 'unarmored';

export const blankStats = (): Stats => ({
  level: 1,
  statistics: Object.fromEntries(STATISTIC_IDS.map((id) => [id, 2])) as Stats['statistics'],
  skills: {},
  talents: 0,
  picks: 0,
  combatPicks: 0,
});

/** Nothing for an untrained skill. */
export function trainingIn(stats: Stats, skill: Skill): Training | undefined {
  return own(stats.skills, skill.id) ?? (skill.section === 'instinct' ? { statistic: null, points: 0 } : undefined);
}

export const withTraining = (stats: Stats, { id }: Skill, trained: Training): Stats => ({
  ...stats,
  skills: { ...stats.skills, [id]: trained },
});

export const hasExpertise = (stats: Stats, book: Rulebook): boolean =>
  Object.keys(stats.skills).some((id) => skillsIn(book).get(id)?.section !== 'instinct');

export const statisticOf = (skill: Skill, trained?: Training): Statistic => trained?.statistic ?? skill.statistics[0];

export const pointCap = (stats: Stats, statistic: Statistic): number =>
  Math.min(stats.statistics[statistic], stats.level + 2);

export const halfOf = (stats: Stats, statistic: Statistic, book: Rulebook): number =>
  halve(stats.statistics[statistic], settingOf(rounding, book));

/** The parts of a skill's total, before effects. */
export function totalParts(stats: Stats, skill: Skill, book: Rulebook): Modifier[] {
  const trained = trainingIn(stats, skill);
  const statistic = statisticOf(skill, trained);
  const half = halfOf(stats, statistic, book);
  const name = `½ ${capitalised(statistic)}`;
  if (!trained) {
    return [
      { name, value: half },
      { name: 'Untrained', value: 0 - Math.min(1, half) },
    ];
  }
  const points = Math.min(trained.points, pointCap(stats, statistic));
  return [
    { name, value: half },
    { name: skill.section === 'instinct' ? 'Instinct' : 'Expertise', value: 1 },
    ...(trained.points > 0
      ? [{ name: points < trained.points ? `Points (${trained.points}, capped)` : 'Points', value: points }]
      : []),
  ];
}

/** Under the house rule, a die that shows its highest face is rolled again and added, five times at most. */
export function chained(expression: Expression, book: Rulebook): Expression {
  if (settingOf(chaining, book) === 'off') return expression;
  return mapLeaves(expression, (leaf) =>
    leaf.kind === 'dice' && leaf.sides > 1 && !leaf.modifiers && !leaf.fate
      ? { ...leaf, modifiers: [{ kind: 'explode', when: { operator: '=', value: leaf.sides }, limit: 5 }] }
      : leaf,
  );
}

export function plan(stats: Stats, skill: Skill, _adjustments: unknown, book: Rulebook): RollDraft {
  return {
    dice: chained(skill.inPlaceOfD10 ?? dice(1, 10), book),
    modifiers: totalParts(stats, skill, book),
    reasons: settingOf(chaining, book) === 'on' ? ['A 10 chains'] : [],
  };
}

export const withArmorDice = ({ armorDice }: Stats, skill: Skill): Skill =>
  armorDice ? { ...skill, inPlaceOfD10: parse(armorDice) } : skill;
