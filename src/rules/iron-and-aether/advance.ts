import type { Advancement, Offer, Purchase, Rulebook, Step } from '../game.ts';
import { choicesOf } from '../names.ts';
import { code, counted } from '../prose.ts';
import { Problems, Question, refuse } from '../refusal.ts';
import { pwsAllowance } from './bounds.ts';
import { ABILITIES, ELEMANCY_ABILITIES } from './catalog.ts';
import { level, levelOffers } from './levels.ts';
import {
  proficiencyAtLevel,
  pwsSlots,
  SKILL_CAP,
  type Stats,
  skillCap,
  totalLevel,
  trainedProficiency,
  weaponProficiency,
} from './stats.ts';
import { ELEMANCY, type IronSubject, isBought, isWeaponSkill, skillsIn } from './subjects.ts';
import { findElemancyAbility } from './vocabulary.ts';

const backgroundPool = ({ type }: IronSubject) => (type === 'tool' ? 'toolPoints' : 'actionPoints');

function raiseSkill(
  stats: Stats,
  { skill: typed, points, cost, exception, buyer }: Purchase,
  book: Rulebook,
): Step<Stats> {
  const skill = skillsIn(book).find(typed);
  if (!isBought(skill)) {
    const isScore = skill.type === 'ability' || skill.type === 'save';
    refuse(
      `SP raise only Action and Tool Skills. ${isScore ? `Abilities change with ${code('/character set')}` : `A Weapon Skill rises with level, once chosen with ${code('/advance expertise')}`}.`,
    );
  }
  const problems = new Problems();
  const to = trainedProficiency(stats, skill) + points;
  if (exception && buyer !== 'gm') problems.add('Only a GM can record an exception.');
  const exceptions =
    exception && to > skillCap(stats, skill.id) ? [...new Set([...stats.exceptions, skill.id])] : stats.exceptions;
  const cap = skillCap({ ...stats, exceptions }, skill.id);
  if (to > cap) {
    const lift = cap === SKILL_CAP ? ` 6 needs an exception: a GM can run this with ${code('exception:True')}.` : '';
    problems.add(`${skill.name} stops at ${cap}, and this would make it ${to}.${lift}`);
  }
  if (cost !== undefined && cost !== points) problems.add(`A point always costs 1 SP. Leave ${code('cost')} out.`);
  const pool = backgroundPool(skill);
  const fromBackground = Math.min(points, stats[pool]);
  if (points - fromBackground > stats.sp) {
    problems.add(
      `That takes ${points} SP, and there ${stats.sp + stats[pool] === 1 ? 'is' : 'are'} ${stats.sp + stats[pool]} to spend. Each level brings 1, and a GM can give more with ${code('/award')}.`,
    );
  }
  problems.refuseIfAny();
  const skills = { ...stats.skills, [skill.id]: to };
  if (skill.type === 'action' && to === 1) delete skills[skill.id];
  return {
    stats: {
      ...stats,
      exceptions,
      skills,
      [pool]: stats[pool] - fromBackground,
      sp: stats.sp - (points - fromBackground),
    },
  };
}

/** The choices made once: a Proficient Weapon Skill, or Elemancy's ability. */
function choose(stats: Stats, { skill: typed, statistic }: Purchase, book: Rulebook): Step<Stats> {
  const skill = skillsIn(book).find(typed);
  if (skill.id === ELEMANCY) return chooseElemancy(stats, statistic);
  if (!isWeaponSkill(skill)) {
    const category = skillsIn(book).get(skill.category ?? '');
    refuse(
      category
        ? `${skill.name} is a ${category.name} weapon. Choose ${category.name}.`
        : `Here this chooses a Proficient Weapon Skill, and ${skill.name} is not a Weapon Skill. Raise skills with ${code('/advance skill')}.`,
    );
  }
  if (stats.pws.includes(skill.id)) refuse(`${skill.name} is already a Proficient Weapon Skill. It rises with level.`);
  if (stats.pws.length >= pwsSlots(stats))
    refuse(`${pwsAllowance(stats)}, chosen once. A mistake can be corrected with ${code('/character edit')}.`);
  const notes = [`${skill.name} is now ${proficiencyAtLevel(totalLevel(stats))}, and rises at levels 5, 9, 13 and 17.`];
  return { stats: { ...stats, pws: [...stats.pws, skill.id] }, notes };
}

