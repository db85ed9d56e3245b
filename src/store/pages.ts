import { and, desc, lt, type SQL } from 'drizzle-orm';
import { arg, atMost, type Db, prepared } from './prepare.ts';

import type { actions, rolls } from './schema.ts';

type Log = typeof rolls | typeof actions;
export type Page = [beforeId: number, size: number];

/** Logs are read newest first, a page at a time. A query's own `keyCount` arguments come before the page's. */
export function pagesOf<Table extends Log>(db: Db, table: Table) {
  const log: Log = table;
  return <Keys extends unknown[]>(keyCount: Keys['length'], ...conditions: (SQL | undefined)[]) =>
    prepared<[...Keys, ...Page]>(db).all(
      db
        .select()
        .from(log)
        .where(and(...conditions, lt(log.id, arg(keyCount))))
        .orderBy(desc(log.id))
        .limit(atMost(arg(keyCount + 1))),
    ) as (...args: [...Keys, ...Page]) => Table['$inferSelect'][];
}
