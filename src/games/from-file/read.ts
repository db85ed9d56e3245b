import { compute, constant, type Expression, mapLeaves, parse, printCompact } from '../../dice/index.ts';
import type { Reading, Rulebook } from '../../rules/game.ts';
import { dormantId, findEntry, labelOf, needsNumber, splitNumber } from '../../rules/sheet/entries.ts';
import { splitLabel } from '../../rules/sheet/fields.ts';
import { isNone } from '../../rules/sheet/part.ts';
import { idOf, keyOf, NameIndex } from '../../text/names.ts';
import { code, listOf, quote, signed } from '../../text/prose.ts';
import { refuse, refusingBadDice } from '../../text/refusal.ts';
import { type Entered, modifierKey, type Worked } from './catalog.ts';
import type { Definition } from './definition.ts';
import { type Planning, plan } from './plan.ts';
import type { FileSubject } from './subjects.ts';
import type { Stats } from './values.ts';

/** A name, and then dice, a number or `none`. */
const OWN_ENTRY = /^(\p{L}.*?) ((?:[-+]?[\d(@.]|d[\d%]|df\b).*|none|remove)$/iu;

const SIGNED = / [-+−–]\d+$/;

const withoutDice = (dice: Expression): number =>
  compute(
    mapLeaves(dice, (leaf) => (leaf.kind === 'dice' ? constant(0) : leaf)),
    { value: () => 0 },
  );

export function readerFor(planning: Planning, definition: Definition, subjects: NameIndex<FileSubject>) {
  const { catalog, values } = planning;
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

  /** Where ranks are words, `Stealth +5` is what a paper sheet adds to the roll. */
  function rankGiving(bonus: number, { id, name, bounds }: Entered, { values: others }: Stats, book: Rulebook): number {
    const ranks = [...new Set([bounds.min, ...words.values()])];
    const added = ranks.map((rank) => {
      const planned = plan(
        planning,
        { values: { ...others, [id]: rank } },
        subjects.get(id) as FileSubject,
        {},
        book,
        [],
      );
      return 'dice' in planned ? withoutDice(planned.dice) : Number.NaN;
    });
    const possible = listOf([...new Set(added)].sort((a, b) => a - b).map(signed), 'or');
    const advice = `Write ${code(`${name} ${Object.keys(definition.ranks.words)[0]}`)}, and add the rest with ${code('/effect add')}.`;
    return (
      ranks[added.indexOf(bonus)] ??
      refuse('against-rules', `On that sheet ${name} can add ${possible}, and not ${signed(bonus)}. ${advice}`)
    );
  }

  return (base: Stats, entries: readonly string[], reading: Reading<Stats>): Stats => {
    const [entered, named] = [{ ...base.values }, { ...base.named }];
    const toConfirm = new Map<Worked, number>();
    const bonuses = new Map<Entered, number>();
    reading.each(entries, (entry) => {
      const { name, number } = parseEntry(entry);
      const dormant = dormantId(name);
      if (definition.open && !dormant && !targets.exact(name)) return readOwn(entry, named, reading);
      const target = dormant ? undefined : findEntry(targets, name, number);
      const value = reading.claim(target?.name ?? name, number ?? needsNumber(target?.name ?? name));
      const isSigned = SIGNED.test(entry);
      if (isSigned && target?.type === 'value' && target.bounds.min >= 0 && catalog.find(modifierKey(target.id)))
        refuse('ambiguous', `${quote(entry)} reads as a modifier. Give the score itself, without a sign.`);
      if (target?.type === 'derived') toConfirm.set(target, value);
      else if (isSigned && target?.type === 'skill' && words.size > 0) bonuses.set(target, value);
      else entered[target?.id ?? dormant ?? ''] = value;
    });
    for (const [skill, bonus] of bonuses) {
      reading.attempt(() => {
        entered[skill.id] = rankGiving(bonus, skill, { values: entered }, reading.book);
      });
    }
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
  const wontDo = (why: string) => `${quote(text)} won't do for ${name}. ${why}`;
  const expression = refusingBadDice(
    () => parse(text),
    ({ message }) => wontDo(message),
  );
  return expression.kind === 'repeat' ? refuse('invalid', wontDo('A check is rolled once.')) : printCompact(expression);
}
