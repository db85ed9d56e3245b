import type { Rulebook } from '../../rules/game.ts';
import { noteEntries } from '../../rules/sheet/words.ts';
import { LIMITS } from '../../text/limits.ts';
import { grouped } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { gather } from './gather.ts';
import { withHeadingsAsNames } from './headings.ts';
import { statementsIn } from './layout.ts';
import { rowsOfText, withoutEmphasis } from './markup.ts';
import { filled, type Page, type Statement } from './rows.ts';
import { Vocabulary } from './vocabulary.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** The characters in a text. `books` are the games that it could be for. */
export function sheetsInText(text: string, books: readonly Rulebook[]): WrittenSheet[] {
  const blocks = books.flatMap((book) => statBlocksIn(text, book));
  if (blocks.length > 0) return blocks;
  const vocabulary = new Vocabulary(books);
  return sheetsInPages([{ rows: rowsOfText(text, vocabulary) }], vocabulary);
}

/** The characters in the pages of a workbook, which may each hold a part of one. */
export function sheetsInPages(pages: readonly Page[], vocabulary: Vocabulary): WrittenSheet[] {
  if (pages.flatMap(({ rows }) => rows).reduce((cells, row) => cells + filled(row).length, 0) > LIMITS.cells) {
    refuse(
      'limit',
      `A file has ${grouped(LIMITS.cells)} lines or filled cells at most. Check that this is the right one.`,
    );
  }
  const statements = pages.flatMap(({ name, rows }): Statement[] => [
    { kind: 'page', text: name ?? '' },
    ...statementsIn(rows, vocabulary),
  ]);
  return gather(withHeadingsAsNames(statements, vocabulary), vocabulary);
}

function statBlocksIn(text: string, book: Rulebook): WrittenSheet[] {
  const blocks = book.game.sheets.readStatBlocks?.(withoutEmphasis(text), book) ?? [];
  return blocks.map(({ name, entries, prose, unplaced }) => ({
    name,
    gameId: book.game.id,
    isStatBlock: true,
    entries: [...entries, ...prose.flatMap(noteEntries)],
    remarks: { noted: [...unplaced], blank: [], skipped: [] },
  }));
}
