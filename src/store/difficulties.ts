import { eq } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { idsAt, isWithin } from './scenes.ts';
import { difficulties } from './schema.ts';

export type StandingDifficulty = typeof difficulties.$inferSelect;

export function difficultyQueries(db: Db) {
  const byChannel = taking(db, 'channelId');
  return {
    ...rowsOf(db, difficulties),
    idsAt: idsAt(db, difficulties),
    inChannel: byChannel.one(
      db
        .select()
        .from(difficulties)
        .where(eq(difficulties.channelId, arg('channelId'))),
    ),
    within: byChannel.all(db.select().from(difficulties).where(isWithin(db, difficulties))),
    clear: byChannel.run(db.delete(difficulties).where(eq(difficulties.channelId, arg('channelId')))),
  };
}
