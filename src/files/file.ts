import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { readExport } from '../games/import/exports.ts';
import { isCheckbox, withPipsCounted } from '../games/import/marks.ts';
import { withoutEmphasis } from '../games/import/markup.ts';
import type { Row } from '../games/import/rows.ts';
import { sheetsInPages, sheetsInText } from '../games/import/text.ts';
import { Vocabulary } from '../games/import/vocabulary.ts';
import type { WrittenSheet } from '../games/import/written-sheet.ts';
import type { Rulebook } from '../rules/game.ts';
import { clean, oneLine, withoutControls } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';
import { delimiterOf, parseCsv } from './csv.ts';

export type Upload = Readonly<{ name: string; bytes: Uint8Array }>;

/** `encoding` is there where it had to be guessed. */
export type FileContents = Readonly<{ sheets: WrittenSheet[]; encoding?: string }>;

/** A page's cells, and its name if it has one. */
type Grid = Readonly<{ sheet?: string; data: readonly unknown[][] }>;

export const FORMATS = 'text, Markdown, CSV, TSV, .xlsx or an export';

export async function sheetsInFile({ name, bytes }: Upload, books: readonly Rulebook[]): Promise<FileContents> {
  const buffer = Buffer.from(bytes);
  if (/\.xls[xm]$/i.test(name)) return { sheets: sheetsInGrids(await gridsOfWorkbook(buffer), books) };
  const encoding = detect(buffer) ?? 'UTF-8';
  if (!iconv.encodingExists(encoding) || /\.(xls|ods|odt|numbers|docx?|pdf|rtf|png|jpe?g|webp|gif|zip)$/i.test(name)) {
    refuse('unreadable', `That kind of file can't be read. Save the sheet as ${FORMATS}.`);
  }
  const sheets = sheetsInDocument(name, withoutControls(iconv.decode(buffer, encoding)), books);
  return { sheets, encoding: /^(UTF|ASCII)/.test(encoding) ? undefined : encoding };
}

export function sheetsInDocument(name: string, text: string, books: readonly Rulebook[]): WrittenSheet[] {
  const unfenced = text.trim().replace(/^```\w*\n|```$/g, '');
  if (/^\{|^\[\s*[{\]]/.test(unfenced) || /\.json$/i.test(name))
    return [readJson(unfenced)].flat().map((data) => readExport(data, books));
  const delimiter = /\.(md|markdown)$/i.test(name) ? undefined : delimiterOf(text, /\.[ct]sv$/i.test(name));
  return delimiter ? sheetsInGrids([{ data: parseCsv(text, delimiter) }], books) : sheetsInText(text, books);
}

async function gridsOfWorkbook(buffer: Buffer): Promise<Grid[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  return readWorkbook(buffer).catch(() =>
    refuse(
      'unreadable',
      'That is not a workbook that can be opened. Save it again as .xlsx without a password, or as CSV.',
    ),
  );
}

function sheetsInGrids(grids: readonly Grid[], books: readonly Rulebook[]): WrittenSheet[] {
  const pages = grids.map(({ sheet, data }) => ({
    name: sheet && oneLine(clean(sheet)),
    rows: data.filter((row) => row.some(isFilled)).map(rowOf),
  }));
  return sheetsInPages(pages, new Vocabulary(books));
}

const isFilled = (value: unknown): boolean => value !== null && value !== '';

function rowOf(values: readonly unknown[]): Row {
  const cells = values.slice(0, values.findLastIndex(isFilled) + 1).map(textOfCell);
  return cells[0]?.startsWith('# ')
    ? { kind: 'struck out', cells: [cells.join(' ').trim()] }
    : { kind: 'table', cells };
}

function textOfCell(value: unknown): string {
  // A spreadsheet turns 12/20 into a date, which must not pass for a number.
  if (value instanceof Date) return `the date ${value.toJSON()?.slice(0, 10)}`;
  const lines = withPipsCounted(clean(String(value ?? '')))
    .split('\n')
    .filter(Boolean);
  const text = oneLine(
    withoutEmphasis(
      lines.map((line, at) => (at < lines.length - 1 ? line.replace(/[\p{L}\p{N})]$/u, '$&,') : line)).join(' '),
    ),
  );
  return /[\p{L}\p{N}\p{Extended_Pictographic}/]/u.test(text) || isCheckbox(text) ? text : '';
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuse(
      'unreadable',
      `That file is not valid JSON (${oneLine((error as Error).message)}). Export the character again.`,
    );
  }
}
