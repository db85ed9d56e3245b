import { LIMITS } from '../../text/limits.ts';
import { quote } from '../../text/prose.ts';
import { Problems, refuse } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import { previewRoll } from '../plan.ts';
import type { EntryChange } from './changes.ts';
import { entryChanges } from './changes.ts';
import { givesHealth, withGamesCounters } from './counters.ts';
import { bare } from './entries.ts';
import { splitLabel } from './fields.ts';
import type { Part } from './part.ts';
import { PART_FIELDS, PARTS } from './parts.ts';
import { type Purpose, SheetReading } from './reading.ts';
import { blankSheet, extrasOf, type Sheet, withoutEmptyParts } from './sheet.ts';
import type { Entry } from './shown.ts';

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
  return checkSheet(
    book,
    stats ? sheet : withGamesCounters(book, sheet, reading.before),
    reading,
    reading.before,
    Boolean(stats),
  );
}

function checkParts(book: Rulebook, sheet: Sheet, parts: readonly Part[], problems = new Problems()): void {
  for (const part of parts) part.check?.(sheet, problems, book);
  const extras = extrasOf(sheet);
  if (
    parts.some(({ key }) => key in extras) &&
    new TextEncoder().encode(JSON.stringify(extras)).length > LIMITS.extrasBytes
  ) {
    const room = `${LIMITS.extrasBytes / 1024} KiB, or about 2,000 words`;
    problems.add('limit', `A character's notes, gear and attacks can be ${room} in all. Shorten some.`);
  }
  problems.refuseIfAny();
}

const partsChanged = (sheet: Sheet, other?: Sheet): Part[] => PARTS.filter(({ key }) => sheet[key] !== other?.[key]);

/**
 * The sheet, if all of it is within the game's bounds and the bot's limits. What was already out of bounds `before`,
 * as when homebrew is redefined, does not stand in the way of other changes.
 */
export function checkSheet(
  book: Rulebook,
  sheet: Sheet,
  problems = new Problems(),
  before?: Sheet,
  isExport = false,
): Sheet {
  const { sheets } = book.game;
  const withSkills = !before || !sheets.haveSameSkills?.(before.stats, sheet.stats);
  const found = sheet.stats === before?.stats ? [] : sheets.problems(sheet.stats, book, withSkills, isExport);
  const inherited = before && found.length > 0 ? sheets.problems(before.stats, book, withSkills) : [];
  problems.addAll(found.filter(({ about }) => !inherited.some((old) => old.about === about)));
  checkParts(book, sheet, partsChanged(sheet, before), problems);
  return sheet;
}

/** What only a GM may do at a table, in going to this sheet from `before`, or from a blank one. */
export function gmOnlyChanges(book: Rulebook, sheet: Sheet, before = blankSheet(book.game)): string[] {
  return book.game.sheets.gmOnly?.(before.stats, sheet.stats, book) ?? [];
}

const textOf = ({ name, value }: Entry): string => `${name} ${value}`.trim();

/** The entries of all that is not the game's. */
export function writeParts(book: Rulebook, sheet: Sheet): string[] {
  return PARTS.flatMap((part) => part.write(sheet, book)).map(({ name, value }) => {
    const text = textOf({ name, value });
    // Without quotes, the item Lore would be read back as a homebrew skill called Item Lore.
    if (partOf(text, book)) return text;
    return name.includes(' ') ? textOf({ name: name.replace(/ (.*)/, ' "$1"'), value }) : `${name} "${value}"`;
  });
}

export function writeSheet(book: Rulebook, sheet: Sheet): string {
  const stats = book.game.sheets.write(sheet.stats, book).filter((entry) => !entry.usual);
  return [...stats.map(textOf), ...writeParts(book, sheet)].join('\n');
}

/** What anyone at the table may read, without the parts that both sheets share. */
function entriesApart(book: Rulebook, sheet: Sheet, other: Sheet): Entry[] {
  const { sheets } = book.game;
  const { stats } = sheet;
  return [
    ...(stats === other.stats ? [] : sheets.write(stats, book, !sheets.haveSameSkills?.(stats, other.stats))),
    ...partsChanged(sheet, other).flatMap((part) => (part.isPrivate ? [] : part.write(sheet, book))),
  ];
}

/** Past this many, a skill's new roll is left to the sheet. */
const MOST_PREVIEWS = 3;

export function sheetChanges(book: Rulebook, before: Sheet, after: Sheet): EntryChange[] {
  const changes = entryChanges(entriesApart(book, before, after), entriesApart(book, after, before));
  const isFew = changes.filter(({ kind }) => kind === 'skill').length <= MOST_PREVIEWS;
  const withRoll = (change: EntryChange): EntryChange => {
    const skill = change.to?.skillId && book.game.skills(book).get(change.to.skillId);
    return skill ? { ...change, roll: previewRoll(book, after, skill) } : change;
  };
  const hasNewSecret = partsChanged(after, before).some(
    ({ key, isPrivate }) => isPrivate && JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return [...(isFew ? changes.map(withRoll) : changes), ...(hasNewSecret ? [{ kind: 'private' } as const] : [])];
}
