import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Budget,
  bind,
  DiceError,
  distribution,
  evaluateAll,
  parse,
  print,
  printComparison,
  readLine,
} from '../../src/dice/index.ts';
import { scripted, seeded } from '../support/dice.ts';
import { outsideData } from '../support/outside-data.ts';
import { expressions } from './arbitraries.ts';

const distributions = (expressions, budget = new Budget()) => expressions.map((each) => distribution(each, budget));

const savedAs = (rolls) => Object.entries(rolls).map(([name, dice]) => ({ name, dice }));
const saved = savedAs({
  sneak: '2d6+3',
  'sneak attack': '3d6',
  'd20 adv': '2d20kh1',
  'Sword +1': '1d8+1',
  Épée: '1d6',
  hit: '1d20+5 vs 15',
  combo: '1d20+5 to hit; 1d8[cut]',
  stats: '6x 4d6kh3',
  pool: '5d10',
  both: 'sneak+sneak',
  ping: 'pong+1',
  pong: 'ping',
  orphan: 'sneak thief',
});

function reading(text, surroundings = { saved }) {
  const { parts, labels, notes } = readLine(text, surroundings);
  const written = parts.map(
    ({ expression, target }) =>
      print(expression, undefined, (index) => labels[index]) + (target ? ` vs ${printComparison(target)}` : ''),
  );
  return [written.join('; '), ...notes].join(' # ');
}

test.each([
  ['1d20+5 to hit', '1d20 + 5 # to hit'],
  ['1d20 # plus 3; or so', '1d20 # plus 3; or so'],
  ['1d20+5, off-hand', '1d20 + 5 # off-hand'],
  ['1d20+5 ! Hello', '1d20 + 5 # Hello'],
  ['1d20+3 dex save', '1d20 + 3 # dex save'],
  ['1d20 save vs poison', '1d20 # save vs poison'],
  ['1d20 at <#123456789012345678>', '1d20 # at <#123456789012345678>'],
  ...['damage', 'reflex', 'kick', 'will', 'xbow', 'mind', 'two-handed', '🔥'].map((word) => [
    `2d6 ${word}`,
    `2d6 # ${word}`,
  ]),
  ['5d10>=8 fire', '5d10>=8 # fire'],
  ['2d6 [Fire] + 3[str] ouch', '2d6 [Fire] + 3 [str] # ouch'],
  ['(1d8+3)[a; b]*2', '(1d8 + 3) [a; b] × 2'],
  ['1d20+5 to hit; 1d8+3 damage;', '1d20 + 5; 1d8 + 3 # to hit # damage'],
  ['1d20 # aim; 2x 1d8 # harm', '1d20; 2x 1d8 # aim # harm'],
  ...['vs 15', '>=15', '≥ 15', 'DC 15', 'dc15', 'DR: 15', 'vs. AC 15.', 'against DC 15!'].map((target) => [
    `1d20+5 ${target}`,
    '1d20 + 5 vs >=15',
  ]),
  ['1d20+5 Stealth DC 15 with advantage', '2d20kh1 + 5 vs >=15 # Stealth'],
  ['3x 1d20+5 DIS vs 15 # go', '3x 2d20kl1 + 5 vs >=15 # go'],
  ['1d20ro1adv', '2d20ro1kh1'],
  ['d20+1<=12 adv', '2d20kl1 + 1 vs <=12'],
  ['d%<=45 dis', '2d100kh1<=45'],
  ['20-d6 adv', '20 - 2d6kl1'],
  ['2d6>=7', '2d6 vs >=7'],
  ['3d6 <= 12 to resist', '3d6 vs <=12 # to resist'],
  ['4d6kh3>11', '4d6kh3 vs >11'],
  ['1d20+1d4>=15', '1d20 + 1d4 vs >=15'],
  ['2d6[fire]=7', '2d6 [fire] vs =7'],
  ['(2d6)>=5', '2d6 vs >=5'],
  ['2d6min3>=3', '2d6min3 vs >=3'],
  ['2d6!!6>=8', '2d6!!=6>=8'],
  ['(1d20>=15)+5', '1d20>=15 + 5'],
  ['5d10>=8+3d6>=5', '5d10>=8 + 3d6>=5'],
  ['5d10>=8+1 vs 3', '5d10>=8 + 1 vs >=3'],
  ['4dFxd6', '4dF × 1d6'],
  ['1d20rr2', '1d20r2'],
  ...['/r 2d6', '!roll 2d6', 'Roll 2W6?', '/roll dice:2d6', '`2d6`', '２ｄ６。'].map((text) => [text, '2d6']),
  ['１ｄ２０　ｖｓ　１５；１ｄ８［火］＃攻撃', '1d20 vs >=15; 1d8 [火] # 攻撃'],
  ['SNEAK * 2', '(2d6 + 3) × 2'],
  ['3x sneak attack', '3x 3d6'],
  ['sword +1+2', '1d8 + 1 + 2'],
  ['éPÉE+both', '1d6 + (2d6 + 3 + (2d6 + 3))'],
  ['d20 adv+2', '2d20kh1 + 2'],
  ['sneak to the back', '2d6 + 3 # to the back'],
  ['hit adv', '2d20kh1 + 5 vs >=15'],
  ['2x hit', '2x 1d20 + 5 vs >=15'],
  ['combo; stats', '1d20 + 5; 1d8 [cut]; 6x 4d6kh3 # to hit'],
])('%s is %s', (text, meaning) => expect(reading(text)).toBe(meaning));

