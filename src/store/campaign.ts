import { and, eq } from 'drizzle-orm';
import type { Db } from './prepare.ts';
import { arg, rowsOf, taking } from './prepare.ts';
import { arrivals, clocks, memories } from './schema.ts';

export type Clock = typeof clocks.$inferSelect;
export type Memory = typeof memories.$inferSelect;
export type Arrival = typeof arrivals.$inferSelect;

export function clockQueries(db: Db) {
  const atTable = taking(db, 'tableId').all(
    db
      .select()
      .from(clocks)
      .where(eq(clocks.tableId, arg('tableId')))
      .orderBy(clocks.id),
  );
  return { ...rowsOf(db, clocks), atTable };
}

export function memoryQueries(db: Db) {
  const isThisOne = and(eq(memories.tableId, arg('tableId')), eq(memories.channelId, arg('channelId')));
  const get = taking(db, 'tableId', 'channelId').one(db.select().from(memories).where(isThisOne));
  return {
    get,
    set(
      scene: Pick<Memory, 'tableId' | 'channelId' | 'homeId'>,
      fields: Partial<Pick<Memory, 'who' | 'recappedTo'>>,
    ): void {
      db.insert(memories)
        .values({ ...scene, ...fields })
        .onConflictDoUpdate({ target: [memories.tableId, memories.channelId], set: fields })
        .run();
    },
  };
}

export function arrivalQueries(db: Db) {
  const { id, userId, name } = arrivals;
  return {
    ...rowsOf(db, arrivals),
    atTable: taking(db, 'tableId').all(
      db
        .select({ id, userId, name })
        .from(arrivals)
        .where(eq(arrivals.tableId, arg('tableId'))),
    ),
    ofUser: taking(db, 'userId').all(
      db
        .select()
        .from(arrivals)
        .where(eq(userId, arg('userId'))),
    ),
  };
}
