import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readGameFile } from '../../src/files/game-file.ts';
import { withoutMarks } from '../../src/views/text.ts';
import { LANTERN_ROAD } from './support.ts';

function mistakesIn(text) {
  try {
    readGameFile(text);
    return [];
  } catch (error) {
    return error.problems.map((problem) => withoutMarks(problem.text));
  }
}

const changed = (from, to) => LANTERN_ROAD.replace(from, to);

test('every mistake is reported at once, each with its line', () => {
  const text = `name: Wrong
values: [{ names: [Grit], max: 200 }]
derived:
  Ward: 1 + @Pluck
  Pluck: 1 + @Ward
  Luck: 2 * @Girt
rolls:
  check:
    dice: (@Grit)d6
    outcomes:
      - { when: total > 6, name: Yes, kind: success }
`;
  expect(mistakesIn(text)).toEqual([
    'Line 4: These depend on each other in a circle: Ward → Pluck → Ward.',
    'Line 6: No value is called @Girt. Did you mean @Grit?',
    'Line 8: On the largest sheet: Grit: That is 200 dice, and a check has 100 at most.',
    'Line 11: The last outcome has to catch the rest. Add one without when.',
  ]);
});

test.each([
  ['a leading @', changed("'@Grace'", '@Grace'), /^Line 18: In YAML, a formula that starts with @.* needs quotes/],
  [
    'a comma in a formula',
    changed('8 + 2 * @Grit', 'max(@Grit, 8)'),
    /^Line 7: A formula with a comma in it needs quotes/,
  ],
  ['a tab', changed('  check:', '\tcheck:'), /^Line 9: .*tab/],
  ['a misspelt key', changed('advantage:', 'advantge:'), /^Line 11: “advantge” is not a part of check/],
  ['an unknown kind', changed('kind: partial', 'kind: mixed'), /^Line 15: kind can be fumble, failure/],
  ['a value without its @', changed('2d6 + @value', '2d6 + Grit'), /^Line 10: A value starts with @/],
  ['Health below 0', changed('Health: { ', 'Health: { min: -5, '), /^Line \d: Health stops at 0/],
  ['dice in a counter', changed('8 + 2', '1d8 + 2'), /^Line 7: Dice can't be rolled here/],
  ['a division by a value of 0', changed('2 * @Grit', '2 / @Grit'), /^Line \d: On the smallest sheet/],
  ['a name given twice', changed('[Sneak]', '[Lore]'), /^Line 5: “Lore” is given twice/],
  ["a coded game's name", changed('Lantern Road', 'iron and aether'), /^Line 1: .* is built in/],
  ['a start above the max', changed('points: 5', 'start: [4, 1]'), /^Line 3: Each of these is from 0 to 3/],
  ['a start below the min', changed('points: 5', 'start: [2, -1]'), /^Line 3: Each of these is from 0 to 3/],
  ['a start that is no rank', `${LANTERN_ROAD}ranks: { max: 2, start: [3] }`, /^Line 19: Each of these is from 0 to 2/],
  ['more points than the values hold', changed('points: 5', 'points: 10'), /^Line 3: Their sum .*0 to 9/],
  [
    'fewer points than the values need',
    changed('min: 0, max: 3, default: 1, points: 5', 'min: 1, max: 3, points: 2'),
    /^Line 3: Their sum .*3 to 9/,
  ],
  ['half a point', changed('points: 5', 'points: 4.5'), /^Line 3: Their sum/],
  [
    'points for dice',
    changed('min: 0, max: 3, default: 1,', 'die: true, min: 4, max: 12,'),
    /^Line 3: Sizes of dice are not bought with points/,
  ],
  ['plain text', 'Dear diary', /not a game file/],
  ['too many bytes', `${LANTERN_ROAD}#${' '.repeat(33_000)}`, /32 KiB/],
  ['deep nesting', `name: ${'['.repeat(50)}${']'.repeat(50)}`, /nests 10 deep/],
  ['nesting too deep to parse', `a:\n  ${'- '.repeat(8000)}\nb: 1`, /nests 10 deep/],
  ['an alias that holds itself', 'name: &a [*a]', /nests 10 deep|aliases/],
  [
    'aliases that multiply',
    ['a0: &a0 [x, x]', ...Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`)].join(
      '\n',
    ),
    /aliases/,
  ],
])('%s is explained', (_, text, pattern) => {
  expect(mistakesIn(text)).toContainEqual(expect.stringMatching(pattern));
});

const FIGHTING = `${changed("less: '@Armor'", "against: '7 + @Armor'")}conditions:
  Shaken: { disadvantage: [attacks, Climb] }
  Out: { advantage: [melee against], includes: [Shaken] }
dying: { roll: last gasp, successes: 2, failures: 2, condition: Out }
`.replace(
  'attack:',
  `  last gasp:
    called: Last Gasp
    dice: 1d6
    outcomes: [{ when: total > 3, name: Holding on, kind: success }, { name: Slipping, kind: failure }]
attack:`,
);

test.each([
  ['[attacks, Climb]', '[attacks, Clamber]', /^Line 24: “Clamber” is no skill, nor checks, .*ranged against/],
  ['disadvantage: [attacks', 'disadvantge: [attacks', /^Line 24: “disadvantge” is not a part of Shaken/],
  ['[melee against]', 'melee against', /^Line 25: advantage takes a list/],
  ['includes: [Shaken]', 'includes: [Stirred]', /^Line 25: No condition is called “Stirred”/],
  ['  Out:', '  shaken: {}\n  Out:', /^Line 25: “shaken” is given twice/],
  ['roll: last gasp', 'roll: final gasp', /^Line 26: No roll is called “final gasp”/],
  ['roll: last gasp', 'roll: check', /^Line 26: That roll needs called/],
  ['    called: Last Gasp\n', '', /^Line 25: That roll needs called/],
  ['when: total > 3', 'when: margin > 0', /^Line 26: .*outcomes that take no difficulty/],
  ['successes: 2', 'successes: 0', /^Line 26: .*1/],
  [' failures: 2,', '', /^Line 26: .*failures/],
  ['condition: Out', 'condition: Away', /^Line 26: No condition is called “Away”/],
  ['7 + @Armor', '7 + @Armr', /^Line 21: No value is called @Armr. Did you mean @Armor/],
  ['7 + @Armor', '1d6 + @Armor', /^Line 21: Dice can't be rolled here/],
  ['7 + @Armor', '7 / @Armor', /^Line 21: On the smallest sheet/],
  ["against: '7 + @Armor'", "less: '7 / @Armor'", /^Line 21: On the smallest sheet/],
])("in a file's rules for fights, %j as %j is explained", (from, to, pattern) => {
  expect(mistakesIn(FIGHTING)).toEqual([]);
  expect(mistakesIn(FIGHTING.replace(from, to))).toEqual([expect.stringMatching(pattern)]);
});

test('a line that YAML misreads is reported once', () => {
  expect(mistakesIn('name: A\nrolls:\n  a: { dice: 1d6[red] + 1d6 }')).toEqual([
    expect.stringMatching(/^Line 3: .*needs quotes/),
  ]);
});

test.each([
  ['as JSON', JSON.stringify(parse(LANTERN_ROAD), null, '\t')],
  ['in a code block', `\`\`\`yaml\n${LANTERN_ROAD}\`\`\``],
  ['with no-break spaces', LANTERN_ROAD.replaceAll(': ', ':\u00a0')],
  ['with Windows line ends', LANTERN_ROAD.replaceAll('\n', '\r\n')],
  ['with a title and empty lines', `# My game\n\n---\n${LANTERN_ROAD.replaceAll('\n', '\n\n')}`],
])('a file %s is the same game', (_, text) => {
  expect(readGameFile(text).definition).toEqual(readGameFile(LANTERN_ROAD).definition);
});
