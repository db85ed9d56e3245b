import { ColumnTitles, isColumnTitle, isEntryTitle } from './column-titles.js';
import { filled, tableRow } from './rows.js';
import { isValue, NAME } from './vocabulary.js';
/** A page whose characters stand side by side, as a page for each and pages of what belongs to none. Else, the page itself. */
export function charactersApart(rows, vocabulary) {
    const firstNamed = rows.findIndex(({ cells }) => cells.some((cell) => vocabulary.named(cell) === NAME));
    // Without a Name row, the names may head the columns, below a title or two.
    const candidates = firstNamed < 0 ? [...rows.keys()].slice(0, 10) : [firstNamed];
    for (const at of candidates) {
        const [above, rest] = [rows.slice(0, at), rows.slice(at)];
        if (above.some((row) => ColumnTitles.of(row, vocabulary)))
            break;
        const pages = sheetsSideBySide(rest, vocabulary) ?? columnForEach(rest, vocabulary);
        if (pages)
            return [above, ...pages];
    }
    return [rows];
}
export const isProperName = (cell, vocabulary) => cell !== undefined && vocabulary.fits(NAME, cell) && !isValue(cell) && !isColumnTitle(cell);
/** "Name, Mira, , Name, Oru", with each one's entries below. */
function sheetsSideBySide(rows, vocabulary) {
    const { cells: header = [], kind } = rows[0] ?? {};
    const starts = header.flatMap((cell, column) => vocabulary.named(cell) === NAME && isProperName(header[column + 1], vocabulary) ? column : []);
    if (kind !== 'table' || starts.length < 2)
        return undefined;
    return starts.map((start, index) => rows.map(({ cells }) => tableRow(cells.slice(index && start, starts[index + 1]))));
}
/** "Name, Mira, Oru", and then "STR, 3, 4". */
function columnForEach([first, ...below], vocabulary) {
    const header = first?.cells ?? [];
    const corner = header.findIndex((cell) => vocabulary.named(cell) === NAME || isEntryTitle(cell));
    const labels = corner < 0 ? header.findIndex(Boolean) - 1 : corner;
    const columns = header.flatMap((cell, column) => (cell && column > labels ? column : []));
    const hasNumbers = (column) => below.some(({ cells }) => vocabulary.named(cells[labels] ?? '') && isValue(cells[column] ?? ''));
    const areNames = labels >= 0 && columns.every((column) => isProperName(header[column], vocabulary));
    if (!first || !areNames || columns.filter(hasNumbers).length < 2)
        return undefined;
    if (first.kind !== 'table' && below.some((row) => ![1, header.length].includes(filled(row).length)))
        return undefined;
    const pages = columns.map((column) => [
        tableRow([NAME.name, header[column] ?? '']),
        ...below.flatMap(({ cells }) => {
            const [label = '', value = ''] = [cells[labels], cells[column]];
            // What only the others have is theirs alone.
            return value || !columns.some((other) => cells[other]) ? tableRow([label, value]) : [];
        }),
    ]);
    const isTaken = (column) => column === labels || columns.includes(column);
    return [...pages, [first, ...below].map(({ cells }) => tableRow(cells.map((cell, at) => (isTaken(at) ? '' : cell))))];
}
