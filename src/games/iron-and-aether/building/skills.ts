import { buyInRounds } from '../../../rules/building/purchases.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { previewRoll } from '../../../rules/plan.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { counted } from '../../../text/prose.ts';
import { advancement } from '../advance.ts';
import type { Ability } from '../catalog.ts';
import { ELEMANCY_ABILITIES } from '../catalog.ts';
import { elemancyAbilities, mayChooseElemancy } from '../choices.ts';
import { freePwsSlots, highestOf, type Stats, skillCap, trainedProficiency, unchosenWeaponSkills } from '../stats.ts';
import type { IronSubject } from '../subjects.ts';
import { isBought, skillsIn, weaponsIn } from '../subjects.ts';

/** Points that a class, a Background or a Heritage places by itself. */
export function withFreePoints(stats: Stats, skillId: string, points: number, book: Rulebook): Stats {
  const skill = skillsIn(book).get(skillId);
  if (!skill) return stats;
  const rank = Math.min(skillCap(stats, skillId), trainedProficiency(stats, skill) + points);
  return { ...stats, skills: { ...stats.skills, [skillId]: rank } };
}

const raisable = (stats: Stats, book: Rulebook): IronSubject[] =>
  skillsIn(book).all.filter((skill) => isBought(skill) && trainedProficiency(stats, skill) < skillCap(stats, skill.id));

/** Those that are trained come first, and then those whose ability is best. */
function bestSuited<Skill extends IronSubject>(stats: Stats, skills: readonly Skill[]): Skill[] {
  const fit = (skill: Skill) =>
    trainedProficiency(stats, skill) + (stats.abilities[skill.abilities[0] as Ability] ?? 0);
  return skills.toSorted((a, b) => fit(b) - fit(a)).slice(0, 6);
}

function raisedRoll(sheet: Sheet<Stats>, skill: IronSubject, book: Rulebook): string {
  const rank = trainedProficiency(sheet.stats, skill) + 1;
  // Only this skill matters to its roll, and copying all of them for every option would be slow.
  const stats = { ...sheet.stats, skills: { [skill.id]: rank } };
  return `To ${rank}, which rolls ${previewRoll(book, { ...sheet, stats }, skill)}`;
}

type Bought = 'action' | 'tool';

const pointsFor = (stats: Stats, type: Bought): number =>
  stats.sp + (type === 'tool' ? stats.toolPoints : stats.actionPoints);

/** A new character is suggested skills. Later, points stay unspent unless the player chooses. */
export function raiseSkills(
  steps: Steps,
  sheet: Sheet<Stats>,
  types: readonly Bought[],
  book: Rulebook,
  suggests = 0,
): Sheet<Stats> {
  const stats = buyInRounds(steps, sheet.stats, (now) => {
    const open = types.filter((type) => pointsFor(now, type) > 0);
    const options = (open.length > 0 ? raisable(now, book) : [])
      .filter(({ type }) => open.includes(type as Bought))
      .map((skill) => ({
        ...skill,
        buy: (held: Stats) => advancement.skill(held, { skill: skill.id, points: 1, buyer: 'player' }, book).stats,
      }));
    const most = types.reduce((sum, type) => sum + pointsFor(now, type) - now.sp, now.sp);
    return {
      key: `raise ${types.join()}`,
      title: types.length > 1 ? 'Skills' : types[0] === 'tool' ? 'Tools' : 'Action Skills',
      prompt: `${counted(most, 'point')} left. Each that you choose rises by 1${most > 1 ? ', and you are asked again for any points left over' : ''}.`,
      options,
      most,
      likely: suggests > 0 ? bestSuited(now, options) : [],
      suggests,
      hint: ({ id }) => raisedRoll({ ...sheet, stats: now }, skillsIn(book).get(id) as IronSubject, book),
    };
  });
  return { ...sheet, stats };
}

/** A Rogue's first level. */
export function sharpenSkills(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const options = raisable(sheet.stats, book).filter((skill) => trainedProficiency(sheet.stats, skill) >= 2);
  const chosen = steps.some({
    key: 'rogue skills',
    title: 'Rogue',
    prompt: 'Two skills that are at 2 or more rise by 1. Which?',
    options,
    least: 2,
    most: 2,
    likely: bestSuited(sheet.stats, options),
    hint: (skill) => raisedRoll(sheet, skill, book),
  });
  return { ...sheet, stats: chosen.reduce((stats, { id }) => withFreePoints(stats, id, 1, book), sheet.stats) };
}

/** The choices that are made once, if any are still open: Proficient Weapon Skills, and Elemancy's ability. */
export function chooseTraining(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  let { stats } = sheet;
  const slots = stats.creature || stats.classes.length === 0 ? 0 : freePwsSlots(stats);
  const options = slots > 0 ? unchosenWeaponSkills(stats, book) : [];
  const favoured =
    highestOf(stats, ['str', 'dex']) === 'str' ? ['medium', 'large', 'polearm'] : ['small', 'archery', 'firearm'];
  const weaponsUnder = ({ id }: IronSubject) => weaponsIn(book).all.filter(({ category }) => category === id);
  const chosen = steps.some({
    key: 'pws',
    title: 'Weapon Skills',
    prompt: `Choose ${counted(slots, 'Proficient Weapon Skill')}, once and for good. Those rise with your level.`,
    options,
    least: slots,
    most: slots,
    likely: favoured.flatMap((id) => options.filter((each) => each.id === id)),
    hint: (skill) =>
      weaponsUnder(skill)
        .map(({ name }) => name)
        .join(', ') || 'Exotic',
  });
  stats = { ...stats, pws: [...stats.pws, ...chosen.map(({ id }) => id)] };
  if (!mayChooseElemancy(stats)) return { ...sheet, stats };
  const ability = steps.one({
    key: 'elemancy',
    title: 'Elemancy',
    prompt: 'Which ability powers it? This is chosen once.',
    options: elemancyAbilities,
    likely: elemancyAbilities.filter(({ id }) => id === highestOf(stats, ELEMANCY_ABILITIES)),
    hint: ({ id }) => `Now ${stats.abilities[id]}`,
  });
  return { ...sheet, stats: { ...stats, elemancy: ability.id as Stats['elemancy'] } };
}
