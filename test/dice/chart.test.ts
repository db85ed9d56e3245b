import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distribution, matches, parse } from '../../src/dice/index.ts';
import { barsOf } from '../../src/views/charts/odds.ts';

const barsFor = (text, target) => barsOf({ distribution: distribution(parse(text)), target, outcomes: [] });

test('d% has a bar of 1% for each total', () => {
  expect(barsFor('d%')).toMatchObject(
    Array.from({ length: 100 }, (_, index) => ({ from: index + 1, to: index + 1, chance: expect.closeTo(0.01, 9) })),
  );
});

test('any one die is flat, with every face in one bar and no bar astride the target', () => {
  const target = fc.record({
    operator: fc.constantFrom('>=', '>', '<', '<='),
    value: fc.integer({ min: -5, max: 300 }),
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1200 }), fc.option(target, { nil: undefined }), (sides, judged) => {
      const bars = barsFor(`d${sides}`, judged);
      expect(bars.length).toBeLessThanOrEqual(101);
      expect(bars.map(({ from }) => from).concat(sides + 1)).toEqual([1, ...bars.map(({ to }) => to + 1)]);
      expect(bars.filter(({ chance }) => Math.abs(chance - 1 / sides) > 1e-12)).toEqual([]);
      expect(bars.filter(({ from, to }) => judged && matches(judged, from) !== matches(judged, to))).toEqual([]);
    }),
  );
});
