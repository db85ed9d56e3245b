import { z } from 'zod';
import type { Rulebook } from '../../rules/game.ts';
import { isId } from '../../rules/sheet/entries.ts';
import type { Modifier } from '../../rules/subjects.ts';
import { own } from '../../text/names.ts';
import {
  ABILITY_IDS,
  type Ability,
  CLASS_IDS,
  type ClassId,
  ELEMANCY_ABILITIES,
  PROFICIENCY_TITLES,
  SIZE_IDS,
  SIZES,
} from './catalog.ts';
import { ELEMANCY, type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';

const id = z.string().refine(isId);

export const statsSchema = z.strictObject({
  abilities: z.record(z.enum(ABILITY_IDS), z.number()),
  /** The first class comes first. */
  classes: z.array(z.strictObject({ id: z.enum(CLASS_IDS), levels: z.number() })),
  creature: z.boolean(),
  /** Proficiencies that differ from their starting value. */
  skills: z.record(id, z.number()),
  pws: z.array(id),
  /** Skills that a GM allows to reach 6. */
  exceptions: z.array(id),
  elemancy: z.enum(ELEMANCY_ABILITIES).nullable(),
  /** The Weapon Skill that each Mechanical weapon uses. */
  uses: z.record(id, id),
  sp: z.number(),
  actionPoints: z.number(),
  toolPoints: z.number(),
  size: z.enum(SIZE_IDS),
  baseArmor: z.number(),
  armor: z.number(),
  heavyArmor: z.boolean(),
  /** Entered directly, as a stat block gives them. */
  def: z.number().nullable(),
  radef: z.number().nullable(),
});

export type Stats = z.infer<typeof statsSchema>;

export const MAX_LEVEL = 20;
export const SKILL_CAP = 5;
/** What a Background gives to spend. */
export const [ACTION_POINTS, TOOL_POINTS] = [6, 2];

export const blankStats = (): Stats => ({
  abilities: { str: 2, con: 2, agi: 2, dex: 2, int: 2, wis: 2, cha: 2 },
  classes: [],
  creature: false,
  skills: {},
  pws: [],
  exceptions: [],
  elemancy: null,
  uses: {},
  sp: 0,
  actionPoints: 0,
  toolPoints: 0,
  size: 'medium',
  baseArmor: 1,
  armor: 0,
  heavyArmor: false,
  def: null,
  radef: null,
});

/** A character whose class has not been entered counts as level 1. */
export const totalLevel = ({ classes }: Stats): number =>
  Math.max(
    1,
    classes.reduce((sum, { levels }) => sum + levels, 0),
  );

export const levelsIn = ({ classes }: Stats, classId: ClassId): number =>
  classes.find(({ id }) => id === classId)?.levels ?? 0;

/** The Proficient Weapon Skill table: 2 at level 1, and one more at 5, 9, 13 and 17. */
export const proficiencyAtLevel = (level: number): number => 2 + Math.floor((level - 1) / 4);

export function pwsSlots({ classes }: Stats): number {
  const first = classes[0]?.id;
  return first === 'warrior' ? 2 : first === 'elemancer' ? 0 : 1;
}

export const freePwsSlots = (stats: Stats): number => pwsSlots(stats) - stats.pws.length;

export const unchosenWeaponSkills = ({ pws }: Stats, book: Rulebook): IronSubject[] =>
  skillsIn(book).all.filter((skill) => isWeaponSkill(skill) && !pws.includes(skill.id));

export function startingProficiency({ id, type }: IronSubject): number {
  return type === 'tool' || id === ELEMANCY ? 0 : 1;
}

export function trainedProficiency(stats: Stats, skill: IronSubject): number {
  const entered = own(stats.skills, skill.id) ?? startingProficiency(skill);
  return skill.id === 'medicine kit' ? Math.max(entered, (stats.skills.medicine ?? 1) - 1) : entered;
}

/** 0 in Elemancy means that there is none. */
export function weaponProficiency(stats: Stats, skillId: string): number {
  const entered = stats.creature ? own(stats.skills, skillId) : undefined;
  if (entered !== undefined) return entered;
  if (skillId !== ELEMANCY) return stats.pws.includes(skillId) ? proficiencyAtLevel(totalLevel(stats)) : 1;
  const levels = levelsIn(stats, 'elemancer');
  return levels > 0 ? proficiencyAtLevel(levels) : 0;
}

/** The skill that a weapon is used with; unknown for a Mechanical weapon until its owner has said. */
export function weaponSkillOf(stats: Stats, { id, category }: IronSubject): string | undefined {
  if (category === 'mechanical') return own(stats.uses, id);
  return category === undefined || category === 'exotic' ? id : category;
}

export function proficiencyIn(stats: Stats, subject: IronSubject): number | undefined {
  if (isBought(subject)) return trainedProficiency(stats, subject);
  const skillId = weaponSkillOf(stats, subject);
  return skillId === undefined ? undefined : weaponProficiency(stats, skillId);
}

export const rankOf = (proficiency: number): string => PROFICIENCY_TITLES[proficiency] ?? 'Beyond Grandmaster';

export const proficiencyTitle = (proficiency: number): string => `${rankOf(proficiency)} (${proficiency})`;

export function skillCap(stats: Stats, skillId: string): number {
  if (stats.creature) return 10;
  return stats.exceptions.includes(skillId) ? SKILL_CAP + 1 : SKILL_CAP;
}

/** Whether any Action or Tool Skill has been entered. */
export function hasTrainedSkills(stats: Stats, book: Rulebook): boolean {
  return Object.keys(stats.skills).some((skillId) => {
    const skill = skillsIn(book).get(skillId);
    return !skill || isBought(skill);
  });
}

export function highestOf(stats: Stats, abilities: readonly Ability[]): Ability {
  return abilities.reduce((best, ability) => (stats.abilities[ability] > stats.abilities[best] ? ability : best));
}

export function saveScore(stats: Stats, { sides = [[], []] }: IronSubject): number {
  return (stats.abilities[highestOf(stats, sides[0])] + stats.abilities[highestOf(stats, sides[1])]) / 2;
}

export function dodge({ abilities, heavyArmor, size }: Stats): number {
  return Math.max(0, abilities.agi + (heavyArmor ? 0 : abilities.dex) + (SIZES[size]?.dodge ?? 0));
}

export function defence(stats: Stats, ranged: boolean): Modifier {
  const def = stats.def ?? stats.baseArmor + stats.armor + dodge(stats);
  return ranged
    ? { name: 'RaDEF', value: stats.radef ?? def + (SIZES[stats.size]?.ranged ?? 0) }
    : { name: 'DEF', value: def };
}
