import type { Rulebook } from '../../rules/game.ts';
import { splitLabel } from '../../rules/sheet/fields.ts';
import { NameIndex } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { isFileGame } from '../from-file/compile.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** `books` are all the games that a sheet could be for. `system` is one that was asked for, and `tableSystem` that of the table here. */
export type Setting = Readonly<{ books: readonly Rulebook[]; system?: string; tableSystem?: string }>;

export function findBook(books: readonly Rulebook[], typed: string): Rulebook {
  const games = new NameIndex(
    'game',
    books.map(({ game }) => game),
  );
  const found = games.find(typed, `${code('/game list')} shows them.`);
  return books.findLast(({ game }) => game === found) as Rulebook;
}

export function statedBook({ books, system, tableSystem }: Setting): Rulebook | undefined {
  const stated = system ?? tableSystem;
  return stated === undefined ? undefined : findBook(books, stated);
}

export const entriesKnownTo = (book: Rulebook, { entries }: WrittenSheet): number =>
  entries
    .slice(0, 40)
    .map((entry) => entry.replace(/^[\d.,½]+ /, ''))
    .filter((entry) => !/^(?:counter|item) /i.test(entry) && splitLabel(book.game.sheets.fields(book), entry)).length;

/** The games that know the most of a sheet's entries. Of several that know as many, the coded ones come first. */
export function likeliest(written: WrittenSheet, books: readonly Rulebook[]): Rulebook[] {
  const known = books.map((book) => entriesKnownTo(book, written));
  const most = Math.max(...known);
  const best = books.filter((_, index) => known[index] === most);
  const coded = best.filter(({ game }) => !isFileGame(game));
  return most > 0 && coded.length > 0 ? coded : best;
}

/**
 * Reads with the names of one game, since those of a dozen would leave few words that are not labels. The coded games go
 * together, so that a sheet at the other's table is still known for what it is.
 */
export function readInItsGame(read: (books: readonly Rulebook[]) => WrittenSheet[], setting: Setting): WrittenSheet[] {
  const { books } = setting;
  const coded = books.filter(({ game }) => !isFileGame(game));
  const namesOf = (book: Rulebook | undefined) =>
    book && isFileGame(book.game) ? [book] : [...new Set([book ?? [], coded].flat())];
  const stated = statedBook(setting);
  const sheets = read(namesOf(stated));
  const [first] = sheets;
  const [meant, another] = first?.game
    ? [findBook(books, first.game)]
    : first && !stated
      ? likeliest(first, books)
      : [];
  return meant && !another && !namesOf(stated).includes(meant) ? read(namesOf(meant)) : sheets;
}
