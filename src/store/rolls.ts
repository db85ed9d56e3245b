import { and, count, desc, eq, isNull, sql } from 'drizzle-orm';
import type { Page } from './pages.ts';
import { pagesBy, pagesOf } from './pages.ts';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { isInBlock } from './rollers.ts';
import { rollers, rollMessages, rolls } from './schema.ts';

export type Roll = typeof rolls.$inferSelect;

export function rollQueries(db: Db) {
  // Written out, because SQLite only uses a partial index when it can see the index's own condition.
  const stands = sql`${rolls.voided} = 0`;
  const inRequest = and(eq(rolls.requestId, arg('requestId')), stands);
  const paged = pagesOf(db, rolls, rolls.detail);
  const isRoller = eq(rollers.userId, arg('userId'));
  const byUserAway = paged(['userId'], eq(rolls.userId, arg('userId')), isNull(rolls.tableId));
  const byUserAt = pagesBy(db, rolls, rolls.detail, ['userId', 'tableId'], (columns) =>
    db
      .select(columns)
      .from(rollers)
      .crossJoin(rolls)
      .where(and(isRoller, eq(rollers.tableId, arg('tableId')), isInBlock(arg('beforeId'))))
      .orderBy(desc(rollers.block), desc(rolls.id))
      .limit(atMost(arg('count'))),
  );
  return {
    ...rowsOf(db, rolls),
    atTable: paged(['tableId'], eq(rolls.tableId, arg('tableId'))),
    byUser: (userId: string, tableId: number | null, ...page: Page): Roll[] =>
      tableId === null ? byUserAway(userId, ...page) : byUserAt(userId, tableId, ...page),
    madeFor: paged(['ownerId'], eq(rolls.ownerId, arg('ownerId'))),
    tablesOf: taking(db, 'userId').all(db.selectDistinct({ tableId: rollers.tableId }).from(rollers).where(isRoller)),
    inRequest: taking(db, 'requestId').all(db.select().from(rolls).where(inRequest).orderBy(rolls.id)),
    answersTo: taking(db, 'requestId').all(db.select({ characterId: rolls.characterId }).from(rolls).where(inRequest)),
    /** Voided ones too. */
    everInRequest: taking(db, 'requestId').all(
      db
        .select()
        .from(rolls)
        .where(eq(rolls.requestId, arg('requestId')))
        .orderBy(rolls.id),
    ),
    countInRequest: taking(db, 'requestId').one(
      db
        .select({ count: count() })
        .from(rolls)
        .where(eq(rolls.requestId, arg('requestId'))),
    ),
    messageOf: taking(db, 'rollId').one(
      db
        .select()
        .from(rollMessages)
        .where(eq(rollMessages.rollId, arg('rollId'))),
    ),
    shownBy: taking(db, 'messageId').one(
      db
        .select({ rollId: rollMessages.rollId })
        .from(rollMessages)
        .where(eq(rollMessages.messageId, arg('messageId'))),
    ),
    /** Does nothing for a roll that has been deleted meanwhile. */
    setMessage: taking(db, 'rollId', 'channelId', 'messageId').run(
      db
        .insert(rollMessages)
        .select(
          sql`select ${rolls.id}, ${arg('channelId')}, ${arg('messageId')} from ${rolls} where ${rolls.id} = ${arg('rollId')}`,
        )
        .onConflictDoUpdate({
          target: rollMessages.rollId,
          set: { channelId: sql`${arg('channelId')}`, messageId: sql`${arg('messageId')}` },
        }),
    ),
    clearMessage: taking(db, 'rollId').run(db.delete(rollMessages).where(eq(rollMessages.rollId, arg('rollId')))),
    entryOf: taking(db, 'requestId', 'characterId').one(
      db
        .select({ id: rolls.id })
        .from(rolls)
        .where(and(inRequest, eq(rolls.characterId, arg('characterId')))),
    ),
    against: taking(db, 'difficultyId').all(
      db
        .select({ characterId: rolls.characterId })
        .from(rolls)
        .where(and(eq(rolls.difficultyId, arg('difficultyId')), stands)),
    ),
  };
}
