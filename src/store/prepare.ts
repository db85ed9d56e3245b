import { eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';

export type Db = BetterSQLite3Database;

/** The nth argument of a prepared query. */
export const arg = (index: number) => sql.placeholder(String(index));

/** Equality that also holds between two nulls. */
export const same = (column: SQLiteColumn, index: number): SQL => sql`${column} is ${arg(index)}`;

type Prepared<Row> = Readonly<{
  get(values: Record<string, unknown>): Row | undefined;
  all(values: Record<string, unknown>): Row[];
}>;
type Runnable = Readonly<{ run(values: Record<string, unknown>): { changes: number } }>;

const byPosition = (args: readonly unknown[]) => args as unknown as Record<string, unknown>;

/**
 * Turns a drizzle query into a function, prepared once. `taking<[id: number]>()` types its arguments, which the query
 * refers to as `arg(0)`, `arg(1)` and so on.
 */
export function taking<Args extends readonly unknown[]>() {
  return {
    one<Row>(query: { prepare(): Prepared<Row> }): (...args: Args) => Row | undefined {
      const prepared = query.prepare();
      return (...args) => prepared.get(byPosition(args));
    },
    all<Row>(query: { prepare(): Prepared<Row> }): (...args: Args) => Row[] {
      const prepared = query.prepare();
      return (...args) => prepared.all(byPosition(args));
    },
    /** Runs each query in turn, and returns how many rows they changed. */
    run(...queries: { prepare(): Runnable }[]): (...args: Args) => number {
      const prepared = queries.map((query) => query.prepare());
      return (...args) => prepared.reduce((changed, each) => changed + each.run(byPosition(args)).changes, 0);
    },
  };
}

type Keyed = SQLiteTable & Readonly<{ id: SQLiteColumn }>;

/** The four things done to a row by its id. */
export function rowsOf<Table extends Keyed>(db: Db, table: Table) {
  type Row = Table['$inferSelect'] & { id: number };
  const keyed: Keyed = table;
  const names = Object.keys(getTableColumns(table));
  const placeholders = (keys: string[]) => Object.fromEntries(keys.map((name) => [name, sql.placeholder(name)]));
  const fields = placeholders(names.filter((name) => name !== 'id'));
  const insert = db.insert(keyed).values(fields).prepare();
  const save = db
    .insert(keyed)
    .values(placeholders(names))
    .onConflictDoUpdate({ target: table.id, set: fields })
    .prepare();
  const byId = taking<[id: number]>();

  return {
    get: byId.one(
      db
        .select()
        .from(keyed)
        .where(eq(table.id, arg(0))),
    ) as (id: number) => Row | undefined,
    add: (row: Omit<Table['$inferSelect'], 'id'>) => ({ ...row, id: Number(insert.run(row).lastInsertRowid) }) as Row,
    save(row: Row): Row {
      save.run(row);
      return row;
    },
    remove: byId.run(db.delete(keyed).where(eq(table.id, arg(0)))),
  };
}
