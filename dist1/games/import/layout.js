import { charactersApart, isProperName } from './characters-apart.js';
import { ColumnTitles } from './column-titles.js';
import { Header } from './header.js';
import { pairsIn } from './pairs.js';
import { END, tableRow } from './rows.js';
import { isValue, NAME } from './vocabulary.js';
const withoutEmpty = (rows) => rows.filter(({ cells }) => cells.some(Boolean));
/** Works out which cell is the value of which name: the one beside it, or the one beneath it. */
export function statementsIn(rows, vocabulary) {
    const pages = charactersApart(withoutEmpty(rows), vocabulary);
    return pages.flatMap((page) => [...downwards(withoutEmpty(page), vocabulary), ...(pages.length > 1 ? [END] : [])]);
}
function downwards(rows, vocabulary) {
    const isSpacer = spacerTest(rows, vocabulary);
    const statements = [];
    let titles;
    const across = (row) => titles && (row.kind === 'table' || row.cells.length > 1)
        ? titles.rearrange(row).flatMap((cells) => pairsIn(tableRow(cells), vocabulary, () => false))
        : pairsIn(row, vocabulary, isSpacer);
    for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        const newTitles = ColumnTitles.of(row, vocabulary);
        const header = newTitles
            ? undefined
            : Header.of(row, rows[at + 1], vocabulary, titles && row.kind === 'table' ? 2 : 1);
        if (newTitles || header) {
            if (newTitles)
                statements.push(...across(newTitles.beside()));
            statements.push(...(titles?.remarks() ?? []), ...(newTitles?.headings() ?? []));
            titles = newTitles;
            const beneath = header?.rowsBeneath(rows, at + 1) ?? [];
            statements.push(...(header?.statements(beneath) ?? []));
            at += beneath.length;
        }
        else
            statements.push(...across(row));
    }
    return [...statements, ...(titles?.remarks() ?? [])];
}
/** A column is only there for looks if it has no numbers, or if it parts Name from the name, as a merged cell does. */
function spacerTest(rows, vocabulary) {
    const withNumbers = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (isValue(cell) ? column : []))));
    for (const { cells } of rows) {
        const label = cells.findIndex((cell) => vocabulary.named(cell) === NAME);
        const name = cells.findIndex((cell, column) => cell && column > label);
        if (label < 0 || !isProperName(cells[name], vocabulary) || cells[name + 1])
            continue;
        for (let column = label + 1; column < name; column++)
            withNumbers.delete(column);
    }
    return (column) => !withNumbers.has(column);
}
