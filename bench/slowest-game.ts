import { LIMITS } from '../dist/text/limits.js';

// A game file at every limit at once: its size, 200 values and skills, and pools of 100 dice whose faces are all read.

const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const namedOf = (count, make) => Object.fromEntries(listOf(count, make));
const letters = (number) => [number / 26, number % 26].map((digit) => String.fromCharCode(97 + digit)).join('');

export const VALUES = listOf(20, (number) => `Value${letters(number)}`);
/** Long, and alike, for the sake of whatever matches names. */
export const SKILLS = listOf(180, (number) => `${'Skill'.padEnd(30, 'l')}${letters(number)}`);

const WORKED = listOf(50, (number) => `Worked${letters(number)}`);
const COUNTERS = listOf(12, (number) => `Counter${letters(number)}`);

/** Each reads the two before it. */
const workedOut = (number) =>
  `min(5, ${[...WORKED.slice(0, number).slice(-2), ...VALUES.slice(0, 8)].map((name) => `@${name}`).join(' + ')})`;

const faces = (number) =>
  `count(own = ${1 + (number % 10)}) > ${9 + number} and count(gear >= ${2 + (number % 8)}) > count(own < 3) and margin >= 0`;

const rollOf = (number) => ({
  ...(number > 0 && { for: SKILLS.slice(number * 3, number * 3 + 3) }),
  dice: `(min(50, 40 + @value + @skill + @${WORKED.at(-1)}))d10>=7[own] + 50d10>=7[gear]`,
  target: 40,
  outcomes: [
    ...listOf(number === 0 ? 11 : 6, (each) => ({ when: faces(each), name: `Outcome ${each}`, kind: 'success' })),
    { name: 'Failure', kind: 'failure' },
  ],
  tags: listOf(4, (each) => ({ name: `Tag ${each}`, count: `count(own = ${each + 1})` })),
  pushes: listOf(number === 0 ? 3 : 1, (each) => ({
    name: `Push ${each}`,
    keep: 'face >= 7 or face = 1',
    times: 10,
    cost: namedOf(4, (counter) => [COUNTERS[counter], 'count(own = 1)']),
  })),
});

/** `changes` replace parts of its first roll. */
export function slowestGame(name, changes = {}) {
  const json = JSON.stringify({
    name,
    values: VALUES.map((value) => ({ names: [value], max: 10, default: 1 })),
    skills: namedOf(VALUES.length, (number) => [VALUES[number], SKILLS.slice(number * 9, number * 9 + 9)]),
    derived: namedOf(WORKED.length, (number) => [WORKED[number], workedOut(number)]),
    counters: namedOf(COUNTERS.length, (number) => [COUNTERS[number], { max: `200 * @${WORKED.at(-1 - number)}` }]),
    rolls: namedOf(12, (number) => [`roll${letters(number)}`, { ...rollOf(number), ...(number === 0 && changes) }]),
  });
  return { file: { name: 'slowest.json', data: Buffer.from(json.padEnd(LIMITS.gameBytes)) } };
}

/** With every value, and as many skills as fit in a command. */
export const slowestSheet = (seat) =>
  [...VALUES.map((name) => `${name} ${seat % 6}`), ...SKILLS.slice(0, 100).map((name) => `${name} ${seat % 5}`)].join();
