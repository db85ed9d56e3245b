import type { Moment } from '../../store/index.ts';
import { readDuration } from '../../text/durations.ts';
import { code, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { EVERYONE, maySeeTouch } from '../disclose.ts';
import { hasSeat, requireTable } from '../permissions.ts';

export type { Moment };

/** `isCut` where it could not reach back as far as was asked. */
export type Recap = Readonly<{ table: string; moments: readonly Moment[]; from?: number; isCut: boolean }>;

/** A few milliseconds of reading, and many evenings of play. */
const MOST_READ = 500;

/** The time after which things count. */
function readSince(typed: string, now: number): number {
  if (/^(the )?(start|beginning)$|^all$/i.test(typed)) return 0;
  const ago = readDuration(typed);
  const date = /^\d{4}-\d\d-\d\d$/.test(typed) ? Date.parse(typed) : Number.NaN;
  if (ago === undefined && Number.isNaN(date))
    refuse(
      'invalid',
      `${quote(typed)} is no time that can be read. Give ${code('3d')}, ${code('2w')}, a date as ${code('2026-12-31')}, or ${code('start')}.`,
    );
  return ago === undefined ? date : now - ago;
}

/**
 * Since the last recap that was shared here, unless `since` says otherwise. Only a GM's own has other channels and their
 * secrets, since the bot can't tell who else may read those.
 */
export function recapOf(ctx: Context, since: string | undefined, isShared: boolean): Recap {
  requireTable(ctx);
  const { store, table, homeId } = ctx;
  const readIn = ctx.privateThreadId ?? homeId;
  if (isShared && !ctx.isGm && !hasSeat(ctx)) refuse('not-yours', 'Only those at this table can share a recap.');
  const [after, from] =
    since === undefined ? [store.memories.get(table.id, readIn)?.recappedTo ?? 0, 0] : [0, readSince(since, ctx.now)];
  const read = store.touches.momentsAt(table.id, after, MOST_READ).filter(({ at }) => at >= from);
  const isWhole = ctx.isGm && !isShared;
  const seen = read
    .filter(
      (touch) =>
        (isWhole || touch.toldIn === homeId || touch.toldIn === readIn) &&
        maySeeTouch(touch, isWhole ? ctx.viewer : EVERYONE),
    )
    .reverse();
  if (seen.length === 0)
    refuse(
      'nothing-to-do',
      `No fight, level, loot, shared lore or clock is on record here since ${since ? 'then' : after ? 'the last recap' : 'the start'}.${after ? ` ${code('since')} goes further back.` : ''}`,
    );
  if (isShared) store.memories.set({ tableId: table.id, channelId: readIn, homeId }, { recappedTo: read[0]?.actionId });
  return {
    table: table.name,
    moments: seen.flatMap(({ moments }) => moments ?? []),
    from: seen[0]?.at,
    isCut: read.length === MOST_READ,
  };
}
