import type { APIEmbedField } from 'discord.js';
import { COLOURS, MAX, type Message, oneFile, textFile } from './message.ts';
import { lines, prose, proseWithin, shortName, withoutMarks } from './text.ts';

/** How much a row of a list may take: room for each name, and whether to spell things out. */
export type Detail = Readonly<{ nameRoom: number; full: boolean }>;

export const FULL: Detail = { nameRoom: 300, full: true };
const SHRINKING: readonly Detail[] = [
  FULL,
  { nameRoom: 48, full: true },
  { nameRoom: 64, full: false },
  { nameRoom: 24, full: false },
];

export const lengthOf = (rows: readonly string[]): number => rows.reduce((sum, row) => sum + row.length + 1, -1);

/** As many rows as fit, and a count of the rest. */
export function firstRows(rows: readonly string[], room: number): string[] {
  if (lengthOf(rows) <= room) return [...rows];
  let used = 20;
  const shown = rows.filter((row) => {
    used += row.length + 1;
    return used <= room;
  });
  return [...shown, `…and ${rows.length - shown.length} more`];
}

/** Every row in the most detail that fits. */
function fitRows(rowsAt: (detail: Detail) => string[], room: number): string {
  let rows: string[] = [];
  for (const detail of SHRINKING) {
    rows = rowsAt(detail);
    if (lengthOf(rows) <= room) break;
  }
  return firstRows(rows, room).join('\n');
}

/** A list goes in the message's own text, for those who have embeds off, unless it is too long for that. */
export function listMessage(heading: string, rowsAt: (detail: Detail) => string[], ending?: string): Message {
  const rows = rowsAt(FULL);
  const content = lines(heading, ...rows, ending);
  if (content.length <= MAX.content) return { content };
  const description = fitRows((detail) => (detail === FULL ? rows : rowsAt(detail)), MAX.description);
  return { content: lines(heading, ending), embeds: [{ description, color: COLOURS.plain }] };
}

/** Prose that must arrive whole. What even an embed can't hold comes as a file as well. */
export function passageMessage(heading: string, paragraphs: readonly string[], fileName: string): Message {
  const text = paragraphs.join('\n');
  const shown = prose(text);
  if (shown.length <= MAX.description) return listMessage(heading, () => [shown]);
  const embeds = [{ description: proseWithin(text, MAX.description), color: COLOURS.plain }];
  return { content: heading, embeds, files: oneFile(() => textFile(fileName, withoutMarks(text))) };
}

export type Block = Readonly<{ title: string; rows: readonly string[] }>;

/** Embed fields for some titled lists, within `room` in all. The longest lists are the ones that get cut. */
export function fieldsOf(blocks: readonly Block[], room: number): { fields: APIEmbedField[]; isWhole: boolean } {
  const filled = blocks.filter(({ rows }) => rows.length > 0);
  const shown = new Map<Block, string[]>();
  let left = room;
  let isWhole = true;
  for (const [index, block] of filled.toSorted((a, b) => lengthOf(a.rows) - lengthOf(b.rows)).entries()) {
    const share = Math.floor(left / (filled.length - index)) - block.title.length - 10;
    const rows = firstRows(
      block.rows.filter(({ length }) => length <= MAX.field),
      share,
    );
    isWhole &&= lengthOf(rows) === lengthOf(block.rows);
    left -= lengthOf(rows) + block.title.length + 10;
    shown.set(block, rows);
  }

  const fields: APIEmbedField[] = [];
  for (const block of filled) {
    let field: APIEmbedField | undefined;
    for (const row of shown.get(block) ?? []) {
      if (field && field.value.length + row.length < MAX.field) field.value += `\n${row}`;
      else {
        field = { name: field ? '\u200b' : block.title, value: row };
        fields.push(field);
      }
    }
  }
  return { fields, isWhole };
}

/** The first few of a list, on one line. */
export function firstFew(texts: readonly string[], most: number, separator = ' · '): string {
  const shown = texts.slice(0, most).map((text) => shortName(text, 100));
  return [...shown, ...(texts.length > most ? [`${texts.length - most} more`] : [])].join(separator);
}
