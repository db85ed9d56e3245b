import { z } from 'zod';
import type { Rulebook } from '../../rules/game.ts';
import { isId } from '../../rules/sheet/entries.ts';
import { blankSheet, type Sheet } from '../../rules/sheet/sheet.ts';
import { writeParts } from '../../rules/sheet/text.ts';
import { code, oneLine } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { findBook } from './setting.ts';
import { blankWrittenSheet, type WrittenSheet } from './written-sheet.ts';

const FORMAT = 'tableside-character';
/** Version 2 added the optional parts, so version 1 reads as it is. */
const VERSION = 2;

type Exported = Readonly<{ name: string; system: string; sheet: Sheet; gameFile?: string }>;

/** `gameFile` is that of a game that does not come with the bot. */
export function exportSheet({ name, system, sheet, gameFile }: Exported): object {
  const { version: _, ...parts } = sheet;
  return { format: FORMAT, version: VERSION, name, game: system, ...parts, gameFile };
}

export const gameFileIn = (data: unknown): string | undefined =>
  z.object({ gameFile: z.string() }).safeParse(data).data?.gameFile;

const text = z.string().transform(oneLine);
const id = z.string().refine(isId);
const flag = z.literal(true).optional();
const arrayOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(200);

const envelope = z.object({ format: z.literal(FORMAT), version: z.number(), name: text, game: text });
const parts = z.object({
  effects: arrayOf(
    z.strictObject({
      name: text,
      advantage: z.number(),
      disadvantage: z.number(),
      bonus: z.number(),
      on: id.nullable(),
      rounds: z.number().optional(),
    }),
  ),
  counters: arrayOf(z.strictObject({ name: text, value: z.number(), max: z.number().nullable(), rest: flag })),
  wields: arrayOf(id).optional(),
  attacks: arrayOf(
    z.strictObject({
      name: text,
      damage: arrayOf(z.strictObject({ dice: text, types: arrayOf(text) })),
      ranged: flag,
      piercing: flag,
      ammunition: text.optional(),
      skill: id.optional(),
    }),
  ).optional(),
  resistances: arrayOf(
    z.strictObject({ kind: z.enum(['resists', 'vulnerable', 'immune']), type: text, when: text.optional() }),
  ).optional(),
  items: arrayOf(z.strictObject({ name: text, count: z.number() })).optional(),
  heritage: text.optional(),
  background: text.optional(),
  portrait: text.optional(),
  notes: arrayOf(text).optional(),
});

export function requireVersion(version: number, latest: number): void {
  if (Number.isInteger(version) && version >= 1 && version <= latest) return;
  refuse(
    'unreadable',
    `That file is format version ${version}, and this bot reads up to version ${latest}. Ask its host to upgrade it.`,
  );
}

/** Its parts go through sheet text, so that a file can hold nothing that could not be typed. */
export function readExport(data: unknown, books: readonly Rulebook[]): WrittenSheet {
  const { version, name, game: gameId } = shaped(envelope, data);
  requireVersion(version, VERSION);
  const book = findBook(books, gameId);
  const { game } = book;
  const { stats } = shaped(z.object({ stats: game.sheets.schema }), data);
  const entries = writeParts(book, {
    ...blankSheet(game),
    ...shaped(parts, data),
  });
  return { ...blankWrittenSheet(), name, game: game.id, stats, entries };
}

export function shaped<T>(schema: z.ZodType<T>, data: unknown, writer = '/character export'): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const issues = result.error.issues
    .slice(0, 10)
    .map(({ path, message }) => oneLine(`${path.join('.') || 'The file'}: ${message}`));
  refuse('unreadable', `That is not a file as ${code(writer)} writes it.`, ...issues);
}
