import type { Rulebook } from '../../rules/game.ts';
import { quotedIfNeeded } from '../../rules/sheet/entries.ts';
import { splitLabel } from '../../rules/sheet/fields.ts';
import type { Purpose } from '../../rules/sheet/reading.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { readSheet } from '../../rules/sheet/text.ts';
import { noteEntries } from '../../rules/sheet/words.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, grouped } from '../../text/prose.ts';
import { type Problem, Refusal, refuse } from '../../text/refusal.ts';
import { findGame } from '../registry.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** What one game makes of some entries. With both `problems` and a `sheet`, that is the sheet with them kept as notes. */
export type Attempt = Readonly<{ gameId: string; problems: readonly Problem[]; sheet?: Sheet }>;

/** A character as it was written, read by its game, or by each that it could be for. Plain data, so it can be put by. */
export type Draft = Omit<WrittenSheet, 'stats' | 'entries'> &
  Readonly<{
    /** As sheet text, for a form. An export has none. */
    text?: string;
    isBlank: boolean;
    attempts: readonly Attempt[];
  }>;

/** `system` is a game that was asked for, and `tableSystem` is that of the table here. */
export type Setting = Readonly<{ books: readonly Rulebook[]; system?: string; tableSystem?: string }>;

export function attempt(book: Rulebook, { entries, stats }: WrittenSheet, purpose: Purpose): Attempt {
  const gameId = book.game.id;
  const read = (some: readonly string[]): Attempt => {
    try {
      return { gameId, problems: [], sheet: readSheet(book, some, purpose, stats) };
    } catch (error) {
      if (error instanceof Refusal) return { gameId, problems: error.problems };
      throw error;
    }
  };
  const { problems, sheet } = read(entries);
  const unplaced = new Set(problems.map(({ entry, code: why }) => (why === 'limit' ? undefined : entry)));
  if (sheet || stats || unplaced.has(undefined) || unplaced.size >= LIMITS.mistakes) return { gameId, problems, sheet };
  const kept = read(entries.flatMap((entry) => (unplaced.has(entry) ? noteEntries(entry) : entry)));
  return { gameId, problems, sheet: kept.sheet };
}

/** `patience` is how many problems to look into in all, since each costs a search for near misses. */
export function draftsOf(
  sheets: readonly WrittenSheet[],
  setting: Setting,
  patience: number = LIMITS.mistakes,
): Draft[] {
  if (sheets.length > LIMITS.charactersPerFile) {
    refuse(
      'limit',
      `${LIMITS.charactersPerFile} characters at most can be read at once, and there are ${sheets.length}.`,
    );
  }
  const problems: Problem[] = [];
  return sheets.map((written) => {
    const { entries, stats, ...rest } = written;
    if (entries.length > LIMITS.entries) {
      refuse('limit', `A sheet has ${grouped(LIMITS.entries)} entries at most. Check that this is the right file.`);
    }
    if (problems.length >= patience) throw new Refusal(problems.slice(0, LIMITS.mistakes));
    const attempts = attemptsAt(written, setting);
    problems.push(...attempts.flatMap((each) => each.problems));
    return { ...rest, text: stats ? undefined : textOf(written), isBlank: !stats && entries.length === 0, attempts };
  });
}

function attemptsAt(written: WrittenSheet, { books, system, tableSystem }: Setting): Attempt[] {
  const attemptIn = (book: Rulebook) => attempt(book, written, { mode: 'create' });
  const asked = system === undefined ? undefined : findGame(system);
  const own = books.find(({ game }) => game.id === written.gameId);
  if (asked && own && asked !== own.game) refuse('invalid', `That sheet is for ${own.game.name}, not ${asked.name}.`);
  const stated = own ?? books.find(({ game }) => game.id === (asked?.id ?? tableSystem));
  if (!stated) {
    const attempts = likeliest(written, books).map(attemptIn);
    const clean = attempts.filter(({ problems }) => problems.length === 0);
    return clean.length > 0 ? clean : attempts;
  }
  const tried = attemptIn(stated);
  const [other, another] = own || tried.problems.length === 0 ? [] : likeliest(written, books);
  if (!other || another || other === stated || attemptIn(other).problems.length > 0) return [tried];
  const text = `That reads as a sheet for ${other.game.name}, not ${stated.game.name}. To make it anyway, add the entry ${code(`Game ${other.game.name}`)}.`;
  return [{ gameId: tried.gameId, problems: [{ code: 'invalid', text }] }];
}

/** The games that know the most of a sheet's entries. */
function likeliest({ entries }: WrittenSheet, books: readonly Rulebook[]): Rulebook[] {
  const known = books.map((book) => {
    const fields = book.game.sheets.fields(book);
    return entries.filter((entry) => splitLabel(fields, entry.replace(/^[\d.,½]+ |^(?:counter|item) /i, ''))).length;
  });
  return books.filter((_, index) => known[index] === Math.max(...known));
}

function textOf({ name, gameId, entries }: WrittenSheet): string {
  const heading = [
    name && `Name ${name.includes('"') ? name : quotedIfNeeded(name)}`,
    gameId && `Game ${findGame(gameId).name}`,
  ];
  return [...heading, ...entries].filter(Boolean).join('\n');
}