const elemancyAbilities = ABILITIES.filter(({ id }) => ELEMANCY_ABILITIES.some((each) => each === id));
const mayChooseElemancy = (stats: Stats): boolean => stats.elemancy === null && weaponProficiency(stats, ELEMANCY) > 0;

function chooseElemancy(stats: Stats, typed: string | undefined): Step<Stats> {
  if (stats.elemancy) refuse(`Elemancy's ability is chosen once, and it is ${stats.elemancy.toUpperCase()}.`);
  if (!mayChooseElemancy(stats))
    refuse(`Elemancy takes an Elemancer level: ${code('/advance level class:Elemancer')}.`);
  if (!typed)
    throw new Question('statistic', 'Which ability powers Elemancy? It is chosen once.', choicesOf(elemancyAbilities));
  return { stats: { ...stats, elemancy: findElemancyAbility(typed) }, notes: [] };
}

function skillOffers(stats: Stats, book: Rulebook): Offer[] {
  return skillsIn(book).all.flatMap((skill) => {
    if (!isBought(skill)) return [];
    const from = trainedProficiency(stats, skill);
    const price = stats[backgroundPool(skill)] > 0 ? '1 Background point' : stats.sp > 0 && '1 SP';
    if (!price || from >= skillCap(stats, skill.id)) return [];
    return { id: skill.id, name: skill.name, label: `${skill.name} ${from} → ${from + 1} · ${price}` };
  });
}

function choiceOffers(stats: Stats, book: Rulebook): Offer[] {
  const open =
    stats.pws.length < pwsSlots(stats)
      ? skillsIn(book).all.filter((skill) => isWeaponSkill(skill) && !stats.pws.includes(skill.id))
      : [];
  const proficiency = proficiencyAtLevel(totalLevel(stats));
  return [
    ...(mayChooseElemancy(stats) ? [{ id: ELEMANCY, name: 'Elemancy', label: 'Elemancy · choose its ability' }] : []),
    ...open.map(({ id, name }) => ({ id, name, label: `${name} 1 → ${proficiency} · Proficient Weapon Skill` })),
  ];
}

function pending(stats: Stats): string[] {
  const points = [
    stats.sp > 0 && `${stats.sp} SP`,
    stats.actionPoints > 0 && `${counted(stats.actionPoints, 'Background point')} for Action Skills`,
    stats.toolPoints > 0 && `${counted(stats.toolPoints, 'Background point')} for Tool Skills`,
  ].filter(Boolean);
  const slots = stats.creature ? 0 : pwsSlots(stats) - stats.pws.length;
  return [
    points.length > 0 && `${points.join(', ')}: ${code('/advance skill')}`,
    stats.classes.length === 0 && !stats.creature && `A first class: ${code('/advance level')}`,
    slots > 0 && `${counted(slots, 'Proficient Weapon Skill')}: ${code('/advance expertise')}`,
    mayChooseElemancy(stats) && `Elemancy's ability: ${code('/advance expertise skill:Elemancy')}`,
  ].filter((line) => line !== false);
}

export const advancement: Advancement<Stats> = {
  award: (stats, amount) => ({ ...stats, sp: stats.sp + amount }),
  level,
  levelOffers,
  skill: raiseSkill,
  skillOffers,
  expertise: choose,
  expertiseOffers: choiceOffers,
  statisticOffers: (stats) =>
    elemancyAbilities.map(({ id, name }) => ({ id, name, label: `${name} · ${stats.abilities[id]}` })),
  pending,
};
