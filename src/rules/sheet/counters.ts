import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../limits.ts';
import { idOf } from '../names.ts';
import { boundsProblem, NUMBER, readNumber } from '../numbers.ts';
import { code, quote } from '../prose.ts';
import { refuse } from '../refusal.ts';
import { type Entry, labelOf, QUOTED } from './entries.ts';
import type { Counter } from './sheet.ts';

export const HEALTH = 'Health';

const keyOf = (name: string): string => idOf(name).replaceAll(' ', '');
export const counterName = (typed: string): string => (/^(health|hp)$/.test(keyOf(typed)) ? HEALTH : labelOf(typed));

export function findCounter(counters: readonly Counter[], typed: string): Counter | undefined {
  const key = keyOf(counterName(typed));
  return counters.find(({ name }) => keyOf(name) === key);
}

export const healthOf = (counters: readonly Counter[]): Counter | undefined =>
  counters.find(({ name }) => name === HEALTH);

export const counterValue = ({ value, max }: Counter): string => (max === null ? String(value) : `${value}/${max}`);

/** `12` or `12/30`. Health on its own is full Health. */
function readValue(name: string, typed: string): Counter | undefined {
  const [value, max, extra] = (readNumber(typed) === undefined ? typed.split('/') : [typed]).map(
    (part) => readNumber(part) ?? Number.NaN,
  );
  if (value === undefined || Number.isNaN(value) || Number.isNaN(max) || extra !== undefined) return undefined;
  return { name, value, max: max ?? (name === HEALTH ? value : null) };
}

/** Adds to a counter, stopping at 0 and at its maximum. */
export function shifted(counter: Counter, amount: number): Counter {
  const ceiling = Math.max(counter.max ?? Infinity, counter.value);
  return { ...counter, value: Math.max(0, Math.min(ceiling, tidy(counter.value + amount))) };
}

/** `-7` and `+2` move a counter, `12` sets it, `12/30` sets its maximum too, and `remove` takes it away. */
export function tracked(counters: readonly Counter[], typedName: string, change: string): Counter[] {
  const current = findCounter(counters, typedName);
  const name = current?.name ?? counterName(typedName);
  const missing = (): never =>
    refuse(`There is no ${name} on that sheet yet. Start it with ${code(`/track name:${name} change:30/30`)}.`);
  if (/^(remove|delete|clear)$/i.test(change)) return counters.filter((counter) => counter !== (current ?? missing()));

  const given = readValue(name, change);
  if (!given)
    refuse(
      `${quote(change)} is not a change. Use ${code('-7')}, ${code('+2')}, ${code('12')}, ${code('12/30')} or ${code('remove')}.`,
    );
  if (/\/(?!2$)|^\d+ ?\/ ?2$/.test(change)) return withCounter(counters, given);
  if (!/^[-+−–]/.test(change)) return withCounter(counters, current ? { ...current, value: given.value } : given);
  if (!current && (name === HEALTH || given.value < 0)) missing();
  return withCounter(counters, shifted(current ?? { name, value: 0, max: null }, given.value));
}

export function withCounter(counters: readonly Counter[], counter: Counter): Counter[] {
  const current = findCounter(counters, counter.name);
  return current ? counters.map((other) => (other === current ? counter : other)) : [...counters, counter];
}

export function counterProblems(counters: readonly Counter[]): string[] {
  const bounds = { min: 0, max: LIMITS.amount, step: 0.01 };
  const problems = counters.flatMap(({ name, value, max }) =>
    [value, max ?? 0].flatMap((number) => boundsProblem(name, number, bounds)),
  );
  if (counters.length > LIMITS.counters)
    problems.push(`A character has ${LIMITS.counters} counters at most. Remove one first.`);
  return problems;
}

const COUNTER_ENTRY = new RegExp(
  `^(?:(health|hp)|counter[\\s:=]+(${QUOTED}|.+?))[\\s:=]*(${NUMBER}(?: ?/ ?${NUMBER})?)\\.?$`,
  'i',
);

export const isCounterEntry = (entry: string): boolean =>
  /^(?:(?:health|hp)[\s:=]*(?:[^\s\p{L}]|$)|counter[\s:=])/iu.test(entry);

export function readCounter(entry: string): Counter {
  const [, health, name, value = ''] = COUNTER_ENTRY.exec(entry) ?? [];
  return (
    readValue(counterName(health ?? name ?? HEALTH), value) ??
    refuse(`${quote(entry)} should look like ${code('Health 30')} or ${code('Counter Arrows 12/20')}.`)
  );
}

export function writeCounter(counter: Counter): Entry {
  const name = /^[\p{L} ]+$/u.test(counter.name) ? counter.name : `"${counter.name}"`;
  return { name: counter.name === HEALTH ? HEALTH : `Counter ${name}`, value: counterValue(counter) };
}

/** How hurt something looks to those who may not see its numbers. */
export function healthInWords({ value, max }: Counter): string {
  if (value <= 0) return 'down';
  const share = value / (max ?? value);
  if (share >= 1) return 'unhurt';
  return share >= 0.5 ? 'hurt' : share >= 0.2 ? 'badly hurt' : 'near death';
}
