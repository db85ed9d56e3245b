import { rowsOf, taking } from './prepare.js';
import { outbox } from './schema.js';
export function outboxQueries(db) {
    return {
        ...rowsOf(db, outbox),
        all: taking(db).all(db.select({ id: outbox.id }).from(outbox).orderBy(outbox.id)),
    };
}
