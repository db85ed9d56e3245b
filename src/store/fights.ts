import { and, eq } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { idsAt, isWithin } from './scenes.ts';
import { fights } from './schema.ts';

export type Fight = typeof fights.$inferSelect;

export function fightQueries(db: Db) {
  return {
    ...rowsOf(db, fights),
    idsAt: idsAt(db, fights),
    within: taking(db, 'channelId').all(db.select().from(fights).where(isWithin(db, fights))),
    inScene: taking(db, 'tableId', 'channelId').one(
      db
        .select()
        .from(fights)
        .where(and(eq(fights.tableId, arg('tableId')), eq(fights.channelId, arg('channelId')))),
    ),
    atTable: taking(db, 'tableId').all(
      db
        .select()
        .from(fights)
        .where(eq(fights.tableId, arg('tableId'))),
    ),
  };
}
