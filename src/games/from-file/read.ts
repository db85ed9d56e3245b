import { DiceError, parse, printCompact } from '../../dice/index.ts';
import type { Reading } from '../../rules/game.ts';
import { dormantId, findEntry, labelOf, needsNumber, splitNumber } from '../../rules/sheet/entries.ts';
import { splitLabel } from '../../rules/sheet/fields.ts';
import { isNone } from '../../rules/sheet/part.ts';
import { idOf, keyOf, NameIndex } from '../../text/names.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Entered, Worked } from './catalog.ts';
import type { Definition } from './definition.ts';
import type { Planning } from './plan.ts';
import type { Stats } from './values.ts';

/** A name, and then dice, a number or `none`. */
const OWN_ENTRY = /^(\p{L}.*?) ((?:[-+]?[\d(@.]|d[\d%]|df\b).*|none|remove)$/iu;

export function readerFor({ catalog, values }: Planning, definition: Definition) {
  const targets = new NameIndex<Entered | Worked>('entry', [...catalog.entered, ...catalog.worked]);
  const words = new Map(Object.entries(definition.ranks.words).map(([word, rank]) => [keyOf(word), rank]));

  /** `Stealth expert`, `Agility d8`, `Spot 60%` and `STR 16 (+3)`. */
  function parseEntry(entry: string): { name: string; number?: number } {
    const { field, label = '', rest = '' } = splitLabel(targets, entry) ?? {};
    const rank = field?.type === 'skill' ? (rest === '' ? [...words.values()][0] : words.get(keyOf(rest))) : undefined;
    if (rank !== undefined) return { name: label, number: rank };
    const number = field && 'bounds' in field && field.bounds.die ? rest.replace(/^1?d(?=\d+$)/i, '') : rest;
    return splitNumber(field ? `${label} ${number.replace(/ ?(?:%|\([-+−]\d+\))$/, '')}`.trim() : entry);
  }

  return (base: Stats, entries: readonly string[], reading: Reading<Stats>): Stats => {
    const [entered, named] = [{ ...base.values }, { ...base.named }];
    const toConfirm = new Map<Worked, number>();
    reading.each(entries, (entry) => {
      const { name, number } = parseEntry(entry);
      const dormant = dormantId(name);
      if (definition.open && !dormant && !targets.exact(name)) return readOwn(entry, named, reading);
      const target = dormant ? undefined : findEntry(targets, name, number);
      const value = reading.claim(target?.name ?? name, number ?? needsNumber(target?.name ?? name));
      if (target?.type === 'derived') toConfirm.set(target, value);
      else entered[target?.id ?? dormant ?? ''] = value;
    });
    const stats = { values: entered, ...(Object.keys(named).length > 0 && { named }) };
    // Paper sheets list derived numbers too. One that agrees is let through.
    for (const [target, value] of toConfirm) {
      const worked = values.of(target, stats, reading.book);
      if (worked !== value)
        reading.add(
          'against-rules',
          `${target.name} follows from the rest of the sheet, and is ${worked}, not ${value}.`,
        );
    }
    return stats;
  };
}

function readOwn(
  entry: string,
  named: Record<string, NonNullable<Stats['named']>[string]>,
  reading: Reading<Stats>,
): void {
  const [, label, text] = OWN_ENTRY.exec(entry) ?? [];
  if (!label || !text)
    refuse('unknown-entry', `${quote(entry)} needs dice or a number, as in ${code('Stealth 2d6+1')}.`);
  const name = labelOf(label);
  if (isNone(text)) delete named[idOf(name)];
  else named[idOf(name)] = reading.claim(name, { name, dice: readDice(name, text) });
}

export function readDice(name: string, text: string): string {
  try {
    const expression = parse(text);
    if (expression.kind === 'repeat') throw new DiceError('A check is rolled once.');
    return printCompact(expression);
  } catch (error) {
    if (error instanceof DiceError) refuse('invalid', `${quote(text)} won't do for ${name}. ${error.message}`);
    throw error;
  }
}
