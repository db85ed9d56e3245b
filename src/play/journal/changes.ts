import { isDeepStrictEqual } from 'node:util';
import type { Change, Character } from '../../store/index.ts';
import { clip } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { sitsHere } from '../permissions.ts';
import type { Fields } from './revert.ts';

export type Edit = Pick<Change, 'subject' | 'key' | 'summary' | 'audience' | 'ownerId' | 'before' | 'after'> &
  Readonly<{ tableId?: number | null; gmGeneration?: number; rollId?: number | null }>;

/** Logs one action, for history and for `/undo`. */
export function recordChange(ctx: Context, edits: readonly Edit[], undo: Change['undo']): Change[] {
  let batch: number | null = null;
  return edits.map(({ tableId = ctx.tableId, gmGeneration = ctx.gmGeneration, rollId = null, ...edit }) => {
    const change = ctx.store.changes.add({
      ...edit,
      summary: clip(edit.summary, 1500),
      batch,
      rollId,
      tableId,
      gmGeneration,
      undo,
      userId: ctx.userId,
      at: ctx.now,
    });
    batch ??= change.id;
    return change;
  });
}

/** Logs something done at the table that `/undo` can't take back, so that it does not reach past it unasked. */
export function recordEvent(ctx: Context, summary: string): void {
  const edit = {
    subject: 'table',
    key: String(ctx.tableId),
    audience: 'table',
    ownerId: null,
    before: null,
    after: null,
  } as const;
  recordChange(ctx, [{ ...edit, summary }], 'never');
}

/** Only the fields that differ are logged. */
export function differences(before: Fields, after: Fields): Pick<Edit, 'before' | 'after'> {
  const keys = Object.keys(after).filter((key) => !isDeepStrictEqual(before[key], after[key]));
  const only = (fields: Fields): Fields => Object.fromEntries(keys.map((key) => [key, fields[key]]));
  return { before: only(before), after: only(after) };
}

const STAT = 'stats.';

/** A character as the things that can change apart: its name, effects, counters, and each part of its stats. */
export function characterFields({ name, sheet: { stats, effects, counters } }: Character): Fields {
  const parts = Object.entries(stats as Fields).map(([key, value]) => [STAT + key, value]);
  return { name, effects, counters, ...Object.fromEntries(parts) };
}

export function withFields(character: Character, fields: Fields): Character {
  const { name, effects, counters, ...parts } = fields;
  const stats = Object.fromEntries(Object.entries(parts).map(([key, value]) => [key.slice(STAT.length), value]));
  return { ...character, name, sheet: { ...character.sheet, stats, effects, counters } } as Character;
}

export function characterEdit(
  ctx: Context,
  character: Character,
  summary: string,
  fields: Pick<Edit, 'before' | 'after'> = { before: null, after: null },
): Edit {
  const about = {
    subject: 'character',
    key: String(character.id),
    ownerId: character.ownerId,
    summary,
    ...fields,
  } as const;
  if (isNpc(character)) return { ...about, audience: 'gm', gmGeneration: character.gmGeneration };
  return { ...about, audience: sitsHere(ctx, character) ? 'table' : 'own' };
}
