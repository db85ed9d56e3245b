import { isProperName } from './characters-apart.js';
import { ColumnTitles, isColumnTitle, isSumLabel, MAXIMUM } from './column-titles.js';
import { END, filled } from './rows.js';
import { afterHeading, holdsLines, isValue, NAME } from './vocabulary.js';
/** A row of names, whose values stand beneath them: "Name, STR, DEX". */
export class Header {
    row;
    vocabulary;
    fields;
    /** The column of characters' names: under Name, or else under an empty corner. It is -1 for none. */
    names;
    constructor(row, first, vocabulary) {
        this.row = row;
        this.vocabulary = vocabulary;
        this.fields = row.cells.map((cell) => vocabulary.named(cell));
        const [named, corner] = [this.fields.indexOf(NAME), row.cells.findIndex(Boolean) - 1];
        this.names = named < 0 && isProperName(first.cells[corner], vocabulary) ? corner : named;
    }
    /** A row is one if its names are better answered by the next row than by their neighbours, by at least `margin`. */
    static of(row, next, vocabulary, margin = 1) {
        if (!row || !next || !linesUp(row, next) || row.cells.some(isValue))
            return undefined;
        const header = new Header(row, next, vocabulary);
        const beneath = header.answeredBy(next);
        const [own, below] = [answeredBeside(row, vocabulary), answeredBeside(next, vocabulary)];
        // "Name, Hometown" is a pair, unless the next row answers more than the one name.
        const isPair = own.length > 0 && beneath.length < 2;
        const overhang = next.cells.filter((cell, column) => cell && !row.cells[column] && column > 0).length;
        const beside = [...own.filter(({ takes }) => takes !== 'words'), ...below].length + overhang;
        return !isPair && beneath.length >= beside + margin ? header : undefined;
    }
    /** The rows from `start` that it stands over: one, unless it has a column of names. */
    rowsBeneath(rows, start) {
        const { vocabulary, names } = this;
        const valuesIn = (row) => row ? this.answeredBy(row).filter((field) => field !== NAME).length : 0;
        let end = start + 1;
        for (; names >= 0; end++) {
            const [row, next] = [rows[end], rows[end + 1]];
            if (!row || !linesUp(this.row, row) || Header.of(row, next, vocabulary) || ColumnTitles.of(row, vocabulary))
                break;
            const name = row.cells[names] ?? '';
            const isSubheading = filled(row).length === 1 && valuesIn(next) > 1;
            // A character can be called Guard.
            const couldBeLabel = vocabulary.named(name) || vocabulary.isEntry(name) || afterHeading(name) !== undefined;
            if (!isSubheading && valuesIn(row) < (couldBeLabel ? 2 : 1))
                break;
        }
        return rows.slice(start, end);
    }
    statements(rows) {
        if (rows.length === 1)
            return rows.flatMap((row) => this.across(row));
        return rows.flatMap((row) => {
            const isCharacter = filled(row).length > 1 && !isSumLabel(row.cells[this.names] ?? '');
            return [...(isCharacter ? this.across(row) : [{ kind: 'skipped', text: filled(row).join(' ') }]), END];
        });
    }
    answeredBy({ cells }) {
        return this.fields.flatMap((field, column) => {
            const cell = cells[column] ?? '';
            // An empty "Player:" must not swallow the "Stelth 3" below it.
            const isLoose = field?.takes === 'words' && field !== NAME && /\p{L} \d+$/u.test(cell);
            return field && !holdsLines(field) && !isLoose && this.vocabulary.fits(field, cell) ? field : [];
        });
    }
    across({ cells }) {
        const { row, names } = this;
        const columns = [...(cells.length > row.cells.length ? cells : row.cells).keys()];
        const others = columns.flatMap((column) => {
            const [label = '', text = ''] = [row.cells[column], cells[column]];
            if (column === names || label + text === '')
                return [];
            // "HP, Max"
            if (MAXIMUM.test(label) && this.vocabulary.exact(`Max ${row.cells[column - 1]}`))
                return { kind: 'table', label: `Max ${row.cells[column - 1]}`, text };
            if (label)
                return { kind: 'table', label, text };
            const isRowNumber = column < names && /^\d+$/.test(text);
            return { kind: isRowNumber || isColumnTitle(text) ? 'skipped' : undefined, text };
        });
        return names < 0 ? others : [{ label: NAME.name, text: cells[names] ?? '' }, ...others];
    }
}
/** Cells that are only lined up by spaces leave no trace of an empty one, so they have to be as many. */
function linesUp(header, row) {
    if (['struck out', 'remark'].includes(header.kind) || !['table', 'text'].includes(row.kind))
        return false;
    return (header.kind === 'table' && row.kind === 'table') || header.cells.length === row.cells.length;
}
function answeredBeside(row, vocabulary) {
    return filled(row).flatMap((label, at, cells) => {
        const field = vocabulary.named(label);
        return field && vocabulary.fits(field, cells[at + 1] ?? '') ? field : [];
    });
}
