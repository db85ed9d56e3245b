import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Reading, Rulebook } from '../game.ts';
import { labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.ts';
import { field, type SheetField } from './fields.ts';
import { checkCount, findNamed, type Part, withNamed } from './part.ts';
import type { SheetReading } from './reading.ts';
import type { Counter, Sheet } from './sheet.ts';

export const HEALTH = 'Health';
export const TEMPORARY = 'Temporary Health';
export const DYING_COUNTERS = ['Dying DR', 'Dying Successes', 'Dying Failures'] as const;

/** Damage and healing add these to however full a sheet, so they take none of its room. */
const PASSING: readonly string[] = [TEMPORARY, ...DYING_COUNTERS];

export const counterName = (typed: string): string => (/^(health|hp)$/.test(keyOf(typed)) ? HEALTH : labelOf(typed));

export const findCounter = (counters: readonly Counter[], typed: string): Counter | undefined =>
  findNamed(counters, counterName(typed));

export const healthOf = (counters: readonly Counter[]): Counter | undefined =>
  counters.find(({ name }) => name === HEALTH);

export const counterValue = ({ value, max }: Counter): string => (max === null ? String(value) : `${value}/${max}`);

/** `12`, `12/30` or `12 of 30`. */
export function readValue(typed: string): Readonly<{ value: number; max?: number }> | undefined {
  const parts = readNumber(typed) === undefined ? typed.split(/\/| (?:out )?of /i) : [typed];
  const [value, max, extra] = parts.map((part) => readNumber(part) ?? Number.NaN);
  if (value === undefined || Number.isNaN(value) || Number.isNaN(max) || extra !== undefined) return undefined;
  return { value, max };
}

/** Adds to a counter, stopping at `lowest` and at its maximum. One that is already past either goes no further. */
export function shifted(counter: Counter, amount: number, lowest = 0): Counter {
  const floor = Math.min(lowest, counter.value);
  const ceiling = Math.max(counter.max ?? Infinity, counter.value);
  return { ...counter, value: Math.max(floor, Math.min(ceiling, tidy(counter.value + amount))) };
}

export const lowestOf = ({ game }: Rulebook, name: string): number => game.sheets.lowestOf?.(name) ?? 0;

const AMOUNT = { min: 0, max: LIMITS.amount, step: 0.01 };
const MAXIMUM = field('counter', 'Max Health', 'Max HP', 'Max Hit Points', 'Maximum Health', 'Health Max', 'HP Max');
const COUNTER = field('phrase', 'Counter', 'Counters', 'Resources');
const COUNTER_ENTRY = new RegExp(
  `^(${QUOTED}|.+?)[\\s:=]*(${NUMBER}(?: ?(?:/|(?:out )?of) ?${NUMBER})?)( rest)?\\.?$`,
  'i',
);

type Given = Readonly<{ name: string; value?: number; max?: number; rest?: boolean }>;

function readEntry(text: string, { id, name: label }: SheetField): Given {
  const [, name, amount = '', rest] = COUNTER_ENTRY.exec(id === COUNTER.id ? text : `${HEALTH} ${text}`) ?? [];
  const given = readValue(amount);
  if (!name || !given || (id !== COUNTER.id && name !== HEALTH) || (id === MAXIMUM.id && given.max !== undefined)) {
    refuse(
      'invalid',
      `${quote(`${label} ${text}`)} should look like ${code('Health 22/30')} or ${code('Counter Arrows 12/20')}.`,
    );
  }
  return id === MAXIMUM.id ? { name, max: given.value } : { name: counterName(name), ...given, rest: Boolean(rest) };
}

const maximumOf = (name: string): string => `The maximum of ${name}`;

/** What an entry leaves unsaid stays as it was. Health always has a maximum, so even a whole new text keeps that. */
function counterFrom(given: Given, { counters }: Sheet, reading: SheetReading): Counter {
  const { name } = given;
  const [itsValue, itsMax] = [name === HEALTH ? name : `Counter ${name}`, maximumOf(name)];
  const held = findCounter(counters, name) ?? (name === HEALTH ? healthOf(reading.before?.counters ?? []) : undefined);
  const heldValue = reading.gave(itsValue) ? held?.value : Math.min(held?.value ?? Infinity, given.max ?? Infinity);
  const value = given.value === undefined ? (heldValue ?? 0) : reading.claim(itsValue, given.value);
  const rest = name !== HEALTH && (given.rest || held?.rest);
  const isRoomMade = name === HEALTH && !reading.gave(itsMax);
  const heldMax = isRoomMade ? Math.max(held?.max ?? 0, value) : (held?.max ?? (rest ? value : null));
  const max = given.max === undefined ? heldMax : reading.claim(itsMax, given.max);
  return { name, value, max, ...(rest && { rest }) };
}

export const givesHealth = (reading: Reading): boolean => reading.gave(HEALTH) || reading.gave(maximumOf(HEALTH));

const counterText = (counter: Counter): string => counterValue(counter) + (counter.rest ? ' rest' : '');

export const countersPart: Part = {
  key: 'counters',
  fields: [
    field('counter', HEALTH, 'HP', 'Hit Points', 'Health Points', 'Current Health', 'Current HP', 'Current Hit Points'),
    MAXIMUM,
    COUNTER,
  ],
  read(rest, sheet, reading, starting) {
    const text = narrowOutsideQuotes(rest);
    reading.requireUnsigned(`${starting.name} ${text}`);
    return { counters: withNamed(sheet.counters, counterFrom(readEntry(text, starting), sheet, reading)) };
  },
  write: ({ counters }) =>
    counters.map((counter) => ({
      name: counter.name === HEALTH ? HEALTH : `Counter ${quotedIfNeeded(counter.name)}`,
      value: counterText(counter),
      about: { ...counter, max: counter.max ?? undefined, kind: counter.name === HEALTH ? 'health' : 'counter' },
    })),
  check({ counters }, problems, book) {
    for (const { name, value, max } of counters) {
      problems.addAll(boundsProblem(name, value, { ...AMOUNT, min: lowestOf(book, name) }));
      problems.addAll(boundsProblem(name, max ?? 0, AMOUNT));
    }
    checkCount(
      counters.filter(({ name }) => !PASSING.includes(name)),
      LIMITS.counters,
      'counters',
      problems,
    );
  },
  describe({ counters }) {
    const lines = counters.map(
      ({ rest, ...each }) => `${each.name} ${counterValue(each)}${rest ? ' · refilled by rest' : ''}`,
    );
    return { title: 'Counters', lines, brief: lines };
  },
};

/** A higher maximum brings its points with it, unless the counter fills upwards. A lower one takes only what no longer fits. */
export function resized(counter: Counter, amount: number, bringsPoints = true): Counter {
  const max = tidy((counter.max ?? counter.value) + amount);
  if (amount > 0 && bringsPoints) return shifted({ ...counter, max }, amount);
  return { ...counter, max, value: Math.min(counter.value, max) };
}

export const withCounter = <Stats>(sheet: Sheet<Stats>, counter: Counter): Sheet<Stats> => ({
  ...sheet,
  counters: withNamed(sheet.counters, counter),
});

export function withoutCounters<Stats>(sheet: Sheet<Stats>, ...names: readonly string[]): Sheet<Stats> {
  const counters = sheet.counters.filter(({ name }) => !names.includes(name));
  return counters.length === sheet.counters.length ? sheet : { ...sheet, counters };
}

/** Adds to a counter, on a sheet that has it. */
export function withMore<Stats>(sheet: Sheet<Stats>, name: string, amount: number): Sheet<Stats> {
  const held = findCounter(sheet.counters, name);
  return held ? withCounter(sheet, shifted(held, amount)) : sheet;
}

/** What a long rest does for the counters that say so. */
export const refilled = <Stats>(sheet: Sheet<Stats>): Sheet<Stats> => ({
  ...sheet,
  counters: sheet.counters.map((each) => (each.rest && each.max !== null ? shifted(each, each.max) : each)),
});

export const fullCounter = (name: string, max: number): Counter => ({ name, value: max, max });

/** Moves the maximum of Health, on a sheet that has any. It never goes below 1. */
export function withMoreHealth<Stats>(sheet: Sheet<Stats>, amount: number): Sheet<Stats> {
  const health = healthOf(sheet.counters);
  if (!health || amount === 0) return sheet;
  return withCounter(sheet, resized(health, Math.max(amount, 1 - (health.max ?? health.value))));
}

/** How hurt something looks to those who may not see its numbers. */
export function healthInWords({ value, max }: Counter): string {
  if (value <= 0) return 'down';
  const share = value / (max ?? value);
  if (share >= 1) return 'unhurt';
  return share >= 0.5 ? 'hurt' : share >= 0.2 ? 'badly hurt' : 'near death';
}
