import { and, desc, eq, getTableColumns, inArray, isNotNull, isNull, lt, or, sql } from 'drizzle-orm';
import { arg, atMost, type Db, prepared, rowsOf } from './prepare.ts';
import { changes, channels, characters, difficulties, fights, gms, requests, rolls, tables } from './schema.ts';

export type Table = typeof tables.$inferSelect;

export function tableQueries(db: Db) {
  const columns = getTableColumns(tables);
  const byTable = prepared<[tableId: number]>(db);
  const oldest = (log: typeof rolls | typeof changes) =>
    db.delete(log).where(
      inArray(
        log.id,
        db
          .select({ id: log.id })
          .from(log)
          .where(eq(log.tableId, arg(0)))
          .limit(atMost(500)),
      ),
    );

  return {
    ...rowsOf(db, tables),
    inChannel: prepared<[channelId: string]>(db).one(
      db
        .select(columns)
        .from(channels)
        .innerJoin(tables, eq(tables.id, channels.tableId))
        .where(eq(channels.id, arg(0))),
    ),
    runBy: prepared<[userId: string]>(db).all(
      db
        .select({ id: tables.id, name: tables.name, guildId: tables.guildId, closedAt: tables.closedAt })
        .from(gms)
        .innerJoin(tables, eq(tables.id, gms.tableId))
        .where(and(eq(gms.userId, arg(0)), eq(gms.active, true)))
        .orderBy(desc(tables.id)),
    ),
    /** Ends all that is going on, and keeps the table's NPCs, rules and history. */
    vacate: byTable.run(
      db.delete(channels).where(eq(channels.tableId, arg(0))),
      db.delete(difficulties).where(eq(difficulties.tableId, arg(0))),
      db.delete(fights).where(eq(fights.tableId, arg(0))),
      db
        .update(requests)
        .set({ closed: true })
        .where(and(eq(requests.tableId, arg(0)), eq(requests.closed, false))),
      db
        .update(characters)
        .set({ tableId: null })
        .where(and(eq(characters.tableId, arg(0)), isNotNull(characters.ownerId))),
    ),

    guilds: prepared<[]>(db).all(
      db.selectDistinct({ guildId: tables.guildId, removedAt: tables.removedAt }).from(tables),
    ),
    markRemoved: prepared<[guildId: string, at: number]>(db).run(
      db
        .update(tables)
        .set({ removedAt: sql`${arg(1)}` })
        .where(and(eq(tables.guildId, arg(0)), isNull(tables.removedAt))),
    ),
    markPresent: prepared<[guildId: string]>(db).run(
      db
        .update(tables)
        .set({ removedAt: null })
        .where(and(eq(tables.guildId, arg(0)), isNotNull(tables.removedAt))),
    ),
    abandonedBefore: prepared<[time: number]>(db).one(
      db
        .select({ id: tables.id })
        .from(tables)
        .where(or(lt(tables.closedAt, arg(0)), lt(tables.removedAt, arg(0)))),
    ),
    /** A few hundred rows at a time, so that a long history never holds up play. */
    removeSomeHistory: byTable.run(oldest(rolls), oldest(changes)),
    removeNpcs: byTable.run(
      db.delete(characters).where(and(eq(characters.tableId, arg(0)), isNull(characters.ownerId))),
    ),
  };
}

export function channelQueries(db: Db) {
  const itsTable = db
    .select({ id: channels.tableId })
    .from(channels)
    .where(eq(channels.id, arg(0)));
  const isIn = ({ tableId, channelId, homeId }: typeof fights | typeof difficulties | typeof requests) =>
    or(eq(channelId, arg(0)), and(inArray(tableId, itsTable), eq(homeId, arg(0))));
  return {
    ofTable: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(channels)
        .where(eq(channels.tableId, arg(0))),
    ),
    link: prepared<[channelId: string, tableId: number]>(db).run(
      db.insert(channels).values({ id: arg(0), tableId: arg(1) }),
    ),
    /** For a channel, ends what is going on in it and in its threads. For a thread, in that thread. */
    unlink: prepared<[channelId: string]>(db).run(
      db.delete(fights).where(isIn(fights)),
      db.delete(difficulties).where(isIn(difficulties)),
      db.update(requests).set({ closed: true }).where(isIn(requests)),
      db.delete(channels).where(eq(channels.id, arg(0))),
    ),
  };
}

export function gmQueries(db: Db) {
  const isThisOne = and(eq(gms.tableId, arg(0)), eq(gms.userId, arg(1)));
  const oneGm = prepared<[tableId: number, userId: string]>(db);
  return {
    get: oneGm.one(db.select().from(gms).where(isThisOne)),
    ofTable: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(gms)
        .where(and(eq(gms.tableId, arg(0)), eq(gms.active, true))),
    ),
    appoint: prepared<[tableId: number, userId: string, gmGenerations: readonly number[]]>(db).run(
      db.delete(gms).where(isThisOne),
      db.insert(gms).values({ tableId: arg(0), userId: arg(1), gmGenerations: arg(2), active: true }),
    ),
    remove: oneGm.run(db.delete(gms).where(isThisOne)),
    deposeAll: prepared<[tableId: number]>(db).run(
      db
        .update(gms)
        .set({ active: false })
        .where(eq(gms.tableId, arg(0))),
    ),
  };
}
