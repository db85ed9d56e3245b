import { compileGame } from '../games/from-file/compile.js';
import { gameFileIn, readExport } from '../games/import/exports.js';
import { isCheckbox, withPipsCounted } from '../games/import/marks.js';
import { withoutEmphasis } from '../games/import/markup.js';
import { readInItsGame } from '../games/import/setting.js';
import { sheetsInPages, sheetsInText } from '../games/import/text.js';
import { Vocabulary } from '../games/import/vocabulary.js';
import { defaultRulebook } from '../games/registry.js';
import { clean, oneLine } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
import { delimiterOf, parseCsv } from './csv.js';
import { decode } from './decode.js';
import { readGameFile } from './game-file.js';
export const FORMATS = 'text, Markdown, CSV, TSV, .xlsx or an export';
export const isWorkbook = (name) => /\.xls[xm]$/i.test(name);
export async function sheetsInFile({ name, bytes }, setting) {
    if (isWorkbook(name)) {
        const grids = await gridsOfWorkbook(bytes);
        return { sheets: readInItsGame((books) => sheetsInGrids(grids, books), setting), setting, editions: [] };
    }
    if (/\.(xls|ods|odt|numbers|docx?|pdf|rtf|png|jpe?g|webp|gif|zip)$/i.test(name)) {
        refuse('unreadable', `That kind of file can't be read. Save the sheet as ${FORMATS}.`);
    }
    const { text, encoding } = decode(bytes);
    return { ...sheetsInDocument(name, text, setting), encoding };
}
export function sheetsInDocument(name, text, setting) {
    const unfenced = text.trim().replace(/^```\w*\n|```$/g, '');
    if (/^\{|^\[\s*[{\]]/.test(unfenced) || /\.json$/i.test(name))
        return sheetsInExports([readJson(unfenced)].flat(), setting);
    const delimiter = /\.(md|markdown)$/i.test(name) ? undefined : delimiterOf(text, /\.[ct]sv$/i.test(name));
    const grid = delimiter && parseCsv(text, delimiter);
    const read = (books) => grid ? sheetsInGrids([{ data: grid }], books) : sheetsInText(text, books);
    return { sheets: readInItsGame(read, setting), setting, editions: [] };
}
/** A character brings its own version of its game, which gives way only to that of the table here. */
export function sheetsInExports(exports, given) {
    const editions = [...new Set(exports.flatMap((data) => gameFileIn(data) ?? []))].map((source) => readGameFile(source));
    const brought = editions.map(({ id, definition }) => defaultRulebook(compileGame(definition, id)));
    const books = [...given.books, ...brought.filter(({ game }) => game.id !== given.tableSystem)];
    return { sheets: exports.map((data) => readExport(data, books)), setting: { ...given, books }, editions };
}
export async function gridsOfWorkbook(bytes) {
    const { default: readWorkbook } = await import('read-excel-file/node');
    return readWorkbook(Buffer.from(bytes)).catch(() => refuse('unreadable', 'That is not a workbook that can be opened. Save it again as .xlsx without a password, or as CSV.'));
}
function sheetsInGrids(grids, books) {
    const pages = grids.map(({ sheet, data }) => ({
        name: sheet && oneLine(clean(sheet)),
        rows: data.filter((row) => row.some(isFilled)).map(rowOf),
    }));
    return sheetsInPages(pages, new Vocabulary(books));
}
const isFilled = (value) => value !== null && value !== '';
function rowOf(values) {
    const cells = values.slice(0, values.findLastIndex(isFilled) + 1).map(textOfCell);
    return cells[0]?.startsWith('# ')
        ? { kind: 'struck out', cells: [cells.join(' ').trim()] }
        : { kind: 'table', cells };
}
function textOfCell(value) {
    // A spreadsheet turns 12/20 into a date, which must not pass for a number.
    if (value instanceof Date)
        return `the date ${value.toJSON()?.slice(0, 10)}`;
    const lines = withPipsCounted(clean(String(value ?? '')))
        .split('\n')
        .filter(Boolean);
    const text = oneLine(withoutEmphasis(lines.map((line, at) => (at < lines.length - 1 ? line.replace(/[\p{L}\p{N})]$/u, '$&,') : line)).join(' ')));
    return /[\p{L}\p{N}\p{Extended_Pictographic}/]/u.test(text) || isCheckbox(text) ? text : '';
}
export function readJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        refuse('unreadable', `That file is not valid JSON (${oneLine(error.message)}). Export it again.`);
    }
}
