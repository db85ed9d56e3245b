import type { Database } from 'better-sqlite3';
import { type Column, eq, getTableColumns, is, Param, Placeholder, type Query, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';

export type Db = BetterSQLite3Database & Readonly<{ $client: Database }>;

/** The nth argument of a prepared query. */
export const arg = (index: number) => sql.placeholder(String(index));

/** For `limit()`. SQLite compiles a statement again on every run if its LIMIT is a bare parameter; this is not one. */
export const atMost = (count: number | Placeholder) => sql`+${count}` as unknown as Placeholder;

/** Equality that also holds between two nulls. */
export const same = (column: SQLiteColumn, index: number): SQL => sql`${column} is ${arg(index)}`;

type Built = Readonly<{ toSQL(): Query }>;
type Selection<Row> = Built & Readonly<{ _: Readonly<{ selectedFields: object }>; all(): Row[] }>;
type Values = Readonly<Record<string, unknown>>;

// drizzle's own prepared queries work out afresh, for every value of every call, how to convert it. These two do that
// once, from the same SQL and the same column types.

function compile({ $client }: Db, query: Built) {
  const { sql: text, params } = query.toSQL();
  const getters = params.map((param): ((values: Values) => unknown) => {
    if (is(param, Placeholder)) return (values) => values[param.name];
    if (!is(param, Param)) return () => param;
    const { name } = param.value as Placeholder;
    return (values) => param.encoder.mapToDriverValue(values[name]);
  });
  return { statement: $client.prepare(text), bind: (values: object) => getters.map((get) => get(values as Values)) };
}

function compileSelection<Row>(db: Db, query: Selection<Row>) {
  const { statement, bind } = compile(db, query);
  const columns = Object.entries(query._.selectedFields) as [string, Column][];
  const blank = Object.fromEntries(columns.map(([name]) => [name, null]));
  const decode = (stored: unknown): Row => {
    const row: Record<string, unknown> = { ...blank };
    columns.forEach(([name, column], index) => {
      const value = (stored as unknown[])[index];
      if (value !== null) row[name] = column.mapFromDriverValue(value);
    });
    return row as Row;
  };
  return { statement: statement.raw(), bind, decode };
}

/**
 * Turns a drizzle query into a function, prepared once. `taking<[id: number]>(db)` types its arguments, which the
 * query refers to as `arg(0)`, `arg(1)` and so on.
 */
export function prepared<Args extends readonly unknown[]>(db: Db) {
  return {
    one<Row>(query: Selection<Row>): (...args: Args) => Row | undefined {
      const { statement, bind, decode } = compileSelection(db, query);
      return (...args) => {
        const stored = statement.get(...bind(args));
        return stored === undefined ? undefined : decode(stored);
      };
    },
    all<Row>(query: Selection<Row>): (...args: Args) => Row[] {
      const { statement, bind, decode } = compileSelection(db, query);
      return (...args) => statement.all(...bind(args)).map(decode);
    },
    /** Runs each query in turn, and returns how many rows they changed. */
    run(...queries: Built[]): (...args: Args) => number {
      const compiled = queries.map((query) => compile(db, query));
      return (...args) => compiled.reduce((sum, { statement, bind }) => sum + statement.run(...bind(args)).changes, 0);
    },
  };
}

type Keyed = SQLiteTable & Readonly<{ id: SQLiteColumn }>;

/** The four things done to a row by its id. */
export function rowsOf<Table extends Keyed, Row extends object = Table['$inferSelect']>(db: Db, table: Table) {
  const keyed: Keyed = table;
  const names = Object.keys(getTableColumns(table));
  const placeholders = (keys: string[]) => Object.fromEntries(keys.map((name) => [name, sql.placeholder(name)]));
  const fields = placeholders(names.filter((name) => name !== 'id'));
  const insert = compile(db, db.insert(keyed).values(fields));
  const upsert = compile(
    db,
    db.insert(keyed).values(placeholders(names)).onConflictDoUpdate({ target: table.id, set: fields }),
  );
  const byId = prepared<[id: number]>(db);

  return {
    get: byId.one(
      db
        .select()
        .from(keyed)
        .where(eq(table.id, arg(0))),
    ) as (id: number) => Row | undefined,
    /** Gives `row` its id, and returns it. */
    add(row: Omit<Row, 'id'>): Row {
      return Object.assign(row, { id: Number(insert.statement.run(...insert.bind(row)).lastInsertRowid) }) as Row;
    },
    save(row: Row): Row {
      upsert.statement.run(...upsert.bind(row));
      return row;
    },
    remove: byId.run(db.delete(keyed).where(eq(table.id, arg(0)))),
  };
}
