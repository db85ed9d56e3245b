import { and, eq, sql } from 'drizzle-orm';
import { pagesOf } from './pages.ts';
import { arg, type Db, prepared, rowsOf, same } from './prepare.ts';
import { rollMessages, rolls } from './schema.ts';

export type Roll = typeof rolls.$inferSelect;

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
    /** Voided ones too. */
    everInRequest: prepared<[requestId: number]>(db).all(
      db
        .select()
        .from(rolls)
        .where(eq(rolls.requestId, arg(0)))
        .orderBy(rolls.id),
    ),
    messageOf: prepared<[rollId: number]>(db).one(
      db
        .select()
        .from(rollMessages)
        .where(eq(rollMessages.rollId, arg(0))),
    ),
    /** Does nothing for a roll that has been deleted meanwhile. */
    setMessage: prepared<[rollId: number, channelId: string, messageId: string]>(db).run(
      db
        .insert(rollMessages)
        .select(sql`select ${rolls.id}, ${arg(1)}, ${arg(2)} from ${rolls} where ${rolls.id} = ${arg(0)}`)
        .onConflictDoUpdate({
          target: rollMessages.rollId,
          set: { channelId: sql`${arg(1)}`, messageId: sql`${arg(2)}` },
        }),
    ),
    clearMessage: prepared<[rollId: number]>(db).run(db.delete(rollMessages).where(eq(rollMessages.rollId, arg(0)))),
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
