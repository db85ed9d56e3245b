import { CsvError, parse } from 'csv-parse/sync';
import { requireFewCells } from '../games/import/rows.ts';
import { LIMITS } from '../text/limits.ts';
import { refuse } from '../text/refusal.ts';

const cell = (words: string): string => `(?:" *)?${words}:? *(?:" *)?`;
const STATED = /^"?sep=(.)"?$/im;
/** The separator beside a cell that only a spreadsheet has. */
const BESIDE_TITLE = new RegExp(
  String.raw`(?:^|([,;\t|])) *${cell('(?:(?:character )?name|entry|value)')}(?:([,;\t|])|$)`,
  'gim',
);
const AFTER_FIRST_CELL = /^[ ,;\t|]*(?:"[^"\n]{1,80}"|\p{L}[^\n,;\t|"]{0,80})([,;\t|])/gmu;
/** "STR,3", and not the "DEX 2,5" of sheet text. */
const NAME_AND_NUMBER = new RegExp(
  String.raw`^[,;]*${cell(String.raw`\p{L}[\p{L} ()]{0,40}`)}[,;] *"?\d+"? *(?:[,;]|$)`,
  'mu',
);

/** What separates a spreadsheet's cells. Nothing, for a file that is neither called one nor has a row like one. */
export function delimiterOf(text: string, isCalledCsv: boolean): string | undefined {
  const stated = STATED.exec(text)?.[1];
  const beside = Array.from(text.matchAll(BESIDE_TITLE), ([, before, after]) => after ?? before).find(Boolean);
  // Bars are read in text as well, along with the Markdown that they may be part of.
  if (!isCalledCsv && !stated && !/[,;\t]/.test(beside ?? '') && !NAME_AND_NUMBER.test(text)) return undefined;
  const firsts = Array.from(text.matchAll(AFTER_FIRST_CELL), ([, delimiter]) => delimiter);
  const count = (delimiter: string) => firsts.filter((each) => each === delimiter).length;
  const [commonest = ','] = [',', ';', '\t', '|'].sort((a, b) => count(b) - count(a));
  return stated ?? beside ?? (firsts.length > 0 ? commonest : undefined);
}

export function parseCsv(text: string, delimiter: string): string[][] {
  // Spreadsheets pad a sheet with rows of bare separators, which the parser would spend its time on.
  const unpadded = text.replace(STATED, '').replace(/^[ ,;\t|]+$|^```\w*$/gm, '');
  try {
    const rows = parse(unpadded, {
      delimiter,
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      to: LIMITS.cells + 1,
    });
    requireFewCells(rows.length);
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse('unreadable', `That CSV has a quotation mark out of place, near line ${error.lines}.`);
  }
}
