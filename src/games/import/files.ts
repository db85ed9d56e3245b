import { z } from 'zod';
import { counterName, withCounter } from '../../rules/sheet/counters.ts';
import { withEffect } from '../../rules/sheet/effects.ts';
import { isId, labelOf } from '../../rules/sheet/entries.ts';
import { type Counter, type Effect, SHEET_VERSION, type Sheet } from '../../rules/sheet/sheet.ts';
import { clean, code, oneLine } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { findGame } from '../registry.ts';
import { delimiterOf, readCsv } from './csv.ts';
import { type WrittenSheet, withoutFence, writtenSheetOf, writtenSheetOfLines } from './written-sheet.ts';

const FORMAT = 'tableside-character';

export type Exported = Readonly<{ name: string; gameId: string; sheet: Sheet }>;

export function exportSheet({ name, gameId, sheet }: Exported): object {
  const { version, ...parts } = sheet;
  return { format: FORMAT, version, name, game: gameId, ...parts };
}

/** An export, a two-column CSV or sheet text. */
export function readSheetFile(fileName: string, contents: string): Exported | WrittenSheet {
  const text = withoutFence(clean(contents));
  if (/^[{[]/.test(text) || /\.json$/i.test(fileName)) return readExport(text);
  const delimiter = delimiterOf(text);
  const written = delimiter ? writtenSheetOfLines(readCsv(text, delimiter)) : writtenSheetOf(text);
  if (/\.[ct]sv$/i.test(fileName) && !written.name) {
    refuse(
      'unreadable',
      `That spreadsheet has no Name row. Use two columns, entry and value, with a row such as ${code('Name,Lailyn')}.`,
    );
  }
  return written;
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
      'unreadable',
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
    refuse('invalid', 'That file has two effects or two counters of one name. Rename one of them.');
  }
  return { name, gameId: game.id, sheet };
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

function shaped<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const issues = result.error.issues
    .slice(0, 10)
    .map(({ path, message }) => oneLine(`${path.join('.') || 'The file'}: ${message}`));
  refuse('unreadable', `That is not a file as ${code('/character export')} writes it.`, ...issues);
}
