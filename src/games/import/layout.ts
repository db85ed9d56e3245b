import { charactersApart } from './characters-apart.ts';
import { ColumnTitles } from './column-titles.ts';
import { Header } from './header.ts';
import { pairsIn } from './pairs.ts';
import { END, type Row, type Statement, tableRow } from './rows.ts';
import { isValue, type Vocabulary } from './vocabulary.ts';

const withoutEmpty = (rows: readonly Row[]): Row[] => rows.filter(({ cells }) => cells.some(Boolean));

/** Works out which cell is the value of which name: the one beside it, or the one beneath it. */
export function statementsIn(rows: readonly Row[], vocabulary: Vocabulary): Statement[] {
  const pages = charactersApart(withoutEmpty(rows), vocabulary);
  return pages.flatMap((page) => [...downwards(withoutEmpty(page), vocabulary), ...(pages.length > 1 ? [END] : [])]);
}

function downwards(rows: readonly Row[], vocabulary: Vocabulary): Statement[] {
  const numberColumns = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (isValue(cell) ? column : []))),
  );
  const statements: Statement[] = [];
  let titles: ColumnTitles | undefined;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as Row;
    const newTitles = ColumnTitles.of(row, vocabulary);
    const header = newTitles
      ? undefined
      : Header.of(row, rows[at + 1], vocabulary, titles && row.kind === 'table' ? 2 : 1);
    if (newTitles || header) {
      statements.push(...(titles?.remarks() ?? []), ...(newTitles?.headings() ?? []));
      titles = newTitles;
      const beneath = header?.rowsBeneath(rows, at + 1) ?? [];
      statements.push(...(header?.statements(beneath) ?? []));
      at += beneath.length;
    } else if (titles && (row.kind === 'table' || row.cells.length > 1)) {
      statements.push(...titles.rearrange(row).flatMap((cells) => pairsIn(tableRow(cells), vocabulary, () => false)));
    } else statements.push(...pairsIn(row, vocabulary, (column) => !numberColumns.has(column)));
  }
  return [...statements, ...(titles?.remarks() ?? [])];
}
