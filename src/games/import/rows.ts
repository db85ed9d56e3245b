import { LIMITS } from '../../text/limits.ts';
import { grouped } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';

/**
 * A row of a spreadsheet or a line of text. The cells of a `table` row stand in columns, and an empty one keeps its place.
 * A `title` is a heading of the first rank, and a `remark` is for the notes.
 */
export type Row = Readonly<{
  cells: readonly string[];
  kind: 'table' | 'text' | 'bullet' | 'heading' | 'title' | 'front matter' | 'struck out' | 'remark';
}>;

/** A workbook's pages have names. */
export type Page = Readonly<{ name?: string; rows: readonly Row[] }>;

/**
 * One thing that a sheet says, wherever it stood: some text, or a `label` with its value. A `skipped` one says nothing, a
 * `page` is the name of one, and after an `end` nothing more belongs to the character before it.
 */
export type Statement = Readonly<{ text: string; label?: string; kind?: Row['kind'] | 'skipped' | 'page' | 'end' }>;

export const END: Statement = { kind: 'end', text: '' };

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export const tableRow = (cells: readonly string[]): Row => ({ kind: 'table', cells });

export function requireFewCells(count: number): void {
  if (count > LIMITS.cells)
    refuse(
      'limit',
      `A file has ${grouped(LIMITS.cells)} lines or filled cells at most. Check that this is the right one.`,
    );
}
