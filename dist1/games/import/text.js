import { noteEntries } from '../../rules/sheet/words.js';
import { LIMITS } from '../../text/limits.js';
import { grouped } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { gather } from './gather.js';
import { withHeadingsAsNames } from './headings.js';
import { statementsIn } from './layout.js';
import { rowsOfText, withoutEmphasis } from './markup.js';
import { filled } from './rows.js';
import { Vocabulary } from './vocabulary.js';
/** The characters in a text. `books` are the games that it could be for. */
export function sheetsInText(text, books) {
    const blocks = books.flatMap((book) => statBlocksIn(text, book));
    if (blocks.length > 0)
        return blocks;
    const vocabulary = new Vocabulary(books);
    return sheetsInPages([{ rows: rowsOfText(text, vocabulary) }], vocabulary);
}
/** Typed text is read while others wait, and each piece of it costs a search. */
export function sheetsInTypedText(text, books) {
    if ([/[,;|\t\n，；、]+| {2,}/g, /[:：]/g].some((mark) => (text.match(mark)?.length ?? 0) > LIMITS.typedEntries)) {
        refuse('limit', `Typed text holds ${LIMITS.typedEntries} entries at most. Put more in a file, and import that.`);
    }
    return sheetsInText(text, books);
}
/** The characters in the pages of a workbook, which may each hold a part of one. */
export function sheetsInPages(pages, vocabulary) {
    const rows = pages.flatMap((page) => page.rows);
    if (rows.some(({ cells }) => cells.length > LIMITS.columns))
        refuse('limit', `A sheet has ${LIMITS.columns} columns at most.`);
    if (rows.reduce((cells, row) => cells + filled(row).length, 0) > LIMITS.cells) {
        refuse('limit', `A file has ${grouped(LIMITS.cells)} lines or filled cells at most. Check that this is the right one.`);
    }
    const statements = pages.flatMap(({ name, rows }) => [
        { kind: 'page', text: name ?? '' },
        ...statementsIn(rows, vocabulary),
    ]);
    return gather(withHeadingsAsNames(statements, vocabulary), vocabulary);
}
function statBlocksIn(text, book) {
    const blocks = book.game.sheets.readStatBlocks?.(withoutEmphasis(text), book) ?? [];
    return blocks.map(({ name, entries, prose, unplaced }) => ({
        name,
        game: book.game.name,
        isStatBlock: true,
        entries: [...entries, ...prose.flatMap(noteEntries)],
        remarks: { noted: [...unplaced], blank: [], skipped: [] },
    }));
}
