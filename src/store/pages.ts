import { and, desc, getTableColumns, lt, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { type ArgName, arg, atMost, type Db, taking, type Values } from './prepare.ts';
import type { actions, requests, rolls } from './schema.ts';
import type { Read } from './statements.ts';

type Log = typeof rolls | typeof actions | typeof requests;
export type Page = [beforeId: number, count: number];

/** A millisecond or so of parsing. */
const PAGE_BYTES = 64 * 1024;

/** How many of these rows make a page. The first always does. */
function fitting(rows: readonly Readonly<{ bytes: number }>[]): number {
  let sum = 0;
  return rows.filter(({ bytes }) => {
    const hasRoom = sum < PAGE_BYTES;
    sum += bytes;
    return hasRoom;
  }).length;
}

type Selecting = (columns: Record<string, SQL | SQLiteColumn>) => Read<unknown>;

/**
 * Logs are read newest first, a page at a time. A query's own arguments come before the page's. Where rows have a
 * `bulk` that can be large, a page is cut short by its size, so only an empty page is the end.
 */
export function pagesBy<Table extends Log, const Names extends readonly ArgName[]>(
  db: Db,
  table: Table,
  bulk: SQLiteColumn | undefined,
  names: Names,
  selecting: Selecting,
) {
  type Reader<Row> = (...values: [...Values<Names>, ...Page]) => Row[];
  const reading = <Row>(columns: Parameters<Selecting>[0]) =>
    taking(db, ...names, 'beforeId', 'count').all(selecting(columns)) as unknown as Reader<Row>;
  const rows = reading<Table['$inferSelect']>(getTableColumns<Log>(table));
  if (!bulk) return rows;
  // SQLite knows a value's length without reading the value.
  const sizes = reading<{ bytes: number }>({ bytes: sql`octet_length(${bulk})` });
  const read: typeof rows = (...values) => rows(...(values.with(-1, fitting(sizes(...values))) as typeof values));
  return read;
}

/** The same, for rows that one of the log's own indexes has in order. */
export function pagesOf<Table extends Log>(db: Db, table: Table, bulk?: SQLiteColumn) {
  const log: Log = table;
  return <const Names extends readonly ArgName[]>(names: Names, ...conditions: (SQL | undefined)[]) =>
    pagesBy(db, table, bulk, names, (columns) =>
      db
        .select(columns)
        .from(log)
        .where(and(...conditions, lt(log.id, arg('beforeId'))))
        .orderBy(desc(log.id))
        .limit(atMost(arg('count'))),
    );
}
