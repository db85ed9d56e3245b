import type { Advanced, Offer, Purchase } from '../../rules/advancement.ts';
import type { Advancement, Rulebook } from '../../rules/game.ts';
import { code, counted } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import { choiceOffers, choose, elemancyAbilities, mayChooseElemancy } from './choices.ts';
import { level, levelOffers } from './levels.ts';
import { freePwsSlots, SKILL_CAP, type Stats, skillCap, trainedProficiency } from './stats.ts';
import { type IronSubject, isBought, skillsIn } from './subjects.ts';

const backgroundPool = ({ type }: IronSubject) => (type === 'tool' ? 'toolPoints' : 'actionPoints');

function raiseSkill(
  stats: Stats,
  { skill: typed, points, cost, exception, buyer }: Purchase,
  book: Rulebook,
): Advanced<Stats> {
  const skill = skillsIn(book).find(typed);
  if (!isBought(skill)) {
    const isScore = skill.type === 'ability' || skill.type === 'save';
    refuse(
      'against-rules',
      `SP raise only Action and Tool Skills. ${isScore ? `Abilities change with ${code('/character set')}` : `A Weapon Skill rises with level, once chosen with ${code('/advance expertise')}`}.`,
    );
  }
  const problems = new Problems();
  const to = trainedProficiency(stats, skill) + points;
  if (exception && buyer !== 'gm') problems.add('not-gm', 'Only a GM can record an exception.');
  const exceptions =
    exception && to > skillCap(stats, skill.id) ? [...new Set([...stats.exceptions, skill.id])] : stats.exceptions;
  const cap = skillCap({ ...stats, exceptions }, skill.id);
  if (to > cap) {
    const lift = cap === SKILL_CAP ? ` 6 needs an exception: a GM can run this with ${code('exception:True')}.` : '';
    problems.add('against-rules', `${skill.name} stops at ${cap}, and this would make it ${to}.${lift}`);
  }
  if (cost !== undefined && cost !== points)
    problems.add('against-rules', `A point always costs 1 SP. Leave ${code('cost')} out.`);
  const pool = backgroundPool(skill);
  const fromBackground = Math.min(points, stats[pool]);
  if (points - fromBackground > stats.sp) {
    problems.add(
      'against-rules',
      `That takes ${points} SP, with only ${stats.sp + stats[pool]} to spend. Each level brings 1, and a GM can give more with ${code('/award')}.`,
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

function skillOffers(stats: Stats, book: Rulebook): Offer[] {
  return skillsIn(book).all.flatMap((skill) => {
    if (!isBought(skill)) return [];
    const from = trainedProficiency(stats, skill);
    const price = stats[backgroundPool(skill)] > 0 ? '1 Background point' : stats.sp > 0 && '1 SP';
    if (!price || from >= skillCap(stats, skill.id)) return [];
    return { id: skill.id, name: skill.name, label: `${skill.name} ${from} → ${from + 1} · ${price}` };
  });
}

function pending(stats: Stats): string[] {
  const slots = stats.creature ? 0 : freePwsSlots(stats);
  return [
    stats.sp > 0 && `${stats.sp} SP`,
    stats.actionPoints > 0 && `${counted(stats.actionPoints, 'Background point')} for Action Skills`,
    stats.toolPoints > 0 && `${counted(stats.toolPoints, 'Background point')} for Tool Skills`,
    stats.classes.length === 0 && !stats.creature && 'A first class, by levelling up',
    slots > 0 && counted(slots, 'Proficient Weapon Skill'),
    mayChooseElemancy(stats) && "Elemancy's ability",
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
