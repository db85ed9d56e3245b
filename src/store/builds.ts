import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Db } from './prepare.ts';
import { arg, atMost, rowsOf, same, taking } from './prepare.ts';
import { builds } from './schema.ts';

export type Build = typeof builds.$inferSelect;

export function buildQueries(db: Db) {
  const isTheirs = eq(builds.userId, arg('userId'));
  const expired = db
    .select({ id: builds.id })
    .from(builds)
    .where(lt(builds.at, arg('time')))
    .limit(atMost(500));
  return {
    ...rowsOf(db, builds),
    /** A user has one for a new character at each table, and one for each character. */
    find: taking(db, 'userId', 'tableId', 'subjectId').one(
      db
        .select()
        .from(builds)
        .where(and(isTheirs, same(builds.tableId, 'tableId'), same(builds.characterId, 'subjectId'))),
    ),
    ofUser: taking(db, 'userId').all(db.select().from(builds).where(isTheirs)),
    pruneSome: taking(db, 'time').run(db.delete(builds).where(inArray(builds.id, expired))),
  };
}
