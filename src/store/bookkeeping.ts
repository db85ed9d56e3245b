import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { pending, receipts, settings } from './schema.ts';

export function bookkeepingQueries(db: Db) {
  const claim = taking('snowflake', 'time').run(
    db
      .insert(receipts)
      .values({ id: arg('snowflake'), at: arg('time') })
      .onConflictDoNothing(),
  );
  // Ids grow with time, so only the first rows need a look, however many there are.
  const expired = (log: typeof receipts | typeof pending) => {
    const oldest = db.select({ id: log.id }).from(log).orderBy(log.id).limit(atMost(2000));
    return taking('time').run(db.delete(log).where(and(inArray(log.id, oldest), lt(log.at, arg('time')))));
  };

  return {
    receipts: {
      /** False if this interaction has been seen before. */
      claim: (interactionId: string, at: number): boolean => claim(BigInt.asIntN(64, BigInt(interactionId)), at) > 0,
      pruneSome: expired(receipts),
    },
    pending: {
      ...rowsOf(db, pending),
      pruneSome: expired(pending),
      /** Forms are left alone, since they may hold what someone typed. */
      lapseQuestions: taking('homeId').run(
        db
          .update(pending)
          .set({ lapsed: true })
          .where(and(eq(pending.homeId, arg('homeId')), sql`${pending.conversation} -> 'form' is null`)),
      ),
    },
    settings: {
      get: taking('key').one(
        db
          .select()
          .from(settings)
          .where(eq(settings.key, arg('key'))),
      ),
      /** Only if it still has this value. */
      clear: taking('key', 'value').run(
        db.delete(settings).where(and(eq(settings.key, arg('key')), eq(settings.value, arg('value')))),
      ),
      set: taking('key', 'value').run(
        db.delete(settings).where(eq(settings.key, arg('key'))),
        db.insert(settings).values({ key: arg('key'), value: arg('value') }),
      ),
    },
  };
}
