import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { idsAt, isWithin } from './scenes.ts';
import { seatRequests } from './schema.ts';

export type SeatRequest = typeof seatRequests.$inferSelect;

export function seatRequestQueries(db: Db) {
  const isOpen = sql`${seatRequests.approved} = 0`;
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(seatRequests)
      .where(and(...conditions));
  const ofCharacter = eq(seatRequests.characterId, arg('characterId'));
  return {
    ...rowsOf(db, seatRequests),
    openIdsAt: idsAt(db, seatRequests, isOpen),
    /** A character has one at most that is not approved. */
    openFor: taking(db, 'characterId').one(where(ofCharacter, isOpen)),
    latestFor: taking(db, 'characterId', 'revision', 'tableId').one(
      where(ofCharacter, eq(seatRequests.revision, arg('revision')), eq(seatRequests.tableId, arg('tableId'))).orderBy(
        desc(seatRequests.id),
      ),
    ),
    openAt: taking(db, 'tableId').all(where(eq(seatRequests.tableId, arg('tableId')), isOpen)),
    openWithin: taking(db, 'channelId').all(where(isOpen, isWithin(db, seatRequests))),
  };
}
