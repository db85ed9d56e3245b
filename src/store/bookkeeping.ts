import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { arg, atMost, type Db, prepared, rowsOf } from './prepare.ts';
import { pending, receipts, settings } from './schema.ts';

export function bookkeepingQueries(db: Db) {
  const claim = prepared<[id: bigint, at: number]>(db).run(
    db
      .insert(receipts)
      .values({ id: arg(0), at: arg(1) })
      .onConflictDoNothing(),
  );
  // Ids grow with time, so only the first rows need a look, however many there are.
  const expired = (log: typeof receipts | typeof pending) => {
    const oldest = db.select({ id: log.id }).from(log).orderBy(log.id).limit(atMost(2000));
    return prepared<[before: number]>(db).run(db.delete(log).where(and(inArray(log.id, oldest), lt(log.at, arg(0)))));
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
      lapseQuestions: prepared<[homeId: string]>(db).run(
        db
          .update(pending)
          .set({ lapsed: true })
          .where(and(eq(pending.homeId, arg(0)), sql`${pending.conversation} -> 'form' is null`)),
      ),
    },
    settings: {
      get: prepared<[key: string]>(db).one(
        db
          .select()
          .from(settings)
          .where(eq(settings.key, arg(0))),
      ),
      /** Only if it still has this value. */
      clear: prepared<[key: string, value: string]>(db).run(
        db.delete(settings).where(and(eq(settings.key, arg(0)), eq(settings.value, arg(1)))),
      ),
      set: prepared<[key: string, value: string]>(db).run(
        db.delete(settings).where(eq(settings.key, arg(0))),
        db.insert(settings).values({ key: arg(0), value: arg(1) }),
      ),
    },
  };
}
