import { CsvError, type Info, parse } from 'csv-parse/sync';
import { splitEntries } from '../../rules/sheet/entries.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, oneLine, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { type Line, requireFewEntries } from './written-sheet.ts';

type Row = Readonly<{ cells: string[]; line: number }>;

const FIRST_CELL = /^[ ,;\t|]*(?:" *)?(?:(?:character )?name:?|entry|value) *(?:" *)?([,;\t|])/im;
const ENTRY_COLUMN = /^(entry|key|field|attribute|stat|skill)$/i;
const VALUE_COLUMN = /^(value|score)s?$/i;

/** What follows the `Name` cell or a header's first cell. Nothing, if the text is not a spreadsheet's. */
export const delimiterOf = (text: string): string | undefined => FIRST_CELL.exec(text)?.[1];

/** A header says which two columns to read. Without one there may be no others, or a value could be cut in two. */
export function readCsv(text: string, delimiter: string): Line[] {
  const rows = parseRows(text, delimiter);
  requireFewEntries(rows.length);
  const header = rows.find(({ cells }) =>
    [ENTRY_COLUMN, VALUE_COLUMN].every((title) => cells.some((cell) => title.test(cell))),
  );
  const columns =
    header && [ENTRY_COLUMN, VALUE_COLUMN].map((title) => header.cells.findIndex((cell) => title.test(cell)));

  return rows.flatMap((row) => {
    if (row === header) return [];
    const { cells, line } = row;
    const isUnderHeader = header && columns && line > header.line && !cells.slice(header.cells.length).some(Boolean);
    const wanted = (isUnderHeader ? columns.map((column) => cells[column]) : cells).filter(Boolean);
    if (wanted.length > 2) {
      refuse(
        'unreadable',
        `Row ${line}, ${quote(wanted.join(delimiter))}, has more than two columns. Put a header such as ${code('Entry,Value,Notes')} above them, or write a half as ${code('2.5')}.`,
      );
    }
    const whole = wanted.join(' ');
    return /^(character )?name\b/i.test(whole)
      ? [{ text: whole, line }]
      : splitEntries(whole).map((entry) => ({ text: entry.text, line }));
  });
}

function requireFewRagged<Record>(record: Record, { invalid_field_length: ragged }: Info): Record {
  if (ragged <= LIMITS.raggedRows) return record;
  refuse(
    'limit',
    `At most ${LIMITS.raggedRows} rows can be wider or narrower than the first. Save the file from a spreadsheet, which evens them out.`,
  );
}

function parseRows(text: string, delimiter: string): Row[] {
  // Spreadsheets pad a sheet with rows of bare separators, which the parser would spend its time on.
  const unpadded = text.replace(/^"?sep=."?$/im, '').replace(/^[ ,;\t|]+$/gm, '');
  if (Buffer.byteLength(unpadded) > LIMITS.spreadsheetBytes) {
    refuse(
      'limit',
      `A spreadsheet can be ${LIMITS.spreadsheetBytes / 1024} KiB at most, empty rows aside. Keep only the entries and their values.`,
    );
  }
  const lenient = { trim: true, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
  try {
    const options = { ...lenient, delimiter, comment: '#', comment_no_infix: true, info: true, to: LIMITS.entries + 1 };
    const records = parse(unpadded, { ...options, on_record: requireFewRagged }) as unknown as {
      record: string[];
      info: Info;
    }[];
    return records.map(({ record, info }) => ({ cells: record.map(oneLine), line: info.lines }));
  } catch (error) {
    if (error instanceof CsvError)
      refuse('unreadable', `That CSV has a quotation mark out of place, near line ${error.lines}.`);
    throw error;
  }
}
