import { type Db, rowsOf, taking } from './prepare.ts';
import { outbox } from './schema.ts';

export function outboxQueries(db: Db) {
  return {
    ...rowsOf(db, outbox),
    all: taking(db).all(db.select({ id: outbox.id }).from(outbox).orderBy(outbox.id)),
  };
}
