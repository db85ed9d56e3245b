import { and, desc, eq, getTableColumns, inArray, isNotNull, isNull } from 'drizzle-orm';
import { arg, atMost, type Db, prepared, rowsOf } from './prepare.ts';
import { actions, channels, gms, requests, rolls, tables } from './schema.ts';

export type Table = typeof tables.$inferSelect;
export type Channel = typeof channels.$inferSelect;
export type Gm = typeof gms.$inferSelect;

export function tableQueries(db: Db) {
  const byGuild = prepared<[guildId: string]>(db);
  const inGuild = eq(tables.guildId, arg(0));
  const someOf = (log: typeof rolls | typeof actions | typeof requests) =>
    db.delete(log).where(
      inArray(
        log.id,
        db
          .select({ id: log.id })
          .from(log)
          .where(eq(log.tableId, arg(0)))
          .limit(atMost(300)),
      ),
    );

  return {
    ...rowsOf(db, tables),
    inChannel: prepared<[channelId: string]>(db).one(
      db
        .select(getTableColumns(tables))
        .from(channels)
        .innerJoin(tables, eq(tables.id, channels.tableId))
        .where(eq(channels.id, arg(0))),
    ),
    ofGm: prepared<[userId: string]>(db).all(
      db
        .select({
          id: tables.id,
          name: tables.name,
          system: tables.system,
          guildId: tables.guildId,
          closedAt: tables.closedAt,
        })
        .from(gms)
        .innerJoin(tables, eq(tables.id, gms.tableId))
        .where(and(eq(gms.userId, arg(0)), eq(gms.active, true)))
        .orderBy(desc(tables.id)),
    ),
    guilds: prepared<[]>(db).all(
      db.selectDistinct({ guildId: tables.guildId, removedAt: tables.removedAt }).from(tables),
    ),
    withBot: byGuild.all(
      db
        .select()
        .from(tables)
        .where(and(inGuild, isNull(tables.removedAt))),
    ),
    withoutBot: byGuild.all(
      db
        .select()
        .from(tables)
        .where(and(inGuild, isNotNull(tables.removedAt))),
    ),
    /** A few hundred rows at a time, so that a long history never holds up play. */
    removeSomeHistory: prepared<[tableId: number]>(db).run(someOf(rolls), someOf(actions), someOf(requests)),
  };
}

export function channelQueries(db: Db) {
  const byId = prepared<[channelId: string]>(db);
  const insert = prepared<[channelId: string, tableId: number]>(db).run(
    db.insert(channels).values({ id: arg(0), tableId: arg(1) }),
  );
  return {
    get: byId.one(
      db
        .select()
        .from(channels)
        .where(eq(channels.id, arg(0))),
    ),
    ofTable: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(channels)
        .where(eq(channels.tableId, arg(0))),
    ),
    save: ({ id, tableId }: Channel) => insert(id, tableId),
    remove: byId.run(db.delete(channels).where(eq(channels.id, arg(0)))),
  };
}

export function gmQueries(db: Db) {
  const isThisOne = and(eq(gms.tableId, arg(0)), eq(gms.userId, arg(1)));
  const oneGm = prepared<[tableId: number, userId: string]>(db);
  const replace = prepared<[tableId: number, userId: string, gmGenerations: readonly number[], active: boolean]>(
    db,
  ).run(
    db.delete(gms).where(isThisOne),
    db.insert(gms).values({ tableId: arg(0), userId: arg(1), gmGenerations: arg(2), active: arg(3) }),
  );
  return {
    get: oneGm.one(db.select().from(gms).where(isThisOne)),
    ofTable: prepared<[tableId: number]>(db).all(
      db
        .select()
        .from(gms)
        .where(and(eq(gms.tableId, arg(0)), eq(gms.active, true))),
    ),
    ofUser: prepared<[userId: string]>(db).all(
      db
        .select()
        .from(gms)
        .where(eq(gms.userId, arg(0))),
    ),
    save: ({ tableId, userId, gmGenerations, active }: Gm) => replace(tableId, userId, gmGenerations, active),
    remove: oneGm.run(db.delete(gms).where(isThisOne)),
  };
}
