import { withoutEmphasis } from '../games/import/markup.ts';
import type { WrittenPrep } from '../rules/prep/kinds.ts';
import { inGroupsOf } from '../text/lists.ts';
import { capitalised, clean, oneLine } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';
import { delimiterOf, parseCsv } from './csv.ts';
import type { Grid, Opened } from './upload.ts';

type Section = Pick<WrittenPrep, 'name' | 'text'>;

/** A workbook has an entry on each page, and text has one under each heading. Without either, the file is one. */
export function sectionsOf(file: Opened): Section[] {
  const title = capitalised(oneLine(file.name.replace(/\.\w+$/, '').replace(/[-_]/g, ' ')));
  const sections =
    'text' in file && !/\.[ct]sv$/i.test(file.name)
      ? underHeadings(clean(file.text), title)
      : ('text' in file ? [gridOfCsv(file.text)] : file.grids).map(({ sheet, data }) => ({
          name: sheet === undefined || /^Sheet ?1$/i.test(sheet) ? title : oneLine(sheet),
          text: linesOfGrid(data),
        }));
  const filled = sections.filter((section) => section.text !== '');
  return filled.length > 0 ? filled : refuse('unreadable', 'That file is empty.');
}

function underHeadings(text: string, title: string): Section[] {
  const [opening = '', ...rest] = text.split(/^#+ +(.+)$/m);
  const headed = inGroupsOf(2, rest).map(([heading = '', body = '']) => ({
    name: oneLine(withoutEmphasis(heading)),
    text: body.trim(),
  }));
  return [{ name: title, text: opening.trim() }, ...headed];
}

const gridOfCsv = (text: string): Grid => ({
  data: parseCsv(text, delimiterOf(text, true) ?? /^[^,;\t\n]*\d *([,;\t])/m.exec(text)?.[1] ?? ','),
});

const NUMBERS = /^\d+(?: ?[-–] ?\d+)?$/;
const ROLL_TITLE = /^(?:[1-4]?d(?:\d+|%)|roll|range)$/i;
const COUNT_TITLE = /^(?:count|qty|quantity|number|how many)$/i;

/** A column that is headed as the die or the count comes first, wherever it stands. A count's titles are no entry. */
function linesOfGrid(data: Grid['data']): string {
  const rows = data.map((row) => row.map((cell) => (cell instanceof Date ? cell : oneLine(String(cell ?? '')))));
  const isTitle = (cell: unknown) => ROLL_TITLE.test(String(cell)) || COUNT_TITLE.test(String(cell));
  const titles = rows.findIndex((row) => row.some(isTitle) || row.some((cell) => NUMBERS.test(String(cell))));
  const headed = rows[titles]?.findIndex(isTitle) ?? -1;
  const isCount = COUNT_TITLE.test(String(rows[titles]?.[headed]));
  // "1d4" is a title only above numbers, since it may as well be a count or a result.
  const column = isCount || NUMBERS.test(String(rows[titles + 1]?.[headed])) ? headed : -1;
  const lineOf = (row: readonly (string | Date)[], index: number) => {
    const cells = column < 0 ? row : [row[column], ...row.toSpliced(column, 1)];
    if (cells[0] instanceof Date)
      refuse(
        'unreadable',
        `Row ${index + 1} starts with a date, which is what a spreadsheet makes of 1-3. Format the column as text.`,
      );
    const [first = '', ...others] = cells.filter(Boolean).map(String);
    return others.length > 0 ? `${first}: ${others.join(', ')}` : first;
  };
  return rows
    .map(lineOf)
    .slice(isCount ? titles + 1 : 0)
    .join('\n')
    .trim();
}
