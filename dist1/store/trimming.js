import { and, desc, eq, gt, inArray, isNull, lte, max, sql } from 'drizzle-orm';
import { arg, atMost, taking } from './prepare.js';
import { actions, requests, rolls, seatRequests } from './schema.js';
/** Rows are looked over, and deleted, this many at a time. A row can be tens of kilobytes. */
const [LOOKED_OVER, DELETED] = [200, 20];
function trimmingOf(db, log, isFinished) {
    const userId = 'userId' in log ? log.userId : sql `null`;
    const beyond = (...conditions) => db.delete(log).where(inArray(log.id, db
        .select({ id: log.id })
        .from(log)
        .where(and(...conditions, isFinished, lte(log.id, sql `${lastBeyond(conditions)}`)))
        .orderBy(log.id)
        .limit(atMost(DELETED))));
    const lastBeyond = (conditions) => db
        .select({ id: log.id })
        .from(log)
        .where(and(...conditions, isFinished))
        .orderBy(desc(log.id))
        .limit(atMost(1))
        .offset(atMost(arg('count')));
    return {
        latest: taking(db).one(db.select({ id: max(log.id) }).from(log)),
        /** Whose history each of the next rows is part of. */
        after: taking(db, 'id').all(db
            .select({ id: log.id, tableId: log.tableId, userId })
            .from(log)
            .where(gt(log.id, arg('id')))
            .orderBy(log.id)
            .limit(atMost(LOOKED_OVER))),
        /** These delete a few of the oldest, short of the latest `count`. */
        atTable: taking(db, 'tableId', 'count').run(beyond(eq(log.tableId, arg('tableId')))),
        away: taking(db, 'userId', 'count').run(beyond(sql `${userId} = ${arg('userId')}`, isNull(log.tableId))),
    };
}
export function trimmingQueries(db) {
    return {
        rolls: trimmingOf(db, rolls),
        actions: trimmingOf(db, actions),
        requests: trimmingOf(db, requests, sql `${requests.closed} = 1 and ${requests.kind} <> 'lore'`),
        seatRequests: trimmingOf(db, seatRequests, sql `${seatRequests.approved} = 1`),
    };
}
