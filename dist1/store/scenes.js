import { and, desc, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { pagesOf } from './pages.js';
import { arg, atMost, rowsOf, taking } from './prepare.js';
import { channels, difficulties, fights, requests, seatRequests } from './schema.js';
/** Those of a table, oldest first. */
const idsAt = (db, rows, ...conditions) => taking(db, 'tableId').all(db
    .select({ id: rows.id })
    .from(rows)
    .where(and(eq(rows.tableId, arg('tableId')), ...conditions))
    .orderBy(rows.id));
/** In a thread, or in a linked channel and its threads. */
function isWithin(db, { tableId, channelId, homeId }) {
    const itsTable = db
        .select({ id: channels.tableId })
        .from(channels)
        .where(eq(channels.id, arg('channelId')));
    return or(eq(channelId, arg('channelId')), and(inArray(tableId, itsTable), eq(homeId, arg('channelId'))));
}
export function difficultyQueries(db) {
    const byChannel = taking(db, 'channelId');
    return {
        ...rowsOf(db, difficulties),
        idsAt: idsAt(db, difficulties),
        inChannel: byChannel.one(db
            .select()
            .from(difficulties)
            .where(eq(difficulties.channelId, arg('channelId')))),
        within: byChannel.all(db.select().from(difficulties).where(isWithin(db, difficulties))),
        clear: byChannel.run(db.delete(difficulties).where(eq(difficulties.channelId, arg('channelId')))),
    };
}
export function requestQueries(db) {
    const isOpen = sql `${requests.closed} = 0`;
    const isClosed = sql `${requests.closed} = 1`;
    const isLore = eq(requests.kind, 'lore');
    const atTable = eq(requests.tableId, arg('tableId'));
    const lorePages = (state) => pagesOf(db, requests, requests.detail)(['tableId'], atTable, state, isLore);
    const where = (...conditions) => db
        .select()
        .from(requests)
        .where(and(...conditions));
    // SQL can't say that a row's `detail` goes with its `kind`, so each query does.
    return {
        ...rowsOf(db, requests),
        openFor: taking(db, 'channelId', 'skill').all(where(eq(requests.channelId, arg('channelId')), eq(requests.skill, arg('skill')), isOpen, sql `${requests.kind} = 'request'`)
            .orderBy(desc(requests.id))
            .limit(atMost(3))),
        shownBy: taking(db, 'channelId', 'messageId').one(where(eq(requests.channelId, arg('channelId')), eq(requests.messageId, arg('messageId')))),
        openAt: taking(db, 'tableId').all(where(atTable, isOpen).orderBy(desc(requests.id))),
        /** The open ones that wait for particular characters, which lore does not. */
        waitingAt: taking(db, 'tableId').all(where(atTable, isOpen, sql `${requests.kind} <> 'lore'`)),
        addressedLoreAt: taking(db, 'tableId').all(where(atTable, isOpen, isLore, isNotNull(requests.who))),
        /** The open ones in which a character is a side. */
        contestsOf: taking(db, 'tableId', 'characterId').all(where(atTable, isOpen, eq(requests.kind, 'contest'), sql `${arg('characterId')} in (select value ->> 'characterId' from json_each(${requests.detail}, '$.sides'))`)),
        openWithin: taking(db, 'channelId').all(where(isOpen, isWithin(db, requests))),
        latestClosedIn: taking(db, 'tableId', 'homeId', 'count').all(db
            .select({ id: requests.id })
            .from(requests)
            .where(and(atTable, isClosed, eq(requests.homeId, arg('homeId'))))
            .orderBy(desc(requests.id))
            .limit(atMost(arg('count')))),
        openIdsAt: {
            request: idsAt(db, requests, isOpen, eq(requests.kind, 'request')),
            contest: idsAt(db, requests, isOpen, eq(requests.kind, 'contest')),
            lore: idsAt(db, requests, isOpen, isLore),
        },
        topicsAt: taking(db, 'tableId').all(db
            .select({
            id: sql `id`,
            name: sql `detail ->> 'topic'`,
            gmGeneration: sql `gm_generation`,
        })
            .from(sql `${requests} indexed by requests_topic`)
            .where(and(atTable, sql `${requests.kind} = 'lore'`))),
        loreIdsAt: idsAt(db, requests, isLore),
        closedLoreIdsAt: idsAt(db, requests, isClosed, isLore),
        /** The open topics, or the closed ones. Apart, the index has each in order. */
        loreAt: {
            open: lorePages(isOpen),
            closed: lorePages(isClosed),
        },
    };
}
export function fightQueries(db) {
    return {
        ...rowsOf(db, fights),
        idsAt: idsAt(db, fights),
        within: taking(db, 'channelId').all(db.select().from(fights).where(isWithin(db, fights))),
        inScene: taking(db, 'tableId', 'channelId').one(db
            .select()
            .from(fights)
            .where(and(eq(fights.tableId, arg('tableId')), eq(fights.channelId, arg('channelId'))))),
        atTable: taking(db, 'tableId').all(db
            .select()
            .from(fights)
            .where(eq(fights.tableId, arg('tableId')))),
    };
}
export function seatRequestQueries(db) {
    const isOpen = sql `${seatRequests.approved} = 0`;
    const where = (...conditions) => db
        .select()
        .from(seatRequests)
        .where(and(...conditions));
    const ofCharacter = eq(seatRequests.characterId, arg('characterId'));
    return {
        ...rowsOf(db, seatRequests),
        openIdsAt: idsAt(db, seatRequests, isOpen),
        /** A character has one at most that is not approved. */
        openFor: taking(db, 'characterId').one(where(ofCharacter, isOpen)),
        latestFor: taking(db, 'characterId', 'revision', 'tableId').one(where(ofCharacter, eq(seatRequests.revision, arg('revision')), eq(seatRequests.tableId, arg('tableId'))).orderBy(desc(seatRequests.id))),
        openAt: taking(db, 'tableId').all(where(eq(seatRequests.tableId, arg('tableId')), isOpen)),
        openWithin: taking(db, 'channelId').all(where(isOpen, isWithin(db, seatRequests))),
    };
}
