import { describe, expect, test } from 'vitest';
import { Budget, evaluate } from '../../src/dice/index.ts';
import { defaultRulebook } from '../../src/games/registry.ts';
import { builtInGames } from '../../src/play/rulebooks.ts';
import { fallOf, Judge } from '../../src/rules/judge.ts';
import { oddsOf, oddsWithPush } from '../../src/rules/odds.ts';
import { rollsOf } from '../rules/support.ts';
import { scripted } from '../support/dice.ts';
import { outsideData } from '../support/outside-data.ts';

function rollIn(system, sheet, skill, { rating, houseRules = {}, ...adjustments } = {}) {
  const book = { ...defaultRulebook(builtInGames.find(system)), houseRules };
  const plan = rollsOf(book, sheet, houseRules).plan(skill, adjustments);
  return { plan, judge: new Judge(book, plan, rating) };
}

const cases = outsideData('games/cases.jsonl')?.trim().split('\n').map(JSON.parse) ?? [];

const MECHANICS = {
  d20: ({ kind, modifier, target, mode, critical_from = 20 }) =>
    rollIn('5E', `Melee Attack 0, Critical From ${critical_from}`, kind === 'attack' ? 'Melee Attack' : 'Athletics', {
      bonus: modifier,
      rating: target,
      [mode]: 1,
    }),
  'd100-under': ({ skill }) => rollIn('Percentile', `Spot ${skill}`, 'Spot'),
  '4dF': ({ modifier, target }) => rollIn('Fate', `Fight ${modifier}`, 'Fight', { rating: target }),
  'count-sixes': ({ attribute, skill, gear, needed }) =>
    rollIn('Count Sixes', `Strength ${attribute}, Brawl ${skill}`, 'Brawl', { bonus: gear, rating: needed }),
};
const ATTACKS = { 'Critical hit': 'critical', 'Natural 1': 'fumble', Hit: 'success', Miss: 'failure' };

describe.skipIf(cases.length === 0)('the outside cases', () => {
  test.each(cases)('$mechanic $case', ({ mechanic, inputs, faces, outcome, successes }) => {
    const { plan, judge } = MECHANICS[mechanic](inputs);
    const dice = scripted(mechanic === '4dF' ? faces.map((face) => face + 2) : faces);
    const fall = fallOf(plan, evaluate(plan.expression, dice));
    const { name } = judge.outcomeOf(fall) ?? judge.tagsOf(fall)[0];
    expect([(ATTACKS[name] ?? name).toLowerCase(), dice.left]).toEqual([outcome.toLowerCase(), []]);
    if (successes !== undefined) expect(fall.total).toBe(successes);
  });
});

// Each has the chances of the outcomes, best first, as whole numbers in `of`. A tag's chance is along with an outcome.
const ODDS = [
  ['5E', 'STR 20', 'STR', { rating: 15 }, 20, [11, 9]],
  ['5E', 'STR 20', 'STR', { rating: 15, advantage: 1 }, 400, [319, 81]],
  ['5E', 'STR 20', 'STR', { rating: 15, advantage: 2, disadvantage: 1 }, 20, [11, 9]],
  ['5E', 'STR 20', 'STR', { rating: 15, disadvantage: 1 }, 400, [121, 279]],
  ['5E', 'STR 16', 'Melee Attack', { rating: 15, advantage: 1 }, 400, [39, 280, 80, 1]],
  ['Percentile', 'Spot 60', 'Spot', {}, 100, [3, 9, 48, 38, 2]],
  ['Percentile', 'Spot 120', 'Spot', {}, 100, [6, 18, 71, 4, 1]],
  ['Percentile', 'Spot 60', 'Spot', { advantage: 1 }, 100, [6, 18, 71, 4, 1]],
  ['Two Dice', 'STR 10', 'STR', {}, 36, [6, 15, 15]],
  ['Two Dice', 'STR 13', 'STR', {}, 36, [10, 16, 10]],
  ['Two Dice', 'STR 16', 'STR', {}, 36, [15, 15, 6]],
  ['Forged in the Dark', 'Hunt 3', 'Hunt', {}, 216, [16, 75, 98, 27]],
  ['Forged in the Dark', 'Hunt 2', 'Hunt', {}, 36, [1, 10, 16, 9]],
  ['Forged in the Dark', 'Hunt 0', 'Hunt', {}, 36, [0, 1, 8, 27]],
  ['Fate', 'Fight 2', 'Fight', { rating: 2 }, 81, [5, 26, 19, 31]],
  ['Fate', 'Fight 4', 'Fight', { rating: 2 }, 81, [31, 35, 10, 5]],
  ['Count Sixes', 'Wits 3', 'Wits', {}, 216, [91, 125]],
  ['Count Sixes', 'Wits 3', 'Wits', { push: true }, 5832, [3635, 2197]],
  ['Count Sixes', 'Wits 3', 'Wits', { push: true, houseRules: { 'locked ones': 'off' } }, 46656, [31031, 15625]],
  ['Count Sixes', 'Wits 5', 'Wits', { rating: 2 }, 3888, [763, 3125]],
  ['Ironsworn', 'Edge 2', 'Edge', { tags: [27, 0, 33] }, 600, [139, 262, 199]],
  ['Ironsworn', 'Edge 5', 'Edge', {}, 600, [336, 208, 56]],
  ['Wild Die', 'Fight d8', 'Fight', { tags: [71, 0, 0] }, 288, [234, 48, 6]],
  ['Wild Die', 'Fight d6', 'Fight', {}, 36, [27, 8, 1]],
  ['Wild Die', 'Fight 0', 'Fight', {}, 96, [31, 61, 4]],
];

test.each(ODDS)(
  'the odds in %s of %s, for %s with %j',
  (system, sheet, skill, { push, tags, ...options }, of, expected) => {
    const { plan, judge } = rollIn(system, sheet, skill, options);
    const { outcomes } = push
      ? oddsWithPush(plan.expression, judge, judge.rules.pushes[0], new Budget())
      : oddsOf(plan.expression, judge, new Budget());
    const exactly = (counts) => counts.map((count) => expect.closeTo(count / of, 9));
    expect(outcomes.map(({ chance }) => chance)).toEqual(exactly(expected));
    if (tags) expect(outcomes.map((outcome) => [...outcome.tags.values()][0] ?? 0)).toEqual(exactly(tags));
  },
);
