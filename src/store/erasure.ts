import { createHash, randomUUID } from 'node:crypto';
import { and, eq, isNotNull, isNull, lt, max, ne, sql } from 'drizzle-orm';
import type { bookkeepingQueries } from './bookkeeping.ts';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import {
  actions,
  arrivals,
  builds,
  characters,
  erasures,
  gms,
  library,
  outbox,
  ownGames,
  pending,
  rolls,
  savedRolls,
} from './schema.ts';

/** A setting that is there from an erasure until its last copies are cleared, so that a restart carries on. */
export const UNSCRUBBED = 'unscrubbed';

export type ErasureRecord = typeof erasures.$inferSelect;
/** One that is under way. */
export type Erasure = ErasureRecord & Readonly<{ userId: string }>;

export const hashOfUser = (userId: string): string => createHash('sha256').update(`tableside ${userId}`).digest('hex');

export function erasureQueries(db: Db, { settings }: ReturnType<typeof bookkeepingQueries>, onBegin: () => void) {
  const user = arg('userId');
  const rows = rowsOf(db, erasures);
  const lastIdOf = (table: typeof rolls | typeof actions | typeof characters | typeof library) => {
    const last = taking(db).one(db.select({ id: max(table.id) }).from(table));
    return () => last()?.id ?? 0;
  };
  const last = {
    roll: lastIdOf(rolls),
    action: lastIdOf(actions),
    character: lastIdOf(characters),
    prepared: lastIdOf(library),
  };
  const firstUnfinished = taking(db).one(
    db.select().from(erasures).where(isNotNull(erasures.userId)).orderBy(erasures.id),
  );
  const removeOwn = taking(db, 'userId').run(
    db.delete(savedRolls).where(eq(savedRolls.userId, user)),
    db.delete(ownGames).where(eq(ownGames.userId, user)),
    db.delete(builds).where(eq(builds.userId, user)),
    db.delete(arrivals).where(eq(arrivals.userId, user)),
    db.delete(gms).where(eq(gms.userId, user)),
    db.delete(pending).where(eq(pending.userId, user)),
  );
  /** Others' waiting forms and questions about them, and unsent text, which might name anyone. */
  const removeMentions = taking(db, 'userId').run(
    db
      .delete(pending)
      .where(and(ne(pending.userId, user), sql`${user} in (select value from json_each(${pending.concerns}))`)),
    db.update(outbox).set({ owed: sql`json_remove(${outbox.owed}, '$.post.words')` }),
  );

  return {
    /** Deletes at once the few things that only they hold, and marks how far the rest goes. */
    begin(userId: string, at: number): Erasure {
      removeOwn(userId);
      removeMentions(userId);
      const userHash = hashOfUser(userId);
      const record = rows.add({
        userHash,
        userId,
        at,
        lastRollId: last.roll(),
        lastActionId: last.action(),
        lastCharacterId: last.character(),
        lastPreparedId: last.prepared(),
      });
      settings.set(UNSCRUBBED, randomUUID());
      onBegin();
      return { ...record, userId };
    },
    unfinished(): Erasure | undefined {
      const record = firstUnfinished();
      return record?.userId ? { ...record, userId: record.userId } : undefined;
    },
    removeMentions,
    finish(erasure: Erasure): void {
      rows.save({ ...erasure, userId: null });
    },
    prune: taking(db, 'time').run(
      db.delete(erasures).where(and(isNull(erasures.userId), lt(erasures.at, arg('time')))),
    ),
  };
}
