import type { Database } from 'better-sqlite3';
import { Column, is, Param, Placeholder, type Query } from 'drizzle-orm';

// drizzle writes the SQL, and better-sqlite3 runs it. drizzle's own prepared statements work out what each argument and
// column is anew on every run, which takes as long as SQLite's part.

type Written = Readonly<{ toSQL(): Query }>;
export type Read<Row> = Written & Readonly<{ _: { selectedFields: object }; get(): Row | undefined }>;
export type Write = Written & Readonly<{ run(): unknown }>;

/** Says how to get the value of a placeholder from what a statement is run with. */
export type Lookup<Given> = (name: string) => (given: Given) => unknown;

function prepare<Given>(sqlite: Database, query: Written, lookUp: Lookup<Given>) {
  const { sql, params } = query.toSQL();
  const getters = params.map((param): ((given: Given) => unknown) => {
    if (is(param, Placeholder)) return lookUp(param.name);
    if (!is(param, Param) || !is(param.value, Placeholder)) return () => param;
    const get = lookUp(param.value.name);
    return (given) => param.encoder.mapToDriverValue(get(given));
  });
  return {
    statement: sqlite.prepare<unknown[], unknown[]>(sql),
    bind: (given: Given) => getters.map((get) => get(given)),
  };
}

export function prepareWrite<Given>(sqlite: Database, query: Write, lookUp: Lookup<Given>) {
  const { statement, bind } = prepare(sqlite, query, lookUp);
  return (given: Given) => statement.run(...bind(given));
}

/** A field that is an expression, and no column, comes as SQLite gives it. */
export function prepareRead<Given, Row>(sqlite: Database, query: Read<Row>, lookUp: Lookup<Given>) {
  const { statement, bind } = prepare(sqlite, query, lookUp);
  statement.raw();
  const fields = Object.entries(query._.selectedFields).map(([name, field], index) => ({
    name,
    index,
    // Most columns need no decoding.
    column: is(field, Column) && field.mapFromDriverValue !== Column.prototype.mapFromDriverValue ? field : undefined,
  }));
  function rowOf(values: unknown[]): Row {
    const row: Record<string, unknown> = {};
    for (const { name, index, column } of fields) {
      const value = values[index];
      row[name] = column && value !== null ? column.mapFromDriverValue(value) : value;
    }
    return row as Row;
  }
  return {
    one(given: Given): Row | undefined {
      const values = statement.get(...bind(given));
      return values && rowOf(values);
    },
    all: (given: Given): Row[] => statement.all(...bind(given)).map(rowOf),
  };
}
