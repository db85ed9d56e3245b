import type { Advanced, Purchase } from '../../rules/advancement.ts';
import type { Advancement, Rulebook } from '../../rules/game.ts';
import { choicesOf } from '../../text/names.ts';
import { capitalised, code, counted, listOf } from '../../text/prose.ts';
import { Problems, Question, refuse } from '../../text/refusal.ts';
import { isMartial, type Skill, type Statistic, skillsIn, statistics } from './catalog.ts';
import { type Item, prices } from './house-rules.ts';
import { expertiseOffers, skillOffers, statisticOffers, talents } from './offers.ts';
import { MARTIAL_PICKS, MAX_LEVEL, pointCap, type Stats, statisticOf, trainingIn, withTraining } from './stats.ts';

/** The talents to pay: the table's price, else the `cost` that the buyer names. */
function payment(stats: Stats, item: Item, quantity: number, { cost, buyer }: Purchase, book: Rulebook): number {
  const each = prices.in(book).get(item);
  const setIt = code(`/table rule name:prices value:${item} 2`);
  if (each === undefined && buyer === 'locked') {
    refuse('locked', `Sheets are locked here, and ${item} has no price yet. A GM can set one: ${setIt}.`);
  }
  if (each !== undefined && cost !== undefined && cost !== each * quantity && buyer !== 'gm') {
    refuse('against-rules', `That costs ${talents(each * quantity)} at this table. Leave ${code('cost')} out.`);
  }
  const due = cost ?? (each === undefined ? undefined : each * quantity);
  if (due === undefined) {
    refuse(
      'against-rules',
      `No price is published for ${item}. Add ${code('cost')} with the talents to pay${quantity > 1 ? ` for all ${quantity}` : ''}, or have a GM set one: ${setIt}.`,
    );
  }
  if (due > stats.talents) {
    refuse(
      'against-rules',
      `That costs ${talents(due)}, with only ${stats.talents} to spend. A GM gives more with ${code('/award')}.`,
    );
  }
  return due;
}

function paid(after: Stats, due: number | 'pick'): Advanced<Stats> {
  if (due === 'pick') return { stats: after, notes: [] };
  return { stats: { ...after, talents: after.talents - due }, notes: [`That cost ${talents(due)}.`] };
}

function capProblem(stats: Stats, skill: Skill, statistic: Statistic, wanted: number): string {
  const lifts = [
    stats.level + 2 < wanted && `at level ${Math.min(wanted - 2, stats.level + 1)}`,
    stats.statistics[statistic] < wanted && `with more ${capitalised(statistic)}`,
  ].filter((lift) => lift !== false);
  const rule = `the lower of ${capitalised(statistic)} ${stats.statistics[statistic]} and level + 2`;
  const lift = wanted > 10 ? 'no statistic goes past 10' : `the cap rises ${listOf(lifts)}`;
  return `${skill.name} takes ${counted(pointCap(stats, statistic), 'skill point')} at most (${rule}), and this would make ${wanted}; ${lift}.`;
}

function buyPoints(stats: Stats, purchase: Purchase, book: Rulebook): Advanced<Stats> {
  const skill = skillsIn(book).find(purchase.skill);
  const trained = trainingIn(stats, skill);
  if (!trained) {
    refuse(
      'against-rules',
      `${skill.name} is untrained, and only expertise takes skill points. First use ${code(`/advance expertise skill:${skill.name}`)}.`,
    );
  }
  const problems = new Problems();
  const points = trained.points + purchase.points;
  const statistic = statisticOf(skill, trained);
  if (points > pointCap(stats, statistic)) problems.add('against-rules', capProblem(stats, skill, statistic, points));
  if (purchase.exception)
    problems.add('against-rules', `This game has no exceptions to the cap. Leave ${code('exception')} out.`);
  const due = problems.attempt(() => payment(stats, `${skill.section} point`, purchase.points, purchase, book)) ?? 0;
  problems.refuseIfAny();
  return paid(withTraining(stats, skill, { ...trained, points }), due);
}

function takeExpertise(stats: Stats, purchase: Purchase, book: Rulebook): Advanced<Stats> {
  const skill = skillsIn(book).find(purchase.skill);
  if (trainingIn(stats, skill)) {
    refuse(
      'nothing-to-do',
      `${skill.name} is already ${skill.section === 'instinct' ? 'an instinct' : 'expertise'}. Raise it with ${code('/advance skill')}.`,
    );
  }
  const problems = new Problems();
  const isPick = stats.picks > 0;
  if (isPick && isMartial(skill) && stats.combatPicks === 0) {
    problems.add(
      'against-rules',
      `At most ${MARTIAL_PICKS} starting picks can be combat or channeling. Spend the ${counted(stats.picks, 'pick')} left on basic skills; after that ${skill.name} can be bought.`,
    );
  }
  const due = isPick
    ? 'pick'
    : (problems.attempt(() => payment(stats, `${skill.section} expertise`, 1, purchase, book)) ?? 0);
  const statistic = problems.attempt(() => namedStatistic(skill, purchase.statistic));
  problems.refuseIfAny();
  const hasChoice = skill.statistics.length > 1;
  if (hasChoice && !statistic) {
    const choices = statisticOffers(stats, skill.id, book).map(({ id, label }) => ({ id, name: label }));
    throw new Question(
      'statistic',
      `Which statistic does ${skill.name} use? The choice is permanent.`,
      choicesOf(choices),
    );
  }
  const picks = stats.picks - (isPick ? 1 : 0);
  const combatPicks = Math.min(picks, stats.combatPicks - (isPick && isMartial(skill) ? 1 : 0));
  const after = withTraining({ ...stats, picks, combatPicks }, skill, {
    statistic: hasChoice ? (statistic ?? null) : null,
    points: 0,
  });
  return paid(after, due);
}

function namedStatistic(skill: Skill, typed: string | undefined): Statistic | undefined {
  const statistic = typed === undefined ? undefined : statistics.find(typed).id;
  if (statistic && !skill.statistics.includes(statistic)) {
    refuse('against-rules', `${skill.name} uses ${listOf(skill.statistics.map(capitalised), 'or')}.`);
  }
  return statistic;
}

export const advancement: Advancement<Stats> = {
  award: (stats, amount) => ({ ...stats, talents: stats.talents + amount }),
  level(stats, choice) {
    if (choice) refuse('against-rules', `Essence and Energy has no classes. Leave ${code('class')} out.`);
    if (stats.level >= MAX_LEVEL) refuse('limit', `Level ${MAX_LEVEL} is the highest that a sheet holds.`);
    const notes = [
      `Skill points are now capped at ${stats.level + 3}, or at the skill's statistic if that is lower. A GM gives talents with ${code('/award')}.`,
    ];
    return { stats: { ...stats, level: stats.level + 1 }, notes };
  },
  levelOffers: () => [],
  skill: buyPoints,
  skillOffers,
  expertise: takeExpertise,
  expertiseOffers,
  statisticOffers,
  pending: (stats) =>
    [
      stats.picks > 0 && `${counted(stats.picks, 'starting pick')} (${stats.combatPicks} may be combat or channeling)`,
      stats.talents > 0 && talents(stats.talents),
    ].filter((line) => line !== false),
};
