import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { findByName, keyOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { capitalised, code } from '../../text/prose.ts';
import { type Problems, refuse } from '../../text/refusal.ts';
import type { EntryChange } from './changes.ts';
import { entryChanges } from './changes.ts';
import { labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.ts';
import { field } from './fields.ts';
import { checkCount, findNamed, isNone, type Part, withNamed, withoutNamed } from './part.ts';
import type { Item } from './sheet.ts';
import type { Entry } from './shown.ts';

// A signed number is part of a name, as in "Sword +1", and so is a measure, as in "50 ft rope".
const COUNT = `(?![-+−–])${NUMBER}`;
const COUNT_LAST = new RegExp(`^(${QUOTED}|.+?)[\\s:=]+(?:[-–—] )?\\(?(?:[x×] ?)?(${COUNT})[x×]?\\)?\\.?$`, 'i');
const COUNT_FIRST = new RegExp(`^(${COUNT}) ?[x×]? (?!(?:ft|feet|foot|m|met(?:re|er)s?|lbs?|kg|oz)\\b)(.+)$`, 'i');

function readItem(text: string): Item {
  if (/^[-+\d\s.,/]*$/.test(text)) refuse('invalid', `An item needs a name, as in ${code('Item Torch 3')}.`);
  const [last, first] = [COUNT_LAST.exec(text), COUNT_FIRST.exec(text)];
  return { name: labelOf(last?.[1] ?? first?.[2] ?? text), count: readNumber(last?.[2] ?? first?.[1] ?? '') ?? 1 };
}

export const GEAR_TITLE = 'Gear';

export const itemText = ({ name, count }: Item): string => (count === 1 ? name : `${name} ×${count}`);

const entryOf = ({ name, count }: Item): Entry => ({
  name: `Item ${quotedIfNeeded(name, /\bx$/i)}`,
  value: count,
  about: { kind: 'item', name },
});

export const itemChanges = (before: readonly Item[], after: readonly Item[]): EntryChange[] =>
  entryChanges(before.map(entryOf), after.map(entryOf));

const withCount = (items: readonly Item[], name: string, count: number): Item[] =>
  count === 0 ? withoutNamed(items, name) : withNamed(items, { name, count });

/** It joins any that are there already, under their spelling. */
export function withItem(items: readonly Item[], { name, count }: Item): Item[] {
  const held = findNamed(items, name);
  return withCount(items, held?.name ?? labelOf(name), tidy((held?.count ?? 0) + count));
}

export function findItem(items: readonly Item[], typed: string, holder: string): Item {
  const advice = `${code('/sheet')} and ${code('/party')} list the gear.`;
  return findNamed(items, typed) ?? findByName(`item of ${holder}`, items, typed, advice);
}

export function withoutItem(items: readonly Item[], { name, count }: Item, holder: string): Item[] {
  const held = findItem(items, name, holder);
  if (held.count < count)
    refuse('against-rules', `${capitalised(holder)} has ${held.name} ×${held.count}, and that is less than ${count}.`);
  return withCount(items, held.name, tidy(held.count - count));
}

export function checkItems(items: readonly Item[], problems: Problems): void {
  checkCount(items, LIMITS.items, 'kinds of item', problems);
  for (const { name, count } of items) {
    problems.addAll(boundsProblem(name, count, { min: 0, max: LIMITS.amount, step: 0.01 }));
  }
}

export const itemsPart: Part = {
  key: 'items',
  fields: [field('list', 'Item', 'Items', 'Gear', 'Equipment', 'Inventory')],
  read(rest, { items = [] }, reading) {
    if (isNone(rest)) return { items: [] };
    const text = narrowOutsideQuotes(rest);
    if (findNamed(items, text.replace(/ \S+$/, ''))) reading.requireUnsigned(`Item ${text}`);
    const { name, count } = readItem(text);
    // A list that names a thing twice holds both lots.
    const key = `Item ${keyOf(name)}`;
    const earlier = reading.gave(key) ? (findNamed(items, name)?.count ?? 0) : 0;
    reading.claim(key, true);
    return { items: withCount(items, name, tidy(earlier + count)) };
  },
  write: ({ items = [] }) => items.map(entryOf),
  check: ({ items = [] }, problems) => checkItems(items, problems),
  describe({ items = [] }) {
    const lines = items.map(itemText);
    return { title: GEAR_TITLE, lines, brief: lines.length > 8 ? [`${lines.length} kinds of item`] : lines };
  },
};
