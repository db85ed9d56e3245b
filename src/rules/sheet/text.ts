import { LIMITS } from '../../text/limits.ts';
import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import { checkExportedSheet, checkParts, checkSheet } from './checks.ts';
import { givesHealth } from './counters.ts';
import { bare } from './entries.ts';
import { splitLabel } from './fields.ts';
import { withGamesCounters } from './game-counters.ts';
import { PART_FIELDS, PARTS } from './parts.ts';
import { type Purpose, SheetReading } from './reading.ts';
import { blankSheet, type Sheet, withoutEmptyParts } from './sheet.ts';
import { entryText } from './shown.ts';

const LONGEST_ENTRY = 400;

/** The game has the entry if one of its own names fits as well, since homebrew can be called anything. */
function partOf(entry: string, book: Rulebook) {
  const found = splitLabel(PART_FIELDS, entry);
  if (!found || /["“„]/.test(found.rest)) return found;
  return (splitLabel(book.game.sheets.fields(book), entry)?.label.length ?? 0) < found.label.length ? found : undefined;
}

/** Reads entries into a sheet, or refuses with every problem in them. `stats` stands in for the game's blank ones. */
export function readSheet(book: Rulebook, entries: readonly string[], purpose: Purpose, stats?: unknown): Sheet {
  const blank = blankSheet(book.game);
  let sheet = purpose.mode === 'set' ? purpose.sheet : blank;
  const reading = new SheetReading(book, purpose);
  const gameEntries: string[] = [];
  for (const entry of entries) reading.originals.set(entry, entry);
  reading.each(entries, (entry) => {
    const found = partOf(entry, book);
    const isLong = found?.field.takes === 'prose' || found?.field.takes === 'words';
    if (!isLong && entry.length > LONGEST_ENTRY) refuse('unknown-entry', `${quote(entry)} is too long to be an entry.`);
    if (found) {
      const { part } = found.field;
      sheet = { ...sheet, ...part.read(found.rest, sheet, reading, found.field) };
      // No list is as long as this, and each entry searches its list.
      if (Array.isArray(sheet[part.key]) && (sheet[part.key]?.length ?? 0) > LIMITS.items)
        checkParts(book, sheet, [part]);
    } else {
      const plain = bare(entry);
      if (!/= ?[-+−–]/.test(entry)) reading.requireUnsigned(plain);
      reading.originals.set(plain, entry);
      gameEntries.push(plain);
    }
  });
  const base = purpose.mode === 'set' ? sheet.stats : blank.stats;
  sheet = withoutEmptyParts({ ...sheet, stats: stats ?? book.game.sheets.read(base, gameEntries, reading) });
  if (reading.before && !givesHealth(reading)) sheet = book.game.sheets.follow?.(reading.before, sheet) ?? sheet;
  if (stats) return checkExportedSheet(book, sheet, reading);
  return checkSheet(book, withGamesCounters(book, sheet, reading.before), reading, reading.before);
}

/** The entries of all that is not the game's. */
export function writeParts(book: Rulebook, sheet: Sheet): string[] {
  return PARTS.flatMap((part) => part.write(sheet, book)).map(({ name, value }) => {
    const text = entryText({ name, value });
    // Without quotes, the item Lore would be read back as a homebrew skill called Item Lore.
    if (partOf(text, book)) return text;
    return name.includes(' ') ? entryText({ name: name.replace(/ (.*)/, ' "$1"'), value }) : `${name} "${value}"`;
  });
}

export function writeSheet(book: Rulebook, sheet: Sheet): string {
  const stats = book.game.sheets.write(sheet.stats, book).filter((entry) => !entry.usual);
  return [...stats.map(entryText), ...writeParts(book, sheet)].join('\n');
}
