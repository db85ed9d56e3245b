import type { Rulebook } from '../../rules/game.ts';
import { noteEntries } from '../../rules/sheet/words.ts';
import { LIMITS } from '../../text/limits.ts';
import { refuse } from '../../text/refusal.ts';
import { gather } from './gather.ts';
import { withHeadingsAsNames } from './headings.ts';
import { statementsIn } from './layout.ts';
import { rowsOfText, withoutEmphasis } from './markup.ts';
import { filled, type Page, requireFewCells, type Statement } from './rows.ts';
import { Vocabulary } from './vocabulary.ts';
import type { WrittenSheet } from './written-sheet.ts';

/** The characters in a text. `books` are the games that it could be for. */
export function sheetsInText(text: string, books: readonly Rulebook[]): WrittenSheet[] {
  const blocks = books.flatMap((book) => statBlocksIn(text, book));
  if (blocks.length > 0) return blocks;
  const vocabulary = new Vocabulary(books);
  return sheetsInPages([{ rows: rowsOfText(text, vocabulary) }], vocabulary);
}

/** Typed text is read while others wait, and each piece of it costs a search. */
export function sheetsInTypedText(text: string, books: readonly Rulebook[]): WrittenSheet[] {
  if ([/[,;|\t\n，；、]+| {2,}/g, /[:：]/g].some((mark) => (text.match(mark)?.length ?? 0) > LIMITS.typedEntries)) {
    refuse('limit', `Typed text holds ${LIMITS.typedEntries} entries at most. Put more in a file, and import that.`);
  }
  return sheetsInText(text, books);
}

/** The characters in the pages of a workbook, which may each hold a part of one. */
export function sheetsInPages(pages: readonly Page[], vocabulary: Vocabulary): WrittenSheet[] {
  const rows = pages.flatMap((page) => page.rows);
  if (rows.some(({ cells }) => cells.length > LIMITS.columns))
    refuse('limit', `A sheet has ${LIMITS.columns} columns at most.`);
  requireFewCells(rows.reduce((cells, row) => cells + filled(row).length, 0));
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
    game: book.game.name,
    isStatBlock: true,
    entries: [...entries, ...prose.flatMap(noteEntries)],
    remarks: { noted: [...unplaced], blank: [], skipped: [] },
  }));
}
