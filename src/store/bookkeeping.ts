import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { pending, receipts, settings } from './schema.ts';
import { trimmingQueries } from './trimming.ts';

export function bookkeepingQueries(db: Db) {
  const claim = taking(db, 'snowflake', 'time').run(
    db
      .insert(receipts)
      .values({ id: arg('snowflake'), at: arg('time') })
      .onConflictDoNothing(),
  );
  // Ids grow with time, so only the first rows need a look, however many there are.
  const expired = (log: typeof receipts | typeof pending) => {
    const oldest = db.select({ id: log.id }).from(log).orderBy(log.id).limit(atMost(2000));
    return taking(db, 'time').run(db.delete(log).where(and(inArray(log.id, oldest), lt(log.at, arg('time')))));
  };

  return {
    trimming: trimmingQueries(db),
    receipts: {
      /** Changes no row if this interaction has been seen before. */
      claim: (interactionId: string, at: number): number => claim(BigInt.asIntN(64, BigInt(interactionId)), at),
      pruneSome: expired(receipts),
    },
    pending: {
      ...rowsOf(db, pending),
      pruneSome: expired(pending),
      /** Deletes those of a user that come after their latest `count`, or a few of them if there are many. */
      keepLatest: taking(db, 'userId', 'count').run(
        db.delete(pending).where(
          inArray(
            pending.id,
            db
              .select({ id: pending.id })
              .from(pending)
              .where(eq(pending.userId, arg('userId')))
              .orderBy(desc(pending.id))
              .limit(atMost(10))
              .offset(atMost(arg('count'))),
          ),
        ),
      ),
      /** Forms are left alone, since they may hold what someone typed. */
      lapseQuestions: taking(db, 'homeId').run(
        db
          .update(pending)
          .set({ lapsed: true })
          .where(and(eq(pending.homeId, arg('homeId')), sql`${pending.conversation} -> 'form' is null`)),
      ),
    },
    settings: {
      get: taking(db, 'key').one(
        db
          .select()
          .from(settings)
          .where(eq(settings.key, arg('key'))),
      ),
      /** Only if it still has this value. */
      clear: taking(db, 'key', 'value').run(
        db.delete(settings).where(and(eq(settings.key, arg('key')), eq(settings.value, arg('value')))),
      ),
      set: taking(db, 'key', 'value').run(
        db.delete(settings).where(eq(settings.key, arg('key'))),
        db.insert(settings).values({ key: arg('key'), value: arg('value') }),
      ),
    },
  };
}
