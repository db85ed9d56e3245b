import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf, NameIndex, named } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code, listOf, quote } from '../../text/prose.ts';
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

/** `-7` and `+2` move a counter, `+2 max` its maximum too, `12` and `12/30` set it, and `remove` takes it away. */
export function tracked(counters: readonly Counter[], typedName: string, change: string): Counter[] {
  const amount = change.replace(/^max\w* ?| ?max\w*$/i, '');
  const isRelative = /^[-+−–]/.test(amount);
  const existing = (): Counter => {
    const index = new NameIndex(
      'counter',
      counters.map((counter) => ({ ...named(counter.name), counter })),
    );
    const advice = `Start it with ${code(`/track name:${counterName(typedName)} change:30/30`)}.`;
    return findCounter(counters, typedName) ?? index.find(typedName, advice).counter;
  };
  if (/^(remove|delete|clear)$/i.test(change)) return counters.toSpliced(counters.indexOf(existing()), 1);

  const given = readValue(counterName(typedName), amount);
  if (!given || (amount !== change && !isRelative)) {
    refuse(
      'invalid',
      `${quote(change)} is not a change. Use ${listOf(['-7', '+2', '+2 max', '12', '12/30', 'remove'].map(code), 'or')}.`,
    );
  }
  if (!isRelative) {
    const current = findCounter(counters, typedName);
    const givesMax = readNumber(amount) === undefined;
    return withCounter(
      counters,
      current ? { ...current, value: given.value, max: givesMax ? given.max : current.max } : given,
    );
  }
  const current = existing();
  const max = amount === change ? current.max : tidy((current.max ?? current.value) + given.value);
  const moved = shifted({ ...current, max }, given.value);
  if (given.value > 0 && moved.value === current.value && max === current.max) {
    refuse(
      'nothing-to-do',
      `${current.name} is already at its maximum, ${max}. To raise that too, use ${code(`${amount} max`)}.`,
    );
  }
  return withCounter(counters, moved);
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
  return (
    readValue(counterName(health ?? name ?? HEALTH), value) ??
    refuse('invalid', `${quote(entry)} should look like ${code('Health 30')} or ${code('Counter Arrows 12/20')}.`)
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
