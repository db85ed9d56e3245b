import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Budget,
  casesOf,
  compute,
  DiceError,
  evaluate,
  parseFormula,
  print,
  resolve,
  shownIn,
} from '../../src/dice/index.ts';

const VALUES = { n: 3, size: 8, none: 0, less: -2 };
const scope = { value: (name) => VALUES[name] };
const resolved = (text) => resolve(parseFormula(text), scope);

test.each([
  ['(@n)d6 + @less + 3', '3d6 + 1'],
  ['@n d6kh1 + @none', '3d6kh1'],
  ['d@size!! + 2d(@size + 2)!', '1d8!! + 2d10!'],
  ['(@less)d6>=6 + (@none)d6', '0d6>=6'],
  ['(@n)dF', '3dF'],
  ['if(@none > 0, (@none)d6kh1, 2d6kl1)', '2d6kl1'],
  ['min(1d6 + @n + 1,10)', 'min(1d6 + 4, 10)'],
  ['max(d8[trait], d6[wild]) - 2 * (@none = 0)', 'max(1d8, 1d6) - 2'],
  ['ceil(1d6 / 2)', 'ceil(1d6 / 2)'],
  ['7 / 2 + round(70 / 20) + ceil(7 / 2) + floor((@n - 10) / 2)', '7'],
  ['not @none and (@n = 2 or @n != 2)', '1'],
  ['if(@none, 1 / @none, abs(@less))', '2'],
])('%s resolves to %s', (text, plain) => expect(print(resolved(text))).toBe(plain));

test.each([
  ['sqrt(4)', /no function called sqrt/],
  ['min(1)', /takes 2 or more/],
  ['(1d4)d6', /can't decide/],
  ['if(1d6, 1, 2)', /can't roll/],
  ['all dice', /as in all dice = 6/],
  ['3[x]', /Only dice/],
  ['d(@none)', /0 sides/],
])('%s is refused', (text, message) => expect(() => resolved(text)).toThrow(message));

test('any text is a formula or a mistake', () => {
  const pieces = fc.constantFrom(
    ...'()[],@+-/=<>d!1 ',
    '@n',
    'd6',
    'min(',
    'if(',
    'all ',
    'dice',
    ' and ',
    'not ',
    'count(',
    'total',
    'kh',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 10 }), (parts) => {
      try {
        expect(parseFormula(parts.join('')).kind).toBeDefined();
      } catch (error) {
        expect(error).toBeInstanceOf(DiceError);
      }
    }),
    { numRuns: 3000 },
  );
});

/** Calls `visit` with the faces and chance of every way that the dice can fall, down to one in a million. */
function everyRoll(expression, visit, faces = [], chance = 1) {
  let [next, sides] = [0, 0];
  try {
    const source = {
      roll(size) {
        sides = size;
        if (next < faces.length) return faces[next++];
        throw source;
      },
    };
    visit(evaluate(expression, source), chance);
  } catch (error) {
    if (!error.roll) throw error;
    for (let face = 1; face <= sides && chance > 1e-6; face++)
      everyRoll(expression, visit, [...faces, face], chance / sides);
  }
}

test('the chances of conditions on faces equal plain enumeration', () => {
  const pool = fc
    .tuple(
      fc.constantFrom('1d4', '2d3', '3d3', '2dF'),
      fc.constantFrom('', '', 'kh1', 'kl2', 'dl1', 'ro1', 'min2', '>=3'),
    )
    .map((parts) => parts.join(''));
  const dice = fc
    .tuple(
      fc.constantFrom('A[a] + B[b]', 'max(A[a], B[b]) - 1', 'A[a] * 2 - B', 'd3![a] + d2!![b]', '2d3!kh2[a]'),
      pool,
      pool,
    )
    .map(([shape, a, b]) => shape.replace('A', a).replace('B', b));
  const condition = fc.constantFrom(
    'all dice = 1',
    'any rolled = 3',
    'count(a >= 2)',
    'count(rolled)',
    'same(dice)',
    'same(a) + 2 * same(rolled)',
    'highest(a) - lowest(b)',
    'count(b < total)',
    'a > b',
  );
  fc.assert(
    fc.property(dice, condition, (text, asked) => {
      const [expression, question] = [resolved(text), parseFormula(asked)];
      const tally = new Map();
      const note = ({ total, shown, chance }, sign) => {
        const key = `${total} ${compute(question, { ...scope, results: { total }, shown })}`;
        tally.set(key, (tally.get(key) ?? 0) + sign * chance);
      };
      everyRoll(expression, ({ total, pools }, chance) =>
        note({ total, chance, shown: shownIn(expression, pools) }, 1),
      );
      for (const each of casesOf(expression, { conditions: [question], scope }, new Budget())) note(each, -1);
      expect(Math.max(...Array.from(tally.values(), Math.abs))).toBeLessThan(text.includes('!') ? 1e-3 : 1e-9);
    }),
    { numRuns: 150 },
  );
});
