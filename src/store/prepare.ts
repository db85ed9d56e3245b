import type { Database } from 'better-sqlite3';
import { eq, getTableColumns, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Definition } from '../games/from-file/definition.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';
import type { Lookup, Read, Write } from './statements.ts';
import { prepareRead, prepareWrite } from './statements.ts';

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

/** Prepares a query once, as a function that takes these arguments in this order. */
export function taking<const Names extends readonly ArgName[]>({ $client }: Db, ...names: Names) {
  const byPlace: Lookup<Values<Names>> = (name) => {
    const place = names.indexOf(name as ArgName);
    if (place < 0) throw new Error(`A query needs ${name}, and does not take it`);
    return (values) => values[place];
  };
  return {
    one<Row>(query: Read<Row>): (...values: Values<Names>) => Row | undefined {
      const { one } = prepareRead($client, query, byPlace);
      return (...values) => one(values);
    },
    all<Row>(query: Read<Row>): (...values: Values<Names>) => Row[] {
      const { all } = prepareRead($client, query, byPlace);
      return (...values) => all(values);
    },
    /** Runs each query in turn, and returns how many rows they changed. */
    run(...queries: Write[]): (...values: Values<Names>) => number {
      const writes = queries.map((query) => prepareWrite($client, query, byPlace));
      return (...values) => writes.reduce((sum, write) => sum + write(values).changes, 0);
    },
  };
}

type Named = Record<string, unknown>;
type Keyed = SQLiteTable & Readonly<{ id: SQLiteColumn }>;

/** The four things done to a row by its id. */
export function rowsOf<Table extends Keyed, Row extends object = Table['$inferSelect']>(db: Db, table: Table) {
  const keyed: Keyed = table;
  const names = Object.keys(getTableColumns(table));
  const placeholders = (keys: string[]) => Object.fromEntries(keys.map((name) => [name, sql.placeholder(name)]));
  const fields = names.filter((name) => name !== 'id');
  const writing = (query: Write) => prepareWrite(db.$client, query, (name) => (row: Named) => row[name]);
  const insert = writing(db.insert(keyed).values(placeholders(fields)));
  // From the row that was offered, so that a sheet is turned into JSON once and not twice.
  const offered = Object.fromEntries(fields.map((name) => [name, sql`excluded.${sql.identifier(toSnakeCase(name))}`]));
  const upsert = writing(
    db.insert(keyed).values(placeholders(names)).onConflictDoUpdate({ target: table.id, set: offered }),
  );
  const hasId = eq(table.id, arg('id'));
  const updates = new Map<string, typeof upsert>();

  return {
    get: taking(db, 'id').one(db.select().from(keyed).where(hasId)) as (id: number) => Row | undefined,
    /** Gives `row` its id, and returns it. */
    add: (row: Omit<Row, 'id'>) => Object.assign(row, { id: Number(insert(row).lastInsertRowid) }) as Row,
    /** With the row as it is `stored`, only what differs is written, which spares turning a long sheet into JSON. */
    save(row: Row, stored?: Row | null): Row {
      const changed = stored ? fields.filter((name) => (row as Named)[name] !== (stored as Named)[name]) : [];
      const key = changed.join();
      if (key && !updates.has(key)) updates.set(key, writing(db.update(keyed).set(placeholders(changed)).where(hasId)));
      (updates.get(key) ?? upsert)(row as Named);
      return row;
    },
    remove: taking(db, 'id').run(db.delete(keyed).where(hasId)),
  };
}
