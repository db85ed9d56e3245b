import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { arg, type Db, taking } from './prepare.ts';
import { channels, type difficulties, type fights, type requests, type seatRequests } from './schema.ts';

// What is asked of anything that belongs to a channel or a thread.

type InScene = typeof fights | typeof difficulties | typeof requests | typeof seatRequests;

/** Those of a table, oldest first. */
export const idsAt = (db: Db, rows: InScene, ...conditions: SQL[]) =>
  taking(db, 'tableId').all(
    db
      .select({ id: rows.id })
      .from(rows)
      .where(and(eq(rows.tableId, arg('tableId')), ...conditions))
      .orderBy(rows.id),
  );

/** In a thread, or in a linked channel and its threads. */
export function isWithin(db: Db, { tableId, channelId, homeId }: InScene) {
  const itsTable = db
    .select({ id: channels.tableId })
    .from(channels)
    .where(eq(channels.id, arg('channelId')));
  return or(eq(channelId, arg('channelId')), and(inArray(tableId, itsTable), eq(homeId, arg('channelId'))));
}
