import { and, desc, eq, isNotNull, lt, or, type SQL, sql } from 'drizzle-orm';
import { arg, atMost, type Db, prepared, rowsOf, same } from './prepare.ts';
import { changes, rolls } from './schema.ts';

export type Roll = typeof rolls.$inferSelect;
export type Change = typeof changes.$inferSelect;

type Log = typeof rolls | typeof changes;
type Page = [beforeId: number, size: number];

/** Logs are read newest first, a page at a time. A query's own `keyCount` arguments come before the page's. */
function pagesOf<Table extends Log>(db: Db, table: Table) {
  const log: Log = table;
  return <Keys extends unknown[]>(keyCount: Keys['length'], ...conditions: (SQL | undefined)[]) =>
    prepared<[...Keys, ...Page]>(db).all(
      db
        .select()
        .from(log)
        .where(and(...conditions, lt(log.id, arg(keyCount))))
        .orderBy(desc(log.id))
        .limit(atMost(arg(keyCount + 1))),
    ) as (...args: [...Keys, ...Page]) => Table['$inferSelect'][];
}

export function rollQueries(db: Db) {
  // Written out, because SQLite only uses a partial index when it can see the index's own condition.
  const stands = sql`${rolls.voided} = 0`;
  const inRequest = and(eq(rolls.requestId, arg(0)), stands);
  const paged = pagesOf(db, rolls);
  return {
    ...rowsOf(db, rolls),
    atTable: paged<[tableId: number]>(1, eq(rolls.tableId, arg(0))),
    byUser: paged<[userId: string, tableId: number | null]>(2, eq(rolls.userId, arg(0)), same(rolls.tableId, 1)),
    madeFor: paged<[ownerId: string]>(1, eq(rolls.ownerId, arg(0))),
    tablesOf: prepared<[userId: string]>(db).all(
      db
        .selectDistinct({ tableId: rolls.tableId })
        .from(rolls)
        .where(eq(rolls.userId, arg(0))),
    ),
    inRequest: prepared<[requestId: number]>(db).all(db.select().from(rolls).where(inRequest).orderBy(rolls.id)),
    entryOf: prepared<[requestId: number, characterId: number]>(db).one(
      db
        .select({ id: rolls.id })
        .from(rolls)
        .where(and(inRequest, eq(rolls.characterId, arg(1)))),
    ),
    against: prepared<[difficultyId: number]>(db).all(
      db
        .select({ characterId: rolls.characterId })
        .from(rolls)
        .where(and(eq(rolls.difficultyId, arg(0)), stands)),
    ),
  };
}

export function changeQueries(db: Db) {
  const byUser = and(eq(changes.userId, arg(0)), same(changes.tableId, 1));
  const paged = pagesOf(db, changes);
  return {
    ...rowsOf(db, changes),
    atTable: paged<[tableId: number]>(1, eq(changes.tableId, arg(0))),
    byUser: paged<[userId: string, tableId: number | null]>(2, byUser),
    concerning: paged<[userId: string]>(1, or(eq(changes.userId, arg(0)), eq(changes.ownerId, arg(0)))),
    /** A user's latest changes here that have not been undone. */
    standing: prepared<[userId: string, tableId: number | null, count: number]>(db).all(
      db
        .select()
        .from(changes)
        .where(and(byUser, isNotNull(changes.undo)))
        .orderBy(desc(changes.id))
        .limit(atMost(arg(2))),
    ),
    /** The last time that a character left a table; `before` is the sheet that it left with. */
    departure: prepared<[ownerId: string, tableId: number, characterId: string]>(db).one(
      db
        .select()
        .from(changes)
        .where(
          and(
            eq(changes.ownerId, arg(0)),
            sql`+${changes.tableId} = ${arg(1)}`,
            eq(changes.key, arg(2)),
            eq(changes.undo, 'never'),
            isNotNull(changes.before),
          ),
        )
        .orderBy(desc(changes.id)),
    ),
    batch: prepared<[firstId: number]>(db).all(
      db
        .select()
        .from(changes)
        .where(or(eq(changes.id, arg(0)), eq(changes.batch, arg(0))))
        .orderBy(changes.id),
    ),
  };
}
