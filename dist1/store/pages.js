import { and, desc, lt, sql } from 'drizzle-orm';
import { arg, atMost, taking } from './prepare.js';
/** A millisecond or so of parsing. */
const PAGE_BYTES = 64 * 1024;
/** How many of these rows make a page. The first always does. */
function fitting(rows) {
    let sum = 0;
    return rows.filter(({ bytes }) => {
        const hasRoom = sum < PAGE_BYTES;
        sum += bytes;
        return hasRoom;
    }).length;
}
/**
 * Logs are read newest first, a page at a time. A query's own arguments come before the page's. Where rows have a
 * `bulk` that can be large, a page is cut short by its size, so only an empty page is the end.
 */
export function pagesOf(db, table, bulk) {
    const log = table;
    return (names, ...conditions) => {
        const reading = (columns) => taking(db, ...names, 'beforeId', 'count').all((columns ? db.select(columns).from(log) : db.select().from(log))
            .where(and(...conditions, lt(log.id, arg('beforeId'))))
            .orderBy(desc(log.id))
            .limit(atMost(arg('count'))));
        const rows = reading();
        if (!bulk)
            return rows;
        // SQLite knows a value's length without reading the value.
        const sizes = reading({ bytes: sql `octet_length(${bulk})` });
        const read = (...values) => rows(...values.with(-1, fitting(sizes(...values))));
        return read;
    };
}
