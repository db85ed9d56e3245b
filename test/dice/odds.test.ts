import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceAtLeast, distribution, evaluate, parse } from '../../src/dice/index.ts';
import { expressions } from './arbitraries.ts';

/** Rolls every sequence of faces, down to a least chance; `unseen` is the chance of those left out. */
function enumerate(expression, least) {
  const totals = new Map();
  let unseen = 0;
  const visit = (faces, chance) => {
    let drawn = 0;
    try {
      const source = {
        roll(sides) {
          if (drawn === faces.length) throw { sides };
          return faces[drawn++];
        },
      };
      const { total } = evaluate(expression, source);
      totals.set(total, (totals.get(total) ?? 0) + chance);
    } catch ({ sides }) {
      if (chance / sides < least) unseen += chance;
      else for (let face = 1; face <= sides; face++) visit([...faces, face], chance / sides);
    }
  };
  visit([], 1);
  return { totals, unseen };
}

function expectEnumerated(expression, least) {
  const { totals, unseen } = enumerate(expression, least);
  const exact = new Map(distribution(expression).chances);
  expect([...exact.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 8);
  // Enumeration can only fall short, and by `unseen` in all.
  for (const [total, chance] of totals) expect(exact.get(total)).toBeGreaterThan(chance - 1e-9);
  if (unseen === 0) expect([...exact.keys()]).toEqual([...totals.keys()].sort((a, b) => a - b));
}

test('distributions equal plain enumeration', () => {
  fc.assert(
    fc.property(expressions, (text) => {
      try {
        distribution(parse(text));
      } catch (error) {
        fc.pre(!/30 ms/.test(error.message));
      }
      expectEnumerated(parse(text), 1e-4);
    }),
    { numRuns: 250 },
  );
});

test.each([
  '2d4!kh2',
  '2d4ro1!dl1',
  '3d4kh2ro<3kl1',
  '2d4kh1!',
  '3d4dh1dl1',
  '2d6!>4kl2>=3',
  '2d4!!kh1',
  '2d4!!4>=6f1',
])('%s matches a deep enumeration', (text) => {
  expectEnumerated(parse(text), 1e-7);
});

test('capped explosions, halving and fixed dice match enumeration', () => {
  const chained = { ...parse('1d10'), modifiers: [{ kind: 'explode', when: { operator: '=', value: 10 }, limit: 5 }] };
  expectEnumerated(chained, 0);
  expect(distribution(chained)).toMatchObject({ highest: 60, endless: [] });
  for (const rounding of ['keep', 'down', 'up']) expectEnumerated({ kind: 'half', rounding, operand: parse('d10') }, 0);
  expectEnumerated({ kind: 'fixed', count: 2, sides: 6, face: 6 }, 0);
});

test('known figures', () => {
  expect(distribution(parse('4d6kh3')).mean).toBeCloseTo(15869 / 1296, 10);
  expect(distribution(parse('1d6!'))).toMatchObject({ mean: expect.closeTo(4.2, 8), endless: ['up'] });
  expect(
    ['10-d6!', '-2*d6!', 'd6!-d6!', '6/d6!', '4d6!kh3'].map((text) => distribution(parse(text)).endless.join()),
  ).toEqual(['down', 'down', 'up,down', '', '']);
  expect(
    ['4d6!!kh3', 'd6!!max9', '2d6!!6>=8', 'dF!!=-1', 'd6!1>=5f1'].map((text) =>
      distribution(parse(text)).endless.join(),
    ),
  ).toEqual(['up', '', '', 'down', 'down']);
  expect(chanceAtLeast(distribution(parse('2d20kh1')), 20)).toBeCloseTo(39 / 400, 12);
  expect(distribution(parse('500d6'))).toMatchObject({ lowest: 500, highest: 3000, mean: expect.closeTo(1750, 6) });
});

test.each(['10d10kh3', '20d20kh10', '4d6!kh3', '10d10!kh3', '100d6', '1000d6kl1', '10d10!>=8', '10d10!!kh3'])(
  '%s is within reach',
  (text) => {
    expect(chanceAtLeast(distribution(parse(text)), -Infinity)).toBeCloseTo(1, 8);
  },
);

test.each(['1000d10000', '1d10000*1d10000', '100d100kh50', '1d10000!>1', '1d10000!!>1'])(
  '%s is refused as too costly',
  (text) => {
    expect(() => distribution(parse(text))).toThrow(/30 ms/);
  },
);

test('a divisor that can be zero is refused', () => {
  expect(() => distribution(parse('6/(1d2-1)'))).toThrow(/division by zero/);
});
