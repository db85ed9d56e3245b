import { and, eq } from 'drizzle-orm';
import { arg, type Db, taking } from './prepare.ts';
import { memories } from './schema.ts';

export type Memory = typeof memories.$inferSelect;

export function memoryQueries(db: Db) {
  const isThisOne = and(eq(memories.tableId, arg('tableId')), eq(memories.channelId, arg('channelId')));
  const get = taking(db, 'tableId', 'channelId').one(db.select().from(memories).where(isThisOne));
  return {
    get,
    set(
      scene: Pick<Memory, 'tableId' | 'channelId' | 'homeId'>,
      fields: Partial<Pick<Memory, 'who' | 'recappedTo'>>,
    ): void {
      db.insert(memories)
        .values({ ...scene, ...fields })
        .onConflictDoUpdate({ target: [memories.tableId, memories.channelId], set: fields })
        .run();
    },
  };
}
