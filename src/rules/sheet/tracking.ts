import { findByName, NameIndex, named } from '../../text/names.ts';
import { narrow, readNumber } from '../../text/numbers.ts';
import { code, listOf, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import { counterName, findCounter, HEALTH, lowestOf, readValue, resized, shifted } from './counters.ts';
import { withNamed } from './part.ts';
import type { Counter } from './sheet.ts';

// What `/track` does to a list of counters.

/** Says which counter a name means, where it could be a new one or a slip for one of `alike`. */
export type ChooseCounter = (alike: readonly string[], fresh: string) => string;

function existing(counters: readonly Counter[], typed: string): Counter {
  const advice = `Start it with ${code(`/track name:${counterName(typed)} change:30/30`)}.`;
  return findCounter(counters, typed) ?? findByName('counter', counters, typed, advice);
}

function notAChange(change: string): never {
  refuse(
    'invalid',
    `${quote(change)} is not a change. Use ${listOf(['-7', '+2', '+2 max', '12', '12/30', 'remove'].map(code), 'or')}.`,
  );
}

/** `-7` and `+2` move a counter, `+2 max` its maximum too, `12` and `12/30` set it, and `remove` takes it away. */
export function tracked(
  book: Rulebook,
  counters: readonly Counter[],
  name: string,
  typed: string,
  choose: ChooseCounter,
): Counter[] {
  const change = narrow(typed);
  if (/^(remove|delete|clear)$/i.test(change)) return counters.toSpliced(counters.indexOf(existing(counters, name)), 1);
  const [, signed, max] = /^(?:max\w* ?)?([-+−–].*?)( ?max\w*)?$/i.exec(change) ?? [];
  if (signed === undefined) return withNamed(counters, setTo(counters, name, change, choose));
  const amount = readNumber(signed) ?? notAChange(typed);
  const counter = existing(counters, name);
  return withNamed(
    counters,
    max || /^max/i.test(change) ? resized(counter, amount) : moved(counter, amount, lowestOf(book, counter.name)),
  );
}

function setTo(counters: readonly Counter[], typed: string, change: string, choose: ChooseCounter): Counter {
  const { value, max } = readValue(change) ?? notAChange(change);
  const fresh = counterName(typed);
  const others = new NameIndex('counter', [named(HEALTH), ...counters.map(({ name }) => named(name))]);
  const alike = others.exact(fresh) ? [] : others.resembling(fresh).map(({ name }) => name);
  const name = alike.length > 0 ? choose(alike, fresh) : fresh;
  const held = findCounter(counters, name) ?? { name, max: name === HEALTH ? value : null };
  return { ...held, value, max: max ?? held.max };
}

function moved(counter: Counter, amount: number, lowest: number): Counter {
  const { name, value, max } = counter;
  if (name !== HEALTH && amount < 0 && value + amount < lowest) {
    const advice = lowest < 0 ? `It stops at ${lowest}.` : `To empty it, use ${code('0')}.`;
    refuse('against-rules', `${name} is only ${value}, so it can't lose ${-amount}. ${advice}`);
  }
  const after = shifted(counter, amount, lowest);
  if (amount > 0 && after.value === value) {
    refuse(
      'nothing-to-do',
      `${name} is already at its maximum, ${max}. To raise that too, use ${code(`+${amount} max`)}.`,
    );
  }
  return after;
}
