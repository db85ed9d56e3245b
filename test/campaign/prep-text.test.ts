import fc from 'fast-check';
import { expect, test } from 'vitest';
import { print } from '../../src/dice/index.ts';
import { readEncounter } from '../../src/rules/prep/encounter.ts';
import { inLines } from '../../src/rules/prep/kinds.ts';
import { readRandomTable } from '../../src/rules/prep/random-table.ts';
import { readTrap, writeTrap } from '../../src/rules/prep/requests.ts';
import { DAY, HOUR, readDuration } from '../../src/text/durations.ts';

const brief = (text) => {
  const { die, results } = readRandomTable(inLines('table', text));
  return `${die} ${results.map(({ from, to, text: result }) => `${from}-${to} ${result}`).join(', ')}`;
};

test.each([
  ['- sun\n- rain', 'd2 1-1 sun, 2-2 rain'],
  ['Weather:\nsun\n3x rain\nsnow (x2)', 'd6 1-1 sun, 2-4 rain, 5-6 snow'],
  ['3 goblins\n2 orcs\n1d4 rats', 'd3 1-1 3 goblins, 2-2 2 orcs, 3-3 1d4 rats'],
  ['1 goblin\n2 orcs', 'd2 1-1 goblin, 2-2 orcs'],
  ['1. sun\n2. rain', 'd2 1-1 sun, 2-2 rain'],
  ['Weather (d%)\n01–95\tsun\n96-00\train', 'd100 1-95 sun, 96-100 rain'],
  ['2-6: sun\n7 to 12: rain', '2d6 2-6 sun, 7-12 rain'],
  ['d66\n11-36 sun\n41-66 rain', 'd6*10+d6 11-36 sun, 41-66 rain'],
  ['１-３： sun\n４： rain', 'd4 1-3 sun, 4-4 rain'],
  ['1-2: sun, 3: rain, hail', 'd3 1-2 sun, 3-3 rain, hail'],
])('a random table can be written as %j', (text, read) => expect(brief(text)).toBe(read));

test.each([
  ['1-2: a\n\n4: b', /Line 3, .* gap before it: nothing happens on 3/],
  ['d8\n1-2: a\n3-6: b', /Line 3, .* gap after it: nothing happens on 7/],
  ['1-3: a\n3-4: b', /Line 2, .* overlaps/],
  ['1-3: a\nb\n4: c', /Line 2, .* needs a number/],
  ['1: a\n5-2: b', /Line 2, .* backwards/],
  ['d4\n1-6: a', /Line 2, .* d4 can't roll/],
])('%j is refused with its line', (text, why) => expect(() => readRandomTable(text)).toThrow(why));

test('ranges that follow on are read as they are, in any order, and one taken out of the middle is a gap', () => {
  const widths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 30 });
  fc.assert(
    fc.property(widths, fc.constantFrom(': ', '. ', ' - ', '\t', ' | '), fc.boolean(), (all, gap, isReversed) => {
      let to = 0;
      const results = all.map((width, index) => {
        to += width;
        return { from: to - width + 1, to, text: `result ${index}` };
      });
      const written = (some) =>
        (isReversed ? some.toReversed() : some).map((each) => `${each.from}-${each.to}${gap}${each.text}`).join('\n');
      expect(readRandomTable(written(results))).toMatchObject({ die: `d${to}`, results });
      expect(() => readRandomTable(written(results.toSpliced(1, 1)))).toThrow(/gap/);
    }),
  );
});

test.each([
  '3 Ork, Ork Chief',
  '3x Ork; Ork Chief',
  'Ork x3 + Ork Chief',
  '- Ork ×3\n\n- 1 Ork Chief\n',
  'Ork (3), and Ork Chief',
  '3 Ork and 1 Ork Chief',
  '**３ Ork**，\n**Ork Chief**',
])('an encounter can be written as %j', (text) => {
  expect(readEncounter(inLines('encounter', text)).map(({ name, count }) => `${print(count)} ${name}`)).toEqual([
    '3 Ork',
    '1 Ork Chief',
  ]);
});

test('a trap reads as it was written', () => {
  const trap = {
    skill: 'Climb',
    ability: 'STR',
    rating: '12',
    hidden: true,
    visibility: 'blind',
    damage: '2d6 fire',
    note: 'Mind, skill: none',
  };
  expect(readTrap(writeTrap(trap))).toEqual(trap);
  expect(readTrap(inLines('trap', 'skill: Climb, dc 12; Damage: 2d6'))).toMatchObject({
    skill: 'Climb',
    rating: '12',
    damage: '2d6',
    hidden: false,
  });
});

test.each([
  ['24h', DAY],
  ['2 Days', 2 * DAY],
  ['1d 12h', 36 * HOUR],
  ['in 1,5 hours', 1.5 * HOUR],
  ['a week', 7 * DAY],
  ['24', undefined],
  ['2 months', undefined],
  ['-1h', undefined],
])('%s as a length of time', (typed, time) => expect(readDuration(typed)).toBe(time));
