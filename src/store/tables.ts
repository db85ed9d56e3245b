import { and, desc, eq, getTableColumns, inArray, isNull, lt, not, or, sql } from 'drizzle-orm';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { actions, channels, gms, requests, rolls, type stashes, tables } from './schema.ts';

export type Table = typeof tables.$inferSelect;
export type Channel = typeof channels.$inferSelect;
export type Stash = typeof stashes.$inferSelect;
export type Gm = typeof gms.$inferSelect;

export function tableQueries(db: Db) {
  const byGuild = taking(db, 'guildId');
  const inGuild = eq(tables.guildId, arg('guildId'));
  const hasBot = sql`(${tables.removedAt} is null and ${tables.usedAt} is null)`;
  const someOf = (log: typeof rolls | typeof actions | typeof requests) =>
    db.delete(log).where(
      inArray(
        log.id,
        db
          .select({ id: log.id })
          .from(log)
          .where(eq(log.tableId, arg('tableId')))
          .limit(atMost(300)),
      ),
    );

  return {
    ...rowsOf(db, tables),
    inChannel: taking(db, 'channelId').one(
      db
        .select(getTableColumns(tables))
        .from(channels)
        .innerJoin(tables, eq(tables.id, channels.tableId))
        .where(eq(channels.id, arg('channelId'))),
    ),
    ofGm: taking(db, 'userId').all(
      db
        .select({
          id: tables.id,
          name: tables.name,
          system: tables.system,
          edition: tables.edition,
          guildId: tables.guildId,
          closedAt: tables.closedAt,
        })
        .from(gms)
        .innerJoin(tables, eq(tables.id, gms.tableId))
        .where(and(eq(gms.userId, arg('userId')), eq(gms.active, true)))
        .orderBy(desc(tables.id)),
    ),
    guilds: taking(db).all(db.selectDistinct({ guildId: tables.guildId, hasBot: sql<0 | 1>`${hasBot}` }).from(tables)),
    withBot: byGuild.all(db.select().from(tables).where(and(inGuild, hasBot))),
    withoutBot: byGuild.all(
      db
        .select()
        .from(tables)
        .where(and(inGuild, not(hasBot))),
    ),
    notUsedSince: taking(db, 'guildId', 'time').all(
      db
        .select()
        .from(tables)
        .where(and(inGuild, or(isNull(tables.usedAt), lt(tables.usedAt, arg('time'))))),
    ),
    /** A few hundred rows at a time, so that a long history never holds up play. */
    removeSomeHistory: taking(db, 'tableId').run(someOf(rolls), someOf(actions), someOf(requests)),
  };
}

export function channelQueries(db: Db) {
  const byId = taking(db, 'channelId');
  const insert = taking(db, 'channelId', 'tableId').run(
    db.insert(channels).values({ id: arg('channelId'), tableId: arg('tableId') }),
  );
  return {
    get: byId.one(
      db
        .select()
        .from(channels)
        .where(eq(channels.id, arg('channelId'))),
    ),
    ofTable: taking(db, 'tableId').all(
      db
        .select()
        .from(channels)
        .where(eq(channels.tableId, arg('tableId'))),
    ),
    save: ({ id, tableId }: Channel) => insert(id, tableId),
    remove: byId.run(db.delete(channels).where(eq(channels.id, arg('channelId')))),
  };
}

export function gmQueries(db: Db) {
  const isThisOne = and(eq(gms.tableId, arg('tableId')), eq(gms.userId, arg('userId')));
  const oneGm = taking(db, 'tableId', 'userId');
  const replace = taking(db, 'tableId', 'userId', 'gmGenerations', 'active').run(
    db.delete(gms).where(isThisOne),
    db.insert(gms).values({
      tableId: arg('tableId'),
      userId: arg('userId'),
      gmGenerations: arg('gmGenerations'),
      active: arg('active'),
    }),
  );
  return {
    get: oneGm.one(db.select().from(gms).where(isThisOne)),
    ofTable: taking(db, 'tableId').all(
      db
        .select()
        .from(gms)
        .where(and(eq(gms.tableId, arg('tableId')), eq(gms.active, true))),
    ),
    ofUser: taking(db, 'userId').all(
      db
        .select()
        .from(gms)
        .where(eq(gms.userId, arg('userId'))),
    ),
    save: ({ tableId, userId, gmGenerations, active }: Gm) => replace(tableId, userId, gmGenerations, active),
    remove: oneGm.run(db.delete(gms).where(isThisOne)),
  };
}
