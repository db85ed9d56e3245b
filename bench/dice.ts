import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { cryptoDice, distribution, evaluate, parse, readLine } from '../dist/dice/index.js';
import { codedGames, defaultRulebook } from '../dist/games/registry.js';
import { isPlan, planRoll, weaponsOf } from '../dist/rules/plan.js';
import { readSheet } from '../dist/rules/sheet/text.js';
import { unlessRefused } from '../dist/text/refusal.js';
import { median, printTable } from './report.ts';

const MIX = [
  '1d20+5',
  '2d6+3',
  '4d6kh3',
  '2d20kl1+7',
  '8d6',
  '3d10+2.5',
  '1d6!',
  '4dF+2',
  '(2d6+1d4)*2',
  '10d10>=7',
  '4d6r<2',
  'd%',
  '4d6min2',
  '100d6',
];
const HEAVY = [
  '1000d6',
  '1000d10000',
  '100d100',
  '20d20kh10',
  '100d20kh50',
  '10d10!kh3',
  '30d6!kh10',
  '1d10000*1d40',
  '300d6+300d6',
  '1d100!>10',
  '8d10kh6ro<5kh3',
  '1d10000!',
  '50d6!',
  '1d600/1d600',
  '1000d100>50',
  '1d300*9999.01*1d300',
  '1d6r1r2r3!min2!>4kh1',
  '20d10!!kh10',
  '1d10000!!',
  '1d100!!>10',
  '1000d10>=8f1',
];

function microseconds(repeats, work) {
  const rounds = Array.from({ length: 7 }, () => {
    const started = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) work();
    return (1000 * (performance.now() - started)) / repeats;
  });
  return median(rounds);
}

/** A check's odds, with the two variations that /odds adds, for the most dice that each game allows. */
function slowestCheckOdds() {
  const sheets = [['Creature', 'STR 10', 'CON 9.5', 'Climb 10', 'Firearm 10'], ['Mental 10']];
  const times = codedGames.all.flatMap((game, index) => {
    const book = { ...defaultRulebook(game), houseRules: { chaining: 'on' } };
    const sheet = readSheet(book, sheets[index], { mode: 'create' });
    const variations = game.hasAdvantage ? [{}, { advantage: 1 }, { disadvantage: 1 }] : [{}];
    const subjects = [...game.skills(book).all, ...weaponsOf(book).all].filter((subject) =>
      isPlan(planRoll(book, sheet, subject)),
    );
    return subjects.map((subject) =>
      microseconds(10, () =>
        variations.map((adjustments) => distribution(planRoll(book, sheet, subject, adjustments).expression)),
      ),
    );
  });
  return Math.max(...times);
}

export function compareDice() {
  const each = (roll) => microseconds(1000, () => MIX.map(roll)) / MIX.length;
  const [theirs, ours, asTyped] = [
    each((text) => new DiceRoll(text).total),
    each((text) => evaluate(parse(text), cryptoDice).total),
    each((text) => evaluate(readLine(text).parts[0].expression, cryptoDice).total),
  ];
  const heavy = HEAVY.map((text) => [
    text,
    microseconds(1, () => unlessRefused(() => distribution(parse(text)))) / 1000,
  ]).sort((a, b) => b[1] - a[1]);
  printTable(
    'Dice',
    ['Measure', 'Figure'],
    [
      [`Parse and roll, mean of ${MIX.length} expressions, µs`, ours],
      ['The same with @dice-roller/rpg-dice-roller, µs', theirs],
      ['Times as fast', theirs / ours],
      ['Read as /roll does, looking for notes and targets, and roll, µs', asTyped],
      ['Odds of the slowest check or attack, before the chart, ms', slowestCheckOdds() / 1000],
      [`Odds or refusal of the slowest of ${HEAVY.length} heavy expressions (\`${heavy[0][0]}\`), ms`, heavy[0][1]],
    ],
  );
}
