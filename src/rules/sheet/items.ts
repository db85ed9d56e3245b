import { tidy } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { keyOf } from '../../text/names.ts';
import { boundsProblem, NUMBER, readNumber } from '../../text/numbers.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { labelOf, narrowOutsideQuotes, QUOTED, quotedIfNeeded } from './entries.ts';
import { field } from './fields.ts';
import { checkCount, findNamed, isNone, type Part, withNamed, withoutNamed } from './part.ts';
import type { Item } from './sheet.ts';

// A signed number is part of a name, as in "Sword +1", and so is a measure, as in "50 ft rope".
const COUNT = `(?![-+−–])${NUMBER}`;
const COUNT_LAST = new RegExp(`^(${QUOTED}|.+?)[\\s:=]+(?:[-–—] )?\\(?(?:[x×] ?)?(${COUNT})[x×]?\\)?\\.?$`, 'i');
const COUNT_FIRST = new RegExp(`^(${COUNT}) ?[x×]? (?!(?:ft|feet|foot|m|met(?:re|er)s?|lbs?|kg|oz)\\b)(.+)$`, 'i');

function readItem(text: string): Item {
  if (/^[-+\d\s.,/]*$/.test(text)) refuse('invalid', `An item needs a name, as in ${code('Item Torch 3')}.`);
  const [last, first] = [COUNT_LAST.exec(text), COUNT_FIRST.exec(text)];
  return { name: labelOf(last?.[1] ?? first?.[2] ?? text), count: readNumber(last?.[2] ?? first?.[1] ?? '') ?? 1 };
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
    const total = tidy(earlier + count);
    return { items: total === 0 ? withoutNamed(items, name) : withNamed(items, { name, count: total }) };
  },
  write: ({ items = [] }) =>
    items.map(({ name, count }) => ({ name: `Item ${quotedIfNeeded(name, /\bx$/i)}`, value: count })),
  check({ items = [] }, problems) {
    checkCount(items, LIMITS.items, 'kinds of item', problems);
    for (const { name, count } of items) {
      problems.addAll(boundsProblem(name, count, { min: 0, max: LIMITS.amount, step: 0.01 }));
    }
  },
  describe({ items = [] }) {
    const lines = items.map(({ name, count }) => (count === 1 ? name : `${name} ×${count}`));
    return { title: 'Gear', lines, brief: lines.length > 8 ? [`${lines.length} kinds of item`] : lines };
  },
};
