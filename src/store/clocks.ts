import { eq } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { clocks } from './schema.ts';

export type Clock = typeof clocks.$inferSelect;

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
