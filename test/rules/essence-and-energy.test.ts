import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../src/dice/index.ts';
import { bandsFor, judge } from '../../src/rules/outcomes.ts';
import { sumOf } from '../../src/rules/plan.ts';
import { scripted } from '../support/dice.ts';
import { ESSENCE, rollsOf, sheetOf } from './support.ts';

const rolls = (text, houseRules) => rollsOf(ESSENCE, text, houseRules);

test.each([
  ['Mental 5', 'Survival', '1d10+1'],
  ['Mental 5, Survival 0', 'Survival', '1d10+3'],
  ['Mental 5, Survival 2', 'Survival', '1d10+5'],
  ['Mental 1', 'Survival', '1d10+0'],
  ['Mental 1, Effect Sheltered -2 on Survival', 'Survival', '1d10-2'],
  ['Mental 5', 'Psyche', '1d10+3'],
  ['Might 8, Persona 4', 'Intimidate', '1d10+1'],
  ['Might 8, Persona 4, Intimidate (Might) 0', 'Intimidate', '1d10+5'],
  ['Might 4, Intimidate (Might) total 4', 'Intimidate', '1d10+4'],
  ['Level 3, Mental 3, Psyche 5 kept', 'Psyche', '1d10+5'],
])('%s rolls %s as %s', (text, skill, expected) => expect(rolls(text).check(skill)).toBe(expected));

test.each([5, 7])('level 3 with Mental %d allows five points in Psyche', (mental) => {
  expect(sheetOf(ESSENCE, `Level 3, Mental ${mental}, Psyche 5`).stats.skills.psyche.points).toBe(5);
  expect(() => sheetOf(ESSENCE, `Level 3, Mental ${mental}, Psyche 6`)).toThrow(/5 skill points at most/);
});

test.each([
  ['Intimidate 1', /needs its statistic, Persona, Agility or Might/],
  ['Intimidate (Mental) 1', /not Mental/],
  ['Mental 6, Survival total 2', /starts at 4/],
  ['Mental 11', /from 0 to 10/],
  ['Mental 2.5', /whole numbers/],
  ['Psyche untrained', /never untrained/],
  ['Effect Lucky advantage', /no advantage/],
])('%s is refused', (text, message) => expect(() => sheetOf(ESSENCE, text)).toThrow(message));

test('chaining adds five more dice at most, trained or not', () => {
  const { expression } = rolls('Mental 2', { chaining: 'on' }).plan('Survival');
  expect([[9], [10, 4], [10, 10, 10, 10, 10, 10]].map((faces) => evaluate(expression, scripted(faces)).total)).toEqual([
    9, 14, 60,
  ]);
  expect(evaluate(rolls('Mental 2').plan('Survival').expression, scripted([10])).total).toBe(10);
});

test('meeting the DR succeeds, at 0 and below too', () => {
  const names = [
    [8, 8],
    [7, 8],
    [0, 0],
    [-1, 0],
    [-1, -1],
  ].map(([total, rating]) => judge(total, rating, bandsFor(ESSENCE, rating)).name);
  expect(names).toEqual(['Success', 'Failure', 'Success', 'Failure', 'Success']);
});

test('the catalog has 46 skills in four sections', () => {
  const { all } = ESSENCE.game.skills(ESSENCE);
  expect(
    ['basic', 'combat', 'channeling', 'instinct'].map((name) => all.filter(({ section }) => section === name).length),
  ).toEqual([17, 12, 13, 4]);
});

test('totals follow the formulas for any statistic, level, points and rounding', () => {
  fc.assert(
    fc.property(fc.nat(10), fc.integer({ min: 1, max: 20 }), fc.nat(10), fc.boolean(), (mental, level, points, up) => {
      const { plan } = rolls(`Level ${level}, Mental ${mental}, Survival ${points} kept`, up ? { rounding: 'up' } : {});
      const half = (up ? Math.ceil : Math.floor)(mental / 2);
      expect(sumOf(plan('Perception').modifiers)).toBe(Math.max(0, half - 1));
      expect(sumOf(plan('Survival').modifiers)).toBe(half + 1 + Math.min(points, mental, level + 2));
    }),
  );
});