describe('refusals', () => {
  test.each([
    ...[
      '2d6 plus 3',
      '1d20 STR',
      '1d20 dex save',
      '2d6 fire + 1d4',
      '4d6 drop lowest',
      '4d6 e6',
      '2d6 crit',
      '1d20 vs hard',
      '1d20 vs 15 or less',
      '1d20 vs 1d20',
      '1d20 no adv',
      '1d20 advantge',
      '1d20 to gain advantage',
      '1d20 sneak',
      'sneak att',
      'orphan',
      '2 goblins',
    ].map((text) => [text, /might be part of the roll/]),
    ...['4d6s', '6 4d6', '1d20+5, 1d8', '1d20 vs 15+2', '1d20 adv +5'].map((text) => [text, /Expected \+/]),
    ...['d20+', 'sneak+', 'sneak-', '1d4;;1d4'].map((text) => [text, /Expected dice/]),
    ['2 + Max(1d6, 1d8)', /Functions are for a game's file/],
    ...['snea+2', 'sneaky+2', '1d20+STR'].map((text) => [text, /whole name of a saved roll/]),
    ['1d20>=15+5', /“1d20\+5>=15” to judge.*“1d20 vs 20”.*“\(1d20>=15\)\+5” to count/],
    ['5+1d20>=15', /“5\+1d20 vs 15”.*“5\+\(1d20>=15\)”/],
    ['3d6<=12-2', /“3d6-2<=12”.*“3d6 vs <=10” to move the target\.$/],
    ['5d10[fire]>=8', /count dice or judge/],
    ['pool>=8', /count dice or judge/],
    ['2d6!>=8', /no face is >=8/],
    ['4d6 ! Hello', /explode the dice or start a note/],
    ['1d6+5!', /right after the dice/],
    ['3#1d20', /To repeat/],
    ['2d6>=7 vs 3', /two targets/],
    ['1d20 adv dis', /one adv or dis/],
    ['2d6 adv', /single die/],
    ['1d6! adv', /single die/],
    ['1d20[adv]', /only words/],
    ['2d6[+1d4]', /only words/],
    ['2d6[fire', /closing \]/],
    [`2d6[${'a'.repeat(41)}]`, /40 characters/],
    ['hit+2', /has a target/],
    ['combo vs 12', /several rolls/],
    ['2x stats', /several rolls/],
    ['ping', /ping → pong → ping/],
    ['600d6; 401d6', /1,000 dice/],
    ['60x d6; 41x d6', /100 with their repeats/],
    ['d6;'.repeat(21), /20 different rolls/],
  ])('%s', (text, message) => expect(() => readLine(text, { saved })).toThrow(message));

  test('saved rolls that double one another stop early', () => {
    const doubling = Array.from({ length: 99 }, (_, index) => ({
      name: `n${index}`,
      dice: `n${index + 1}+n${index + 1}`,
    }));
    expect(() => readLine('n0', { saved: [...doubling, { name: 'n99', dice: '1' }] })).toThrow(/400 characters/);
  });

  test('several rolls share the limit on dice and the budget for odds', () => {
    expect(() => evaluateAll([parse('400d2!'), parse('400d2!')], seeded(1))).toThrow(/1,000 dice/);
    expect(distributions([parse('500d6')])).toHaveLength(1);
    expect(() => distributions(Array(20).fill(parse('500d6')))).toThrow(/30 ms/);
  });
});

