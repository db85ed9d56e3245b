import type { GameRef, Rulebook } from '../../rules/game.ts';
import { quotedIfNeeded } from '../../rules/sheet/entries.ts';
import type { Purpose } from '../../rules/sheet/reading.ts';
import type { Sheet } from '../../rules/sheet/sheet.ts';
import { readSheet } from '../../rules/sheet/text.ts';
import { noteEntries } from '../../rules/sheet/words.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, grouped } from '../../text/prose.ts';
import { type Problem, Refusal, refuse } from '../../text/refusal.ts';
import { refOf } from '../registry.ts';
import { entriesKnownTo, findBook, likeliest, type Setting, statedBook } from './setting.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** What one game makes of some entries. With both `problems` and a `sheet`, that is the sheet with them kept as notes. */
export type Attempt = Readonly<{ game: GameRef; problems: readonly Problem[]; sheet?: Sheet }>;

/** A character as it was written, read by its game, or by each that it could be for. Plain data, so it can be put by. */
export type Draft = Omit<WrittenSheet, 'stats' | 'entries'> &
  Readonly<{
    /** As sheet text, for a form. An export has none. */
    text?: string;
    isBlank: boolean;
    attempts: readonly Attempt[];
  }>;

export function attempt(book: Rulebook, { entries, stats }: WrittenSheet, purpose: Purpose): Attempt {
  const game = refOf(book.game);
  const read = (some: readonly string[]): Attempt => {
    try {
      return { game, problems: [], sheet: readSheet(book, some, purpose, stats) };
    } catch (error) {
      if (error instanceof Refusal) return { game, problems: error.problems };
      throw error;
    }
  };
  const { problems, sheet } = read(entries);
  const unplaced = new Set(problems.map(({ entry, code: why }) => (why === 'limit' ? undefined : entry)));
  if (sheet || stats || unplaced.has(undefined) || unplaced.size >= LIMITS.mistakes) return { game, problems, sheet };
  const kept = read(entries.flatMap((entry) => (unplaced.has(entry) ? noteEntries(entry) : entry)));
  return { game, problems, sheet: kept.sheet };
}

/** `patience` is how many problems to look into in all, since each costs a search for near misses. */
export function draftsOf(
  sheets: readonly WrittenSheet[],
  setting: Setting,
  patience: number = LIMITS.mistakes,
  most: number = LIMITS.charactersPerFile,
): Draft[] {
  if (sheets.length > most) {
    refuse('limit', `${most} characters at most can be read at once, and there are ${sheets.length}.`);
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

function attemptsAt(written: WrittenSheet, setting: Setting): Attempt[] {
  const { books, system } = setting;
  const attemptIn = (book: Rulebook) => attempt(book, written, { mode: 'create' });
  const own = written.game === undefined ? undefined : findBook(books, written.game);
  const stated = statedBook(setting);
  if (system !== undefined && own && stated && own !== stated) {
    refuse('invalid', `That sheet is for ${own.game.name}, not ${stated.game.name}.`);
  }
  const book = own ?? stated;
  if (!book) {
    const attempts = likeliest(written, books).map(attemptIn);
    const clean = attempts.filter(({ problems }) => problems.length === 0);
    return clean.length > 0 ? clean : attempts.filter((_, index) => index < 2);
  }
  const tried = attemptIn(book);
  const [other, another] = own || tried.problems.length === 0 ? [] : likeliest(written, books);
  const isLikelier = other && !another && entriesKnownTo(other, written) > entriesKnownTo(book, written);
  if (!isLikelier || attemptIn(other).problems.length > 0) return [tried];
  const text = `That reads as a sheet for ${other.game.name}, not ${book.game.name}. To make it anyway, add the entry ${code(`Game ${other.game.name}`)}.`;
  return [{ game: tried.game, problems: [{ code: 'invalid', text }] }];
}

function textOf({ name, game, entries }: WrittenSheet): string {
  const heading = [name && `Name ${name.includes('"') ? name : quotedIfNeeded(name)}`, game && `Game ${game}`];
  return [...heading, ...entries].filter(Boolean).join('\n');
}
