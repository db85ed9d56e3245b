import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code, quote } from '../../text/prose.ts';
import { type Problem, refuse } from '../../text/refusal.ts';
import type { Entry } from '../game.ts';
import { labelOf, QUOTED } from './entries.ts';
import type { Counter } from './sheet.ts';

export const HEALTH = 'Health';

export const counterName = (typed: string): string => (/^(health|hp)$/.test(keyOf(typed)) ? HEALTH : labelOf(typed));

export function findCounter(counters: readonly Counter[], typed: string): Counter | undefined {
  const key = keyOf(counterName(typed));
  return counters.find(({ name }) => keyOf(name) === key);
}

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

/** Adds to a counter, stopping at 0 and at its maximum. */
export function shifted(counter: Counter, amount: number): Counter {
  const ceiling = Math.max(counter.max ?? Infinity, counter.value);
  return { ...counter, value: Math.max(0, Math.min(ceiling, tidy(counter.value + amount))) };
}

export function withCounter(counters: readonly Counter[], counter: Counter): Counter[] {
  const current = findCounter(counters, counter.name);
  return current ? counters.map((other) => (other === current ? counter : other)) : [...counters, counter];
}

export function counterProblems(counters: readonly Counter[]): Problem[] {
  const bounds = { min: 0, max: LIMITS.amount, step: 0.01 };
  const problems = counters.flatMap(({ name, value, max }) =>
    [value, max ?? 0].flatMap((number) => boundsProblem(name, number, bounds)),
  );
  if (counters.length > LIMITS.counters) {
    problems.push({ code: 'limit', text: `A character has ${LIMITS.counters} counters at most. Remove one first.` });
  }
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
  const given =
    readValue(value) ??
    refuse('invalid', `${quote(entry)} should look like ${code('Health 30')} or ${code('Counter Arrows 12/20')}.`);
  const counter = counterName(health ?? name ?? HEALTH);
  return { name: counter, value: given.value, max: given.max ?? (counter === HEALTH ? given.value : null) };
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
