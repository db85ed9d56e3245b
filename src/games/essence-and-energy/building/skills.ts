import type { Buyable } from '../../../rules/building/purchases.ts';
import { buyInRounds } from '../../../rules/building/purchases.ts';
import type { Steps } from '../../../rules/building/steps.ts';
import type { Rulebook } from '../../../rules/game.ts';
import { previewRoll } from '../../../rules/plan.ts';
import type { Sheet } from '../../../rules/sheet/sheet.ts';
import { own } from '../../../text/names.ts';
import { counted, listOf } from '../../../text/prose.ts';
import { advancement } from '../advance.ts';
import type { Skill, Statistic } from '../catalog.ts';
import { DEFENCE_SKILLS, isMartial, skillsIn, statistics } from '../catalog.ts';
import { prices } from '../house-rules.ts';
import { expertiseOffers, skillOffers, talents } from '../offers.ts';
import { pointCap, type Stats, type Training, trainingIn, withTraining } from '../stats.ts';

const bestStatistic = (stats: Stats, skill: Skill): Statistic =>
  skill.statistics.reduce((best, each) => (stats.statistics[each] > stats.statistics[best] ? each : best));

/** With the best of its statistics, until one is chosen. */
const withExpertise = (stats: Stats, skill: Skill, book: Rulebook, cost?: number): Stats =>
  advancement.expertise(
    stats,
    { skill: skill.id, points: 0, statistic: bestStatistic(stats, skill), cost, buyer: 'player' },
    book,
  ).stats;

const rollText = (sheet: Sheet<Stats>, stats: Stats, skill: Skill, book: Rulebook): string =>
  `Rolls ${previewRoll(book, { ...sheet, stats }, skill)}`;

/** For each new expertise that has a choice. */
function chooseTheirStatistics(steps: Steps, sheet: Sheet<Stats>, before: Stats, book: Rulebook): Sheet<Stats> {
  const isNew = ({ id, section }: Skill) =>
    own(sheet.stats.skills, id) && !own(before.skills, id) && section !== 'instinct';
  const skills = skillsIn(book).all.filter((skill) => skill.statistics.length > 1 && isNew(skill));
  let { stats } = sheet;
  for (const skill of skills) stats = chooseStatistic(steps, { ...sheet, stats }, skill, book);
  return { ...sheet, stats };
}

function chooseStatistic(steps: Steps, sheet: Sheet<Stats>, skill: Skill, book: Rulebook): Stats {
  const { stats } = sheet;
  const training = stats.skills[skill.id] as Training;
  const basedOn = (statistic: Statistic) => withTraining(stats, skill, { ...training, statistic });
  const options = skill.statistics
    .filter((id) => pointCap(stats, id) >= training.points)
    .flatMap((id) => statistics.get(id) ?? []);
  const { id } = steps.one({
    key: `statistic of ${skill.id}`,
    title: skill.name,
    prompt: 'Which statistic does it use? The choice is permanent.',
    options,
    likely: options.filter((each) => each.id === training.statistic),
    hint: (each) => rollText(sheet, basedOn(each.id), skill, book),
  });
  return basedOn(id);
}

function pick(steps: Steps, sheet: Sheet<Stats>, isForFighting: boolean, book: Rulebook): Sheet<Stats> {
  const { stats } = sheet;
  const options = skillsIn(book)
    .all.filter((skill) => !trainingIn(stats, skill) && isMartial(skill) === isForFighting)
    .map((skill) => ({ ...skill, group: undefined }));
  const score = (skill: Skill) => stats.statistics[bestStatistic(stats, skill)];
  const ranked = options.toSorted((a, b) => score(b) - score(a));
  const most = isForFighting ? Math.min(stats.picks, stats.combatPicks) : stats.picks;
  const isDefence = ({ id }: Skill) => DEFENCE_SKILLS.includes(id) || id === 'shield';
  const [weapons, hands] = [
    ranked.filter((skill) => !isDefence(skill)),
    ranked.filter(({ id }) => id === 'martial arts'),
  ];
  const chosen = steps.some({
    key: isForFighting ? 'combat picks' : 'basic picks',
    title: isForFighting ? 'Combat and channeling' : 'Basic skills',
    prompt: isForFighting
      ? `You have ${counted(stats.picks, 'pick')} of expertise. Choose up to ${most} here; the rest go to basic skills.`
      : `Choose ${most}, for the picks that are left.`,
    options,
    least: isForFighting ? 0 : most,
    most,
    none: isForFighting ? 'None of these' : undefined,
    likely: isForFighting
      ? [...weapons.slice(0, 1), ...hands, ...ranked.filter(({ id }) => id === 'dodge')]
      : ranked.slice(0, most + 2),
    hint: (skill) => rollText(sheet, withExpertise(stats, skill, book), skill, book),
  });
  return { ...sheet, stats: chosen.reduce((held, skill) => withExpertise(held, skill, book), stats) };
}

/** What has no price at this table is bought for nothing, and then paid for all together with what the player names. */
function spendTalents(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const priced = prices.in(book);
  const skills = skillsIn(book);
  const itemOf = (stats: Stats, skill: Skill) => `${skill.section} ${trainingIn(stats, skill) ? 'point' : 'expertise'}`;
  const buyable = (now: Stats, skill: Skill): Buyable<Stats> => {
    const cost = priced.has(itemOf(now, skill)) ? undefined : 0;
    const isTrained = Boolean(trainingIn(now, skill));
    return {
      ...skill,
      group: isTrained ? 'A skill point' : 'New expertise',
      buy: (held) =>
        isTrained
          ? advancement.skill(held, { skill: skill.id, points: 1, cost, buyer: 'player' }, book).stats
          : withExpertise(held, skill, book, cost),
    };
  };
  const stats = buyInRounds(steps, sheet.stats, (now) => {
    const offers = [...skillOffers(now, book), ...expertiseOffers(now, book)];
    return {
      key: 'talents',
      title: 'Talents',
      prompt: `${talents(now.talents)} left. Choose what to buy.`,
      options: offers.map(({ id }) => buyable(now, skills.get(id) as Skill)),
      most: 25,
      hint({ id, buy }) {
        const skill = skills.get(id) as Skill;
        const price = priced.get(itemOf(now, skill));
        return `${rollText(sheet, buy(now), skill, book)} · ${price === undefined ? 'you name the cost' : talents(price)}`;
      },
    };
  });
  const unpriced = skills.all.filter((skill) => {
    const [was, is] = [trainingIn(sheet.stats, skill), trainingIn(stats, skill)];
    const items = [!was && is && 'expertise', (is?.points ?? 0) > (was?.points ?? 0) && 'point'];
    return items.some((item) => item && !priced.has(`${skill.section} ${item}`));
  });
  if (unpriced.length === 0) return { ...sheet, stats };
  const hint = `No price is set for ${listOf(unpriced.map(({ name }) => name))}. Ask your GM.`;
  const cost = steps.number({ key: 'cost', label: 'Talents to pay', hint }, { min: 0, max: stats.talents }) ?? 0;
  return { ...sheet, stats: { ...stats, talents: stats.talents - cost } };
}

/** The starting picks come first, as they do for typed purchases. */
export function spend(steps: Steps, sheet: Sheet<Stats>, book: Rulebook): Sheet<Stats> {
  const picked = pick(steps, pick(steps, sheet, true, book), false, book);
  const bought = picked.stats.talents > 0 && picked.stats.picks === 0 ? spendTalents(steps, picked, book) : picked;
  return chooseTheirStatistics(steps, bought, sheet.stats, book);
}
