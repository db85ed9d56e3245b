import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { RequestKinds } from './documents.ts';
import { type Page, pagesOf } from './pages.ts';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { idsAt, isWithin } from './scenes.ts';
import { requests } from './schema.ts';

/** Of any kind, or of the kinds named. */
export type RollRequest<Kind extends keyof RequestKinds = keyof RequestKinds> = {
  [Each in Kind]: Omit<typeof requests.$inferSelect, 'kind' | 'detail'> & { kind: Each; detail: RequestKinds[Each] };
}[Kind];

export function requestQueries(db: Db) {
  const isOpen = sql`${requests.closed} = 0`;
  const isClosed = sql`${requests.closed} = 1`;
  const isLore = eq(requests.kind, 'lore');
  const atTable = eq(requests.tableId, arg('tableId'));
  const lorePages = (state: SQL) =>
    pagesOf(db, requests, requests.detail)(['tableId'], atTable, state, isLore) as (
      tableId: number,
      ...page: Page
    ) => RollRequest<'lore'>[];
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select()
      .from(requests)
      .where(and(...conditions));
  // SQL can't say that a row's `detail` goes with its `kind`, so each query does.
  return {
    ...rowsOf<typeof requests, RollRequest>(db, requests),
    openFor: taking(db, 'channelId', 'skill').all(
      where(
        eq(requests.channelId, arg('channelId')),
        eq(requests.skill, arg('skill')),
        isOpen,
        sql`${requests.kind} = 'request'`,
      )
        .orderBy(desc(requests.id))
        .limit(atMost(3)),
    ) as (channelId: string, skill: string) => RollRequest<'request'>[],
    shownBy: taking(db, 'channelId', 'messageId').one(
      where(eq(requests.channelId, arg('channelId')), eq(requests.messageId, arg('messageId'))),
    ),
    openAt: taking(db, 'tableId').all(where(atTable, isOpen).orderBy(desc(requests.id))) as (
      tableId: number,
    ) => RollRequest[],
    /** The open ones that wait for particular characters, which lore does not. */
    waitingAt: taking(db, 'tableId').all(where(atTable, isOpen, sql`${requests.kind} <> 'lore'`)) as (
      tableId: number,
    ) => RollRequest<'request' | 'contest'>[],
    addressedLoreAt: taking(db, 'tableId').all(where(atTable, isOpen, isLore, isNotNull(requests.who))) as (
      tableId: number,
    ) => RollRequest<'lore'>[],
    /** The open ones in which a character is a side. */
    contestsOf: taking(db, 'tableId', 'characterId').all(
      where(
        atTable,
        isOpen,
        eq(requests.kind, 'contest'),
        sql`${arg('characterId')} in (select value ->> 'characterId' from json_each(${requests.detail}, '$.sides'))`,
      ),
    ) as (tableId: number, characterId: number) => RollRequest<'contest'>[],
    openWithin: taking(db, 'channelId').all(where(isOpen, isWithin(db, requests))) as (
      channelId: string,
    ) => RollRequest[],
    latestClosedIn: taking(db, 'tableId', 'homeId', 'count').all(
      db
        .select({ id: requests.id })
        .from(requests)
        .where(and(atTable, isClosed, eq(requests.homeId, arg('homeId'))))
        .orderBy(desc(requests.id))
        .limit(atMost(arg('count'))),
    ),
    openIdsAt: {
      request: idsAt(db, requests, isOpen, eq(requests.kind, 'request')),
      contest: idsAt(db, requests, isOpen, eq(requests.kind, 'contest')),
      lore: idsAt(db, requests, isOpen, isLore),
    },
    topicsAt: taking(db, 'tableId').all(
      db
        .select({
          id: sql<number>`id`,
          name: sql<string>`detail ->> 'topic'`,
          gmGeneration: sql<number>`gm_generation`,
        })
        .from(sql`${requests} indexed by requests_topic`)
        .where(and(atTable, sql`${requests.kind} = 'lore'`)),
    ),
    loreIdsAt: idsAt(db, requests, isLore),
    closedLoreIdsAt: idsAt(db, requests, isClosed, isLore),
    /** The open topics, or the closed ones. Apart, the index has each in order. */
    loreAt: {
      open: lorePages(isOpen),
      closed: lorePages(isClosed),
    },
  };
}
