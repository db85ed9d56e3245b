import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Sheet } from '../rules/sheet/sheet.ts';
import { arg, type Db, taking } from './prepare.ts';
import { characters } from './schema.ts';

type Version = Readonly<{ id: number; revision: number }>;
type Parsed = Readonly<{ revision: number; sheet: Sheet }>;

/** Room for the fullest fight. A parsed sheet takes about three times its size. */
const ROOM = { max: 500, maxSize: 2.5 * 1024 * 1024 };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What reading `value` back would give, such as no undefined fields. The parts that it shares with `old` are so already. */
function asReadBack(value: unknown, old: unknown): unknown {
  if (value === old) return value;
  if (!isRecord(value) || !isRecord(old)) return JSON.parse(JSON.stringify(value));
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, asReadBack(field, old[key])]));
}

/**
 * Reading and parsing sheets would be most of a turn's work, so each is kept for as long as its character's revision
 * stands. Every write replaces it, and a rollback takes the revision back, so what is kept is never wrong.
 */
export function parsedSheets(db: Db) {
  const size = sql<number>`octet_length(${characters.sheet})`;
  const hasId = eq(characters.id, arg('id'));
  const read = taking(db, 'id').one(db.select({ sheet: characters.sheet, size }).from(characters).where(hasId));
  const measure = taking(db, 'id').one(db.select({ size }).from(characters).where(hasId));
  const kept = new LRUCache<number, Parsed>(ROOM);
  /** The copies of an NPC are all written from one sheet. */
  const readBack = new WeakMap<Sheet, Sheet>();

  function sheetOf({ id, revision }: Version): Sheet {
    const known = kept.get(id);
    if (known?.revision === revision) return known.sheet;
    const { sheet, size } = read(id) as NonNullable<ReturnType<typeof read>>;
    kept.set(id, { revision, sheet }, { size });
    return sheet;
  }

  return {
    /** Completes a row that was read without its sheet. */
    withSheet: <Row extends Version>(row: Row) => Object.assign(row, { sheet: sheetOf(row) }),
    noteWrite<Row extends Version & Parsed>(row: Row): Row {
      const sheet = readBack.get(row.sheet) ?? (asReadBack(row.sheet, kept.get(row.id)?.sheet) as Sheet);
      readBack.set(row.sheet, sheet);
      kept.set(row.id, { revision: row.revision, sheet }, measure(row.id));
      return row;
    },
  };
}
