import type { Advanced, Offer, Purchase } from '../../rules/advancement.ts';
import type { Rulebook } from '../../rules/game.ts';
import { choicesOf } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { Question, refuse } from '../../text/refusal.ts';
import { pwsAllowance } from './bounds.ts';
import { ABILITIES, ELEMANCY_ABILITIES } from './catalog.ts';
import { findElemancyAbility } from './fields.ts';
import {
  freePwsSlots,
  proficiencyAtLevel,
  type Stats,
  totalLevel,
  unchosenWeaponSkills,
  weaponProficiency,
} from './stats.ts';
import { ELEMANCY, isWeaponSkill, skillsIn } from './subjects.ts';

/** The choices made once: a Proficient Weapon Skill, or Elemancy's ability. */
export function choose(stats: Stats, { skill: typed, statistic }: Purchase, book: Rulebook): Advanced<Stats> {
  const skill = skillsIn(book).find(typed);
  if (skill.id === ELEMANCY) return chooseElemancy(stats, statistic);
  if (!isWeaponSkill(skill)) {
    const category = skillsIn(book).get(skill.category ?? '');
    refuse(
      'against-rules',
      category
        ? `${skill.name} is a ${category.name} weapon. Choose ${category.name}.`
        : `Here this chooses a Proficient Weapon Skill, and ${skill.name} is not a Weapon Skill. Raise skills with ${code('/advance skill')}.`,
    );
  }
  if (stats.pws.includes(skill.id))
    refuse('nothing-to-do', `${skill.name} is already a Proficient Weapon Skill. It rises with level.`);
  if (freePwsSlots(stats) <= 0) {
    refuse(
      'against-rules',
      `${pwsAllowance(stats)}, chosen once. A mistake can be corrected with ${code('/character edit')}.`,
    );
  }
  const notes = [`${skill.name} is now ${proficiencyAtLevel(totalLevel(stats))}, and rises at levels 5, 9, 13 and 17.`];
  return { stats: { ...stats, pws: [...stats.pws, skill.id] }, notes };
}

export const elemancyAbilities = ABILITIES.filter(({ id }) => ELEMANCY_ABILITIES.some((each) => each === id));
export const mayChooseElemancy = (stats: Stats): boolean =>
  stats.elemancy === null && weaponProficiency(stats, ELEMANCY) > 0;

function chooseElemancy(stats: Stats, typed: string | undefined): Advanced<Stats> {
  if (stats.elemancy)
    refuse('against-rules', `Elemancy's ability is chosen once, and it is ${stats.elemancy.toUpperCase()}.`);
  if (!mayChooseElemancy(stats)) {
    refuse('against-rules', `Elemancy takes an Elemancer level: ${code('/advance level class:Elemancer')}.`);
  }
  if (!typed) {
    throw new Question('statistic', 'Which ability powers Elemancy? It is chosen once.', choicesOf(elemancyAbilities));
  }
  return { stats: { ...stats, elemancy: findElemancyAbility(typed) }, notes: [] };
}

export function choiceOffers(stats: Stats, book: Rulebook): Offer[] {
  const open = freePwsSlots(stats) > 0 ? unchosenWeaponSkills(stats, book) : [];
  const proficiency = proficiencyAtLevel(totalLevel(stats));
  return [
    ...(mayChooseElemancy(stats) ? [{ id: ELEMANCY, name: 'Elemancy', label: 'Elemancy · choose its ability' }] : []),
    ...open.map(({ id, name }) => ({ id, name, label: `${name} 1 → ${proficiency} · Proficient Weapon Skill` })),
  ];
}
