import { eq, getTableColumns, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { prepareRead, prepareWrite } from './statements.js';
export const arg = (name) => sql.placeholder(name);
/** For `limit()`. SQLite compiles a statement again on every run if its LIMIT is a bare parameter; this is not one. */
export const atMost = (count) => sql `+${count}`;
/** Equality that also holds between two nulls. */
export const same = (column, name) => sql `${column} is ${arg(name)}`;
/** Prepares a query once, as a function that takes these arguments in this order. */
export function taking({ $client }, ...names) {
    const byPlace = (name) => {
        const place = names.indexOf(name);
        if (place < 0)
            throw new Error(`A query needs ${name}, and does not take it`);
        return (values) => values[place];
    };
    return {
        one(query) {
            const { one } = prepareRead($client, query, byPlace);
            return (...values) => one(values);
        },
        all(query) {
            const { all } = prepareRead($client, query, byPlace);
            return (...values) => all(values);
        },
        /** Runs each query in turn, and returns how many rows they changed. */
        run(...queries) {
            const writes = queries.map((query) => prepareWrite($client, query, byPlace));
            return (...values) => writes.reduce((sum, write) => sum + write(values).changes, 0);
        },
    };
}
/** The four things done to a row by its id. */
export function rowsOf(db, table) {
    const keyed = table;
    const names = Object.keys(getTableColumns(table));
    const placeholders = (keys) => Object.fromEntries(keys.map((name) => [name, sql.placeholder(name)]));
    const fields = names.filter((name) => name !== 'id');
    const writing = (query) => prepareWrite(db.$client, query, (name) => (row) => row[name]);
    const insert = writing(db.insert(keyed).values(placeholders(fields)));
    // From the row that was offered, so that a sheet is turned into JSON once and not twice.
    const offered = Object.fromEntries(fields.map((name) => [name, sql `excluded.${sql.identifier(toSnakeCase(name))}`]));
    const upsert = writing(db.insert(keyed).values(placeholders(names)).onConflictDoUpdate({ target: table.id, set: offered }));
    const hasId = eq(table.id, arg('id'));
    const updates = new Map();
    return {
        get: taking(db, 'id').one(db.select().from(keyed).where(hasId)),
        /** Gives `row` its id, and returns it. */
        add: (row) => Object.assign(row, { id: Number(insert(row).lastInsertRowid) }),
        /** With the row as it is `stored`, only what differs is written, which spares turning a long sheet into JSON. */
        save(row, stored) {
            const changed = stored ? fields.filter((name) => row[name] !== stored[name]) : [];
            const key = changed.join();
            if (key && !updates.has(key))
                updates.set(key, writing(db.update(keyed).set(placeholders(changed)).where(hasId)));
            (updates.get(key) ?? upsert)(row);
            return row;
        },
        remove: taking(db, 'id').run(db.delete(keyed).where(hasId)),
    };
}
