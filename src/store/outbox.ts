import { sql } from 'drizzle-orm';
import { type Db, rowsOf, taking } from './prepare.ts';
import { outbox } from './schema.ts';

export function outboxQueries(db: Db) {
  return {
    ...rowsOf(db, outbox),
    all: taking().all(db.select({ id: outbox.id }).from(outbox).orderBy(outbox.id)),
    forgetWords: taking().run(db.update(outbox).set({ owed: sql`json_remove(${outbox.owed}, '$.post.words')` })),
  };
}
