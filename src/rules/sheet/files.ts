import { CsvError, type Info, parse as parseCsv } from 'csv-parse/sync';
import { z } from 'zod';
import type { Game } from '../game.ts';
import { findGame } from '../games.ts';
import { LIMITS } from '../limits.ts';
import { clean, code, oneLine, quote } from '../prose.ts';
import { Refusal, refuse } from '../refusal.ts';
import { counterName, withCounter } from './counters.ts';
import { withEffect } from './effects.ts';
import { isId, labelOf, splitEntries } from './entries.ts';
import { type Line, type Paper, paperFromLines, paperFromText, requireFewEntries } from './paper.ts';
import { type Counter, type Effect, SHEET_VERSION, type Sheet } from './sheet.ts';

const FORMAT = 'tableside-character';

export type Exported = Readonly<{ name: string; game: Game; sheet: Sheet }>;

export function exportSheet({ name, game, sheet }: Exported): object {
  const { version, ...parts } = sheet;
  return { format: FORMAT, version, name, game: game.id, ...parts };
}

/** An export, a two-column CSV or sheet text, told apart by how it starts and whether it has a `Name` row. */
export function readSheetFile(fileName: string, contents: string): Exported | Paper {
  const text = clean(contents);
  if (/^[{[]/.test(text) || /\.json$/i.test(fileName)) return readExport(text);
  const delimiter = /^[ ,;\t|]*(?:" *)?(?:character )?name:? *(?:" *)?([,;\t|])/im.exec(text)?.[1];
  if (delimiter) return paperFromLines(readCsv(text, delimiter));
  const paper = paperFromText(text);
  if (/\.[ct]sv$/i.test(fileName) && !paper.name) {
    refuse(
      `That spreadsheet has no Name row. Use two columns, entry and value, with a row such as ${code('Name,Lailyn')}.`,
    );
  }
  return paper;
}

function parseRows(text: string, delimiter: string): { record: string[]; info: Info }[] {
  // Spreadsheets pad a sheet with rows of bare separators, which the parser would spend its time on.
  const padded = text.replace(/^"?sep=."?$/im, '').replace(/^[ ,;\t|]+$/gm, '');
  const options = { delimiter, trim: true, comment: '#', comment_no_infix: true, skip_empty_lines: true, info: true };
  try {
    return parseCsv(padded, {
      ...options,
      relax_column_count: true,
      relax_quotes: true,
      to: LIMITS.entries + 1,
    }) as never;
  } catch (error) {
    if (error instanceof CsvError) refuse(`That CSV has a quotation mark out of place, near line ${error.lines}.`);
    throw error;
  }
}

function readCsv(text: string, delimiter: string): Line[] {
  const rows = parseRows(text, delimiter);
  requireFewEntries(rows.length);
  return rows.flatMap(({ record: row, info: { lines: line } }) => {
    const cells = row.map(oneLine).filter(Boolean);
    const [entry, value = '', extra] = cells;
    if (!entry || /^(entry|key|field|attribute|stat|skill) (value|score)s?$/i.test(`${entry} ${value}`)) return [];
    if (extra)
      refuse(
        `Row ${line}, ${quote(cells.join(delimiter))}, has more than two columns. Use just entry and value, and write a half as ${code('2.5')}.`,
      );
    const whole = `${entry} ${value}`.trim();
    return /^(character )?name\b/i.test(entry)
      ? [{ text: whole, line }]
      : splitEntries(whole).map(({ text }) => ({ text, line }));
  });
}

const envelope = z.object({ format: z.literal(FORMAT), version: z.number(), name: z.string(), game: z.string() });
const parts = z.object({
  effects: z
    .array(
      z.strictObject({
        name: z.string(),
        advantage: z.number(),
        disadvantage: z.number(),
        bonus: z.number(),
        on: z.string().refine(isId).nullable(),
      }),
    )
    .max(100),
  counters: z.array(z.strictObject({ name: z.string(), value: z.number(), max: z.number().nullable() })).max(100),
});

function readExport(text: string): Exported {
  const data = readJson(text);
  const { version, name, game: gameId } = shaped(envelope, data);
  if (version !== SHEET_VERSION) {
    refuse(
      `That file is format version ${version}, and this bot reads version ${SHEET_VERSION}. Ask its host to upgrade it.`,
    );
  }
  const game = findGame(gameId);
  const { stats, effects, counters } = shaped(parts.extend({ stats: game.sheets.schema }), data);
  const sheet: Sheet = {
    version,
    stats,
    effects: effects.reduce<Effect[]>((all, each) => withEffect(all, { ...each, name: labelOf(each.name) }), []),
    counters: counters.reduce<Counter[]>(
      (all, each) => withCounter(all, { ...each, name: counterName(each.name) }),
      [],
    ),
  };
  if (sheet.effects.length < effects.length || sheet.counters.length < counters.length) {
    refuse('That file has two effects or two counters of one name. Rename one of them.');
  }
  return { name, game, sheet };
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuse(`That file is not valid JSON (${oneLine((error as Error).message)}). Export the character again.`);
  }
}

function shaped<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const issues = result.error.issues
    .slice(0, 10)
    .map(({ path, message }) => oneLine(`${path.join('.') || 'The file'}: ${message}`));
  throw new Refusal([`That is not a file as ${code('/character export')} writes it.`, ...issues]);
}
