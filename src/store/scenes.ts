import { and, desc, eq, sql } from 'drizzle-orm';
import { arg, atMost, type Db, prepared, rowsOf } from './prepare.ts';
import { difficulties, fights, requests } from './schema.ts';

export type StandingDifficulty = typeof difficulties.$inferSelect;
export type RollRequest = typeof requests.$inferSelect;
export type Fight = typeof fights.$inferSelect;

export function difficultyQueries(db: Db) {
  const byChannel = prepared<[channelId: string]>(db);
  return {
    ...rowsOf(db, difficulties),
    inChannel: byChannel.one(
      db
        .select()
        .from(difficulties)
        .where(eq(difficulties.channelId, arg(0))),
    ),
    clear: byChannel.run(db.delete(difficulties).where(eq(difficulties.channelId, arg(0)))),
  };
}

export function requestQueries(db: Db) {
  const isOpen = sql`${requests.closed} = 0`;
  return {
    ...rowsOf(db, requests),
    openFor: prepared<[channelId: string, skill: string]>(db).all(
      db
        .select()
        .from(requests)
        .where(
          and(eq(requests.channelId, arg(0)), eq(requests.skill, arg(1)), isOpen, sql`${requests.kind} = 'request'`),
        )
        .orderBy(desc(requests.id))
        .limit(atMost(3)),
    ),
    openAt: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(requests)
        .where(and(eq(requests.tableId, arg(0)), isOpen))
        .orderBy(desc(requests.id))
        .limit(atMost(10)),
    ),
    loreAt: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(requests)
        .where(and(eq(requests.tableId, arg(0)), eq(requests.kind, 'lore')))
        .orderBy(requests.id),
    ),
  };
}

export function fightQueries(db: Db) {
  return {
    ...rowsOf(db, fights),
    inScene: prepared<[tableId: number, channelId: string]>(db).one(
      db
        .select()
        .from(fights)
        .where(and(eq(fights.tableId, arg(0)), eq(fights.channelId, arg(1)))),
    ),
    atTable: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(fights)
        .where(eq(fights.tableId, arg(0))),
    ),
  };
}
