import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bind, cryptoDice, DiceError, distribution, evaluate, parse, print } from '../../src/dice/index.ts';
import { scripted, seeded } from '../support/dice.ts';
import { outsideData } from '../support/outside-data.ts';
import { expressions } from './arbitraries.ts';

const roll = (text, faces = []) => evaluate(parse(text), scripted(faces));
const published = outsideData('dice/notation-cases.jsonl');

test.skipIf(!published)('the published notation cases give their totals and use every face', () => {
  const cases = published
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(cases.length).toBeGreaterThanOrEqual(94);
  for (const { expr, dice, total } of cases) {
    const source = scripted(/df/i.test(expr) ? dice.map((face) => face + 2) : dice);
    expect([expr, evaluate(parse(expr), source).total, source.left]).toEqual([expr, total, []]);
  }
});

test.each([
  ['2 D 6 − 1', [3, 4], 6],
  ['2d6 × 3', [1, 2], 9],
  ['2d6 x 3', [1, 2], 9],
  ['2x3', [], 6],
  ['d20 + -1', [5], 4],
  ['１ｄ６＋２', [5], 7],
  ['1d6\u00a0+\t2,5', [1], 3.5],
  ['1d6+2½', [1], 3.5],
  ['7 ÷ 2', [], 3],
  ['-7/2', [], -4],
  ['0.1+0.2', [], 0.3],
  ['4D6 KH 3', [2, 5, 1, 6], 13],
  ['3d6kh9', [1, 2, 3], 6],
  ['3d6dl9', [1, 2, 3], 0],
  ['1d6!=5', [5, 6], 11],
  ['2d6r1', [1, 4, 1, 2], 6],
  ['3d10≥8', [8, 7, 10], 2],
  ['4dF>-1', [1, 2, 3, 3], 3],
  ['2d6kh1!', [6, 6, 2], 8],
  ['0d6+1', [], 1],
  ['3W6', [1, 2, 3], 6],
  ['2d6!!kh1', [6, 5, 6, 3], 15],
  ['2d6!!6>=8', [6, 5, 2], 1],
  ['4d10>=8f1', [8, 1, 1, 5], -1],
  ['3d10>=8f<=2', [9, 10, 2], 1],
])('%s with %j is %d', (text, faces, total) => expect(roll(text, faces).total).toBe(total));

test('dice stay in the order rolled, marked with what became of them', () => {
  expect(roll('3d6r1!dl1', [1, 6, 3, 4, 2]).pools[0].dice).toEqual([
    { face: 1, out: 'rerolled' },
    { face: 6, exploded: true },
    { face: 3 },
    { face: 4 },
    { face: 2, out: 'dropped' },
  ]);
});

test('a repeat gives a total for each time', () => {
  expect(roll('3x 1d6+1', [1, 2, 6]).repeats).toEqual([2, 3, 7]);
});

test('sheet values are bound by name', () => {
  expect(
    evaluate(
      bind(parse('1d6 + @Str'), (name) => ({ Str: 2.5 })[name]),
      scripted([4]),
    ).total,
  ).toBe(6.5);
});

describe('refusals', () => {
  test.each([
    ['1d1!', /endless/],
    ['1d6r<7', /endless/],
    ['1d6!>0', /endless/],
    ['1/0', /division by zero/],
    ['1001d6', /1,000 dice/],
    ['501d6+500d4', /1,000 dice/],
    ['11x 100d6', /1,000 dice/],
    ['900d2!', /1,000 dice/],
    ['1d10001', /10,000 sides/],
    ['1d0', /sides/],
    ['1,000', /thousands separator/],
    ['999999999*999999999', /trillion/],
    [`${'('.repeat(21)}1${')'.repeat(21)}`, /20 deep/],
    [`${'1+'.repeat(100)}1`, /200 characters/],
  ])('%s', (text, message) => expect(() => evaluate(parse(text), seeded(1))).toThrow(message));

  test.each(['1000d10000', `${'('.repeat(20)}1${')'.repeat(20)}`, `${'1+'.repeat(99)}11`, '100x 10d6'])(
    '%s is just within the limits',
    (text) => expect(evaluate(parse(text), cryptoDice).total).toBeGreaterThan(0),
  );

  test.each([
    ['2d6 + + ', 8],
    ['2d6 $ 3', 4],
    ['(2d6', 4],
    ['2d', 2],
    ['1d6 d8', 4],
    ['2²', 1],
  ])('%s points at %d', (text, position) => {
    expect(() => parse(text)).toThrow(expect.objectContaining({ position }));
  });
});

test('any text gives a result or one of our own errors', () => {
  const pieces = [...'dwkhlrof%!<>=+-*/x()@ .,0123456789', 'min', 'max', 'd6', 'd20', '10'];
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...pieces) }), expressions);
  fc.assert(
    fc.property(text, (typed) => {
      try {
        expect(Number.isFinite(evaluate(parse(typed), seeded(1)).total)).toBe(true);
        expect(Number.isFinite(distribution(parse(typed)).mean)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(DiceError);
      }
    }),
    { numRuns: 2000 },
  );
});

test('a printed expression parses back to the same tree', () => {
  fc.assert(
    fc.property(expressions, (text) => void expect(parse(print(parse(text)))).toEqual(parse(text))),
    { numRuns: 500 },
  );
});
