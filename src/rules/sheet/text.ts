import { code, quote } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Entry, Rulebook } from '../game.ts';
import { counterProblems, isCounterEntry, readCounter, withCounter, writeCounter } from './counters.ts';
import { checkEffects, isEffectEntry, readEffect, withEffect, writeEffect } from './effects.ts';
import { bare } from './entries.ts';
import { SheetReading } from './reading.ts';
import { blankSheet, type Sheet } from './sheet.ts';

/** A new character, a change to some entries of a sheet, or a replacement for all of them. */
export type Purpose = Readonly<{ mode: 'create' } | { mode: 'set' | 'replace'; sheet: Sheet }>;

/** Reads entries into a sheet, or refuses with every problem in them. */
export function readSheet(book: Rulebook, entries: readonly string[], purpose: Purpose): Sheet {
  const base = purpose.mode === 'set' ? purpose.sheet : blankSheet(book.game);
  const reading = new SheetReading(book, purpose.mode === 'create' ? undefined : purpose.sheet.stats);
  let { effects, counters } = base;
  const gameEntries: string[] = [];
  reading.each(entries, (entry) => {
    const isSigned = /[\s:=][-+−–]\d[\d.,]*$/.test(entry) && !isEffectEntry(entry);
    if (isSigned && purpose.mode === 'set') {
      refuse(
        'ambiguous',
        `${quote(entry)} could be a change or a new value. Give the new value without a sign; ${code('/track')} and ${code('/award')} add and subtract.`,
      );
    }
    if (isEffectEntry(entry)) {
      const effect = readEffect(entry, book);
      effects = withEffect(effects, reading.claim(`Effect ${effect.name}`, effect));
    } else if (isCounterEntry(entry)) {
      const counter = readCounter(entry);
      counters = withCounter(counters, reading.claim(writeCounter(counter).name, counter));
    } else gameEntries.push(bare(entry));
    if (effects.length + counters.length > 100) checkSheet(book, { ...base, effects, counters }, reading);
  });
  const stats = book.game.sheets.read(base.stats, gameEntries, reading);
  return checkSheet(
    book,
    { ...base, stats, effects, counters },
    reading,
    purpose.mode === 'create' ? undefined : purpose.sheet,
  );
}

/**
 * The sheet, if all of it is within the game's bounds and the bot's limits. What was already out of bounds `before`,
 * as when homebrew is redefined, does not stand in the way of other changes.
 */
export function checkSheet(book: Rulebook, sheet: Sheet, problems = new Problems(), before?: Sheet): Sheet {
  const { sheets } = book.game;
  const withSkills = !before || !sheets.haveSameSkills?.(before.stats, sheet.stats);
  const found = sheet.stats === before?.stats ? [] : sheets.problems(sheet.stats, book, withSkills);
  const inherited = before && found.length > 0 ? sheets.problems(before.stats, book, withSkills) : [];
  problems.addAll(found.filter(({ about }) => !inherited.some((old) => old.about === about)));
  problems.addAll(counterProblems(sheet.counters));
  checkEffects(sheet.effects, book, problems);
  problems.refuseIfAny();
  return sheet;
}

/** What only a GM may do at a table, in going to this sheet from `before`, or from a blank one. */
export function gmOnlyChanges(book: Rulebook, sheet: Sheet, before = blankSheet(book.game)): string[] {
  return book.game.sheets.gmOnly?.(before.stats, sheet.stats, book) ?? [];
}

/** With `other`, the parts that both sheets share are left out. */
function entriesOf(book: Rulebook, { stats, counters, effects }: Sheet, other?: Sheet): Entry[] {
  const { sheets } = book.game;
  return [
    ...(stats === other?.stats
      ? []
      : sheets.write(stats, book, !other || !sheets.haveSameSkills?.(stats, other.stats))),
    ...(counters === other?.counters ? [] : counters.map(writeCounter)),
    ...(effects === other?.effects ? [] : effects.map((effect) => writeEffect(effect, book))),
  ];
}

const textOf = ({ name, value }: Entry): string => `${name} ${value}`.trim();

export const writeSheet = (book: Rulebook, sheet: Sheet): string =>
  entriesOf(book, sheet)
    .filter((entry) => !entry.usual)
    .map(textOf)
    .join('\n');

/** `from` is left out for an entry that was added, and `to` for one that was removed. */
export type EntryChange = Readonly<{ name: string; from?: Entry['value']; to?: Entry['value'] }>;

export function sheetChanges(book: Rulebook, before: Sheet, after: Sheet): EntryChange[] {
  const old = new Map(entriesOf(book, before, after).map(({ name, value }) => [name, value]));
  const changes = entriesOf(book, after, before).flatMap(({ name, value: to }) => {
    const from = old.get(name);
    old.delete(name);
    return from === to ? [] : { name, from, to };
  });
  return [...changes, ...[...old].map(([name, from]) => ({ name, from }))];
}

/** `Stealth 3 → 4, Effect Blessed +2 added`. */
export function changesText(changes: readonly EntryChange[]): string {
  const parts = changes.map(({ name, from, to }) => {
    if (from === undefined) return `${textOf({ name, value: to ?? '' })} added`;
    return `${textOf({ name, value: from })} ${to === undefined ? 'removed' : `→ ${to}`}`;
  });
  return parts.join(', ') || 'entries reordered';
}
