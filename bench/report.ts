export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
export const median = (values) => percentile(values, 0.5);

/** Three figures, which is all that a run repeats to. */
const show = (cell) =>
  typeof cell === 'number' ? (Number.isNaN(cell) ? '-' : Number(cell.toPrecision(3)).toLocaleString('en-US')) : cell;

/** As Markdown, ready for the performance page. */
export function printTable(title, columns, rows) {
  const lines = [columns, columns.map(() => '---'), ...rows].map((row) => `| ${row.map(show).join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
