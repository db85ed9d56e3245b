import { and, desc, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { RequestKinds } from './documents.ts';
import { arg, atMost, type Db, prepared, rowsOf } from './prepare.ts';
import { channels, difficulties, fights, requests, seatRequests } from './schema.ts';

export type StandingDifficulty = typeof difficulties.$inferSelect;
/** Of any kind, or of the kinds named. */
export type RollRequest<Kind extends keyof RequestKinds = keyof RequestKinds> = {
  [Each in Kind]: Omit<typeof requests.$inferSelect, 'kind' | 'detail'> & { kind: Each; detail: RequestKinds[Each] };
}[Kind];
export type SeatRequest = typeof seatRequests.$inferSelect;
export type Fight = typeof fights.$inferSelect;

/** In a thread, or in a linked channel and its threads. */
function isWithin(
  db: Db,
  { tableId, channelId, homeId }: typeof fights | typeof difficulties | typeof requests | typeof seatRequests,
) {
  const itsTable = db
    .select({ id: channels.tableId })
    .from(channels)
    .where(eq(channels.id, arg(0)));
  return or(eq(channelId, arg(0)), and(inArray(tableId, itsTable), eq(homeId, arg(0))));
}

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
    within: byChannel.all(db.select().from(difficulties).where(isWithin(db, difficulties))),
    clear: byChannel.run(db.delete(difficulties).where(eq(difficulties.channelId, arg(0)))),
  };
}

export function requestQueries(db: Db) {
  const isOpen = sql`${requests.closed} = 0`;
  const atTable = eq(requests.tableId, arg(0));
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(requests)
      .where(and(...conditions));
  // SQL can't say that a row's `detail` goes with its `kind`, so each query does.
  return {
    ...rowsOf<typeof requests, RollRequest>(db, requests),
    openFor: prepared<[channelId: string, skill: string]>(db).all(
      where(eq(requests.channelId, arg(0)), eq(requests.skill, arg(1)), isOpen, sql`${requests.kind} = 'request'`)
        .orderBy(desc(requests.id))
        .limit(atMost(3)),
    ) as (channelId: string, skill: string) => RollRequest<'request'>[],
    openAt: prepared<[tableId: number]>(db).all(where(atTable, isOpen).orderBy(desc(requests.id))) as (
      tableId: number,
    ) => RollRequest[],
    /** The open ones that wait for particular characters, which lore does not. */
    waitingAt: prepared<[tableId: number]>(db).all(where(atTable, isOpen, sql`${requests.kind} <> 'lore'`)) as (
      tableId: number,
    ) => RollRequest<'request' | 'contest'>[],
    openWithin: prepared<[channelId: string]>(db).all(where(isOpen, isWithin(db, requests))) as (
      channelId: string,
    ) => RollRequest[],
    latestClosedIn: prepared<[tableId: number, homeId: string, count: number]>(db).all(
      db
        .select({ id: requests.id })
        .from(requests)
        .where(and(atTable, sql`${requests.closed} = 1`, eq(requests.homeId, arg(1))))
        .orderBy(desc(requests.id))
        .limit(atMost(arg(2))),
    ),
    loreAt: prepared<[tableId: number]>(db).all(where(atTable, eq(requests.kind, 'lore')).orderBy(requests.id)) as (
      tableId: number,
    ) => RollRequest<'lore'>[],
  };
}

export function fightQueries(db: Db) {
  return {
    ...rowsOf(db, fights),
    within: prepared<[channelId: string]>(db).all(db.select().from(fights).where(isWithin(db, fights))),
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

export function seatRequestQueries(db: Db) {
  const isOpen = sql`${seatRequests.approved} = 0`;
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(seatRequests)
      .where(and(...conditions));
  const ofCharacter = eq(seatRequests.characterId, arg(0));
  return {
    ...rowsOf(db, seatRequests),
    /** A character has one at most that is not approved. */
    openFor: prepared<[characterId: number]>(db).one(where(ofCharacter, isOpen)),
    latestFor: prepared<[characterId: number, revision: number, tableId: number]>(db).one(
      where(ofCharacter, eq(seatRequests.revision, arg(1)), eq(seatRequests.tableId, arg(2))).orderBy(
        desc(seatRequests.id),
      ),
    ),
    openAt: prepared<[tableId: number]>(db).all(where(eq(seatRequests.tableId, arg(0)), isOpen)),
    openWithin: prepared<[channelId: string]>(db).all(where(isOpen, isWithin(db, seatRequests))),
  };
}
