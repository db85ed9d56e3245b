import { and, eq, max, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { hashOfUser } from './erasure.js';
import { arg, taking } from './prepare.js';
import { actions, arrivals, builds, characters, erasures, gms, library, outbox, ownGames, pending, rolls, savedRolls, touches, } from './schema.js';
const dbOf = (sqlite) => drizzle(sqlite, { casing: 'snake_case' });
/** So that an id on a button that is already posted is never given to something else. */
export function carryOverIds(newer, restored) {
    const rows = newer.prepare('select name, seq from sqlite_sequence').all();
    const add = restored.prepare('insert into sqlite_sequence select :name, 0 where :name not in (select name from sqlite_sequence)');
    const raise = restored.prepare('update sqlite_sequence set seq = max(seq, cast(:seq as integer)) where name = :name');
    for (const row of rows)
        for (const statement of [add, raise])
            statement.run(row);
}
/** Each erasure that the backup does not know of, with the user's id if the backup has anything of theirs. */
export function erasuresSince(newer, restored) {
    const all = (sqlite) => dbOf(sqlite).select().from(erasures).all();
    const keyOf = ({ userHash, at }) => `${userHash} ${at}`;
    const known = new Set(all(restored).map(keyOf));
    const users = new Map(usersIn(dbOf(restored)).map((userId) => [hashOfUser(userId), userId]));
    return all(newer)
        .filter((record) => !known.has(keyOf(record)))
        .map((record) => ({ ...record, userId: users.get(record.userHash) ?? null }));
}
function usersIn(db) {
    const columns = [
        characters.ownerId,
        savedRolls.userId,
        ownGames.userId,
        library.userId,
        builds.userId,
        arrivals.userId,
        gms.userId,
        rolls.userId,
        rolls.ownerId,
        rolls.targetOwnerId,
        actions.userId,
        touches.ownerId,
        pending.userId,
    ];
    const selects = [
        ...columns.map((column) => sql `select ${column} from ${column.table}`),
        sql `select value from ${pending}, json_each(${pending.concerns})`,
    ];
    return db.values(sql.join(selects, sql ` union `)).flatMap(([userId]) => userId ?? []);
}
export function rememberErasure(restored, { id: _, ...record }) {
    dbOf(restored).insert(erasures).values(record).run();
}
/** The backup's characters, saved rolls and library entries that the newer journal says were deleted. */
export function deletedSince(newer, restored) {
    const [now, then] = [dbOf(newer), dbOf(restored)];
    const backedUpAt = then
        .select({ at: max(actions.at) })
        .from(actions)
        .get()?.at ?? 0;
    const owners = [
        ['character', characters, characters.ownerId],
        ['savedRoll', savedRolls, savedRolls.userId],
        ['prepared', library, library.userId],
    ];
    return owners.flatMap(([thing, table, ownerId]) => {
        const historyOf = taking(now, 'ownerId', 'key').all(now
            .select({
            at: actions.at,
            event: sql `${touches.facts} ->> '$[0].event'`,
            wasAdded: sql `${touches.before} is null and ${touches.after} is not null`,
        })
            .from(touches)
            .innerJoin(actions, eq(actions.id, touches.actionId))
            .where(and(eq(touches.ownerId, arg('ownerId')), eq(touches.thing, thing), eq(touches.key, arg('key')))));
        function wasDeleted(owner, id) {
            const history = historyOf(owner, String(id));
            // A database that was started afresh has given the same ids to other things.
            if (history.some(({ at, event, wasAdded }) => at > backedUpAt && (wasAdded || event === 'created')))
                return false;
            return history.some(({ event }) => event === 'deleted' || event === 'removed');
        }
        const rowsIn = (db) => db.select({ id: table.id, owner: ownerId }).from(table).all();
        const kept = new Set(rowsIn(now).map(({ id }) => id));
        return rowsIn(then)
            .filter(({ id, owner }) => owner !== null && !kept.has(id) && wasDeleted(owner, id))
            .map(({ id }) => ({ thing, id }));
    });
}
/** What was owed at the time of the backup has long been sent. */
export function emptyOutbox(restored) {
    dbOf(restored).delete(outbox).run();
}
