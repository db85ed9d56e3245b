import { eq } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { arrivals } from './schema.ts';

export type Arrival = typeof arrivals.$inferSelect;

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
