import { and, eq } from 'drizzle-orm';
import { arg, rowsOf, taking } from './prepare.js';
import { arrivals, clocks, memories } from './schema.js';
export function clockQueries(db) {
    const atTable = taking(db, 'tableId').all(db
        .select()
        .from(clocks)
        .where(eq(clocks.tableId, arg('tableId')))
        .orderBy(clocks.id));
    return { ...rowsOf(db, clocks), atTable };
}
export function memoryQueries(db) {
    const isThisOne = and(eq(memories.tableId, arg('tableId')), eq(memories.channelId, arg('channelId')));
    const get = taking(db, 'tableId', 'channelId').one(db.select().from(memories).where(isThisOne));
    return {
        get,
        set(scene, fields) {
            db.insert(memories)
                .values({ ...scene, ...fields })
                .onConflictDoUpdate({ target: [memories.tableId, memories.channelId], set: fields })
                .run();
        },
    };
}
export function arrivalQueries(db) {
    const { id, userId, name } = arrivals;
    return {
        ...rowsOf(db, arrivals),
        atTable: taking(db, 'tableId').all(db
            .select({ id, userId, name })
            .from(arrivals)
            .where(eq(arrivals.tableId, arg('tableId')))),
        ofUser: taking(db, 'userId').all(db
            .select()
            .from(arrivals)
            .where(eq(userId, arg('userId')))),
    };
}