test('a long gap after a target word is refused quickly', () => {
  const started = performance.now();
  for (let time = 0; time < 20; time++) expect(() => readLine(`d6 vs${'`'.repeat(190)}b`)).toThrow(/might be part/);
  expect(performance.now() - started).toBeLessThan(1000);
});

test('a name never changes what dice mean, typed or saved', () => {
  const awkward = savedAs({ d: '1', k: '1', 'd20+': '1', '1d20 adv': '1', other: '1d20 adv' });
  expect(['d%', '2d20 k', 'd20+-5', 'other', 'k'].map((text) => reading(text, { saved: awkward }))).toEqual([
    '1d100',
    '2d20kh1',
    '1d20 + -5',
    '2d20kh1',
    '1',
  ]);
});

const published = outsideData('dice/notation-cases.jsonl');

test.skipIf(!published)('the published notation cases give their totals when typed', () => {
  for (const { expr, dice, total } of published
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const [{ expression, target }] = readLine(expr).parts;
    const source = scripted(/df/i.test(expr) ? dice.map((face) => face + 2) : dice);
    expect([expr, evaluateAll([expression], source).total, target]).toEqual([expr, total, undefined]);
  }
});

const uncounted = expressions.filter((text) => !/[<>]|!=/.test(text.replace(/ro[<>]/g, '')) && /d/.test(text));

test('whatever is typed around an expression leaves it as it is', () => {
  const part = fc.record({
    text: uncounted,
    target: fc.constantFrom('', ' vs 7', ' DC 7'),
    note: fc.constantFrom('', ' for kicks', ' Damage', ' rage', ' # 2d6 more'),
  });
  fc.assert(
    fc.property(fc.constantFrom('', '/r '), fc.array(part, { minLength: 1, maxLength: 3 }), (command, parts) => {
      const line = readLine(command + parts.map(({ text, target, note }) => text + target + note).join('; '), {
        saved,
      });
      expect(line.parts).toEqual(
        parts.map(({ text, target }) => ({
          expression: parse(text),
          target: target ? { operator: '>=', value: 7 } : undefined,
        })),
      );
    }),
    { numRuns: 300 },
  );
});

test('a saved roll is its dice in brackets', () => {
  fc.assert(
    fc.property(uncounted, fc.constantFrom('2*#', '#-1', '1-#', '3x #+#'), (dice, frame) => {
      const [{ expression }] = readLine(frame.replaceAll('#', 'mine'), { saved: savedAs({ mine: dice }) }).parts;
      expect(expression).toEqual(parse(frame.replaceAll('#', `(${dice})`)));
    }),
    { numRuns: 200 },
  );
});

test('every spelling that a refusal offers is accepted', () => {
  let offered = 0;
  fc.assert(
    fc.property(expressions, (text) => {
      try {
        readLine(text);
      } catch ({ message }) {
        if (!/more than one way/.test(message) || text.match(/d[\dF]/g).length > 1) return;
        for (const [, spelling] of message.matchAll(/“(.*?)”/g)) offered += readLine(spelling).parts.length;
      }
    }),
    { numRuns: 500 },
  );
  expect(offered).toBeGreaterThan(5);
});

test('any text gives totals and odds, or one of our own errors', () => {
  const pieces = [
    ...'dwkrf!<>=+-*/x()[];#@ .,127é',
    '!!',
    'd6',
    '2d6',
    '1d20',
    '>=5',
    ' vs ',
    ' adv',
    ' dis',
    ' to hit',
    '[a]',
    '3x ',
  ];
  const unit = fc.constantFrom(...pieces, ...saved.map(({ name }) => name));
  const text = fc.tuple(fc.constantFrom('', '1d20', '3d6', 'sneak'), fc.string({ unit, maxLength: 6 }));
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        text.map((texts) => texts.join('')),
      ),
      (typed) => {
        try {
          const bound = readLine(typed, { saved }).parts.map(({ expression }) => bind(expression, () => 2));
          expect(Number.isFinite(evaluateAll(bound, seeded(1)).total)).toBe(true);
          expect(distributions(bound).every(({ mean }) => Number.isFinite(mean))).toBe(true);
        } catch (error) {
          expect(error).toBeInstanceOf(DiceError);
        }
      },
    ),
    { numRuns: 3000 },
  );
});
