import { and, desc, lt, type SQL } from 'drizzle-orm';
import { type ArgName, arg, atMost, type Db, taking, type Values } from './prepare.ts';
import type { actions, rolls } from './schema.ts';

type Log = typeof rolls | typeof actions;
export type Page = [beforeId: number, count: number];

/** Logs are read newest first, a page at a time. A query's own arguments come before the page's. */
export function pagesOf<Table extends Log>(db: Db, table: Table) {
  const log: Log = table;
  return <const Names extends readonly ArgName[]>(names: Names, ...conditions: (SQL | undefined)[]) =>
    taking(...names, 'beforeId', 'count').all(
      db
        .select()
        .from(log)
        .where(and(...conditions, lt(log.id, arg('beforeId'))))
        .orderBy(desc(log.id))
        .limit(atMost(arg('count'))),
    ) as unknown as (...values: [...Values<Names>, ...Page]) => Table['$inferSelect'][];
}
