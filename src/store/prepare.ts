import type { Database } from 'better-sqlite3';
import { eq, getTableColumns, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Definition } from '../games/from-file/definition.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';

export type Db = BetterSQLite3Database & Readonly<{ $client: Database }>;

/** Every argument that a query takes, by name. */
type Args = Readonly<
  Record<'userId' | 'ownerId' | 'guildId' | 'channelId' | 'homeId' | 'messageId' | 'skill' | 'key' | 'value', string> &
    Record<'edition' | 'source', string> &
    Record<'id' | 'actionId' | 'characterId' | 'difficultyId' | 'fightId' | 'requestId' | 'rollId', number> &
    Record<'revision' | 'time' | 'beforeId' | 'count', number> & {
      tableId: number | null;
      subjectId: number | null;
      system: string | null;
      snowflake: bigint;
      sheet: Sheet;
      definition: Definition;
      gmGenerations: readonly number[];
      active: boolean;
    }
>;
export type ArgName = keyof Args;
export type Values<Names extends readonly ArgName[]> = { [Index in keyof Names]: Args[Names[Index]] };

export const arg = (name: ArgName) => sql.placeholder(name);

/** For `limit()`. SQLite compiles a statement again on every run if its LIMIT is a bare parameter; this is not one. */
export const atMost = (count: number | Placeholder) => sql`+${count}` as unknown as Placeholder;

/** Equality that also holds between two nulls. */
export const same = (column: SQLiteColumn, name: ArgName): SQL => sql`${column} is ${arg(name)}`;

type Named = Record<string, unknown>;
type Read<Row> = Readonly<{ prepare(): { get(values: Named): Row | undefined; all(values: Named): Row[] } }>;
type Write = Readonly<{ prepare(): { run(values: Named): Readonly<{ changes: number }> } }>;

/** Prepares a query once, as a function that takes these arguments in this order. */
export function taking<const Names extends readonly ArgName[]>(...names: Names) {
  function named(values: readonly unknown[]): Named {
    const byName: Named = {};
    for (const [index, name] of names.entries()) byName[name] = values[index];
    return byName;
  }
  return {
    one<Row>(query: Read<Row>): (...values: Values<Names>) => Row | undefined {
      const statement = query.prepare();
      return (...values) => statement.get(named(values));
    },
    all<Row>(query: Read<Row>): (...values: Values<Names>) => Row[] {
      const statement = query.prepare();
      return (...values) => statement.all(named(values));
    },
    /** Runs each query in turn, and returns how many rows they changed. */
    run(...queries: Write[]): (...values: Values<Names>) => number {
      const statements = queries.map((query) => query.prepare());
      return (...values) => statements.reduce((sum, statement) => sum + statement.run(named(values)).changes, 0);
    },
  };
}

type Keyed = SQLiteTable & Readonly<{ id: SQLiteColumn }>;

/** The four things done to a row by its id. */
export function rowsOf<Table extends Keyed, Row extends object = Table['$inferSelect']>(db: Db, table: Table) {
  const keyed: Keyed = table;
  const names = Object.keys(getTableColumns(table));
  const placeholders = (keys: string[]) => Object.fromEntries(keys.map((name) => [name, sql.placeholder(name)]));
  const fields = names.filter((name) => name !== 'id');
  // Every roll is two of these, and drizzle would work out anew what each of their values is.
  const insert = db.$client.prepare(db.insert(keyed).values(placeholders(fields)).toSQL().sql);
  const columns = Object.entries(getTableColumns(keyed)).filter(([name]) => name !== 'id');
  const valuesOf = (row: Named) => columns.map(([name, column]) => column.mapToDriverValue(row[name]));
  // From the row that was offered, so that a sheet is turned into JSON once and not twice.
  const offered = Object.fromEntries(fields.map((name) => [name, sql`excluded.${sql.identifier(toSnakeCase(name))}`]));
  const upsert = db
    .insert(keyed)
    .values(placeholders(names))
    .onConflictDoUpdate({ target: table.id, set: offered })
    .prepare();
  const hasId = eq(table.id, arg('id'));
  const updates = new Map<string, ReturnType<Write['prepare']>>();

  return {
    get: taking('id').one(db.select().from(keyed).where(hasId)) as (id: number) => Row | undefined,
    /** Gives `row` its id, and returns it. */
    add: (row: Omit<Row, 'id'>) => Object.assign(row, { id: Number(insert.run(valuesOf(row)).lastInsertRowid) }) as Row,
    /** With the row as it is `stored`, only what differs is written, which spares turning a long sheet into JSON. */
    save(row: Row, stored?: Row | null): Row {
      const changed = stored ? fields.filter((name) => (row as Named)[name] !== (stored as Named)[name]) : [];
      const key = changed.join();
      if (key && !updates.has(key))
        updates.set(key, db.update(keyed).set(placeholders(changed)).where(hasId).prepare());
      (updates.get(key) ?? upsert).run(row as Named);
      return row;
    },
    remove: taking('id').run(db.delete(keyed).where(hasId)),
  };
}
