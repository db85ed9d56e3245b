import { and, desc, eq, getTableColumns, isNotNull, isNull, notInArray, or, sql } from 'drizzle-orm';
import { LIMITS } from '../text/limits.ts';
import { arg, atMost, type Db, rowsOf, same, taking } from './prepare.ts';
import { characters, departures } from './schema.ts';

export type Character = typeof characters.$inferSelect;
/** A character without its sheet, for lists. */
export type Listing = Omit<Character, 'sheet' | 'revision'>;

/** By id. A turn reads each of up to 60 sheets several times, and parsing them would be most of its work. */
function characterRows(db: Db) {
  const { sheet: _, ...others } = getTableColumns(characters);
  const rows = rowsOf(db, characters);
  const withoutSheet = taking(db, 'id').one(
    db
      .select(others)
      .from(characters)
      .where(eq(characters.id, arg('id'))),
  );
  let sheets: Map<number, Character['sheet']> | undefined;
  function noted<Row extends Character | undefined>(row: Row): Row {
    if (row) sheets?.set(row.id, row.sheet);
    return row;
  }
  return {
    get(id: number): Character | undefined {
      const sheet = sheets?.get(id);
      if (!sheet) return noted(rows.get(id));
      const row = withoutSheet(id);
      return row && { ...row, sheet };
    },
    add: (row: Omit<Character, 'id'>) => noted(rows.add(row)),
    save: (row: Character, stored?: Character | null) => noted(rows.save(row, stored)),
    remove: rows.remove,
    /** While `work` runs, each sheet is parsed once. Nothing may be rolled back inside it. */
    remembering<T>(work: () => T): T {
      sheets = new Map();
      try {
        return work();
      } finally {
        sheets = undefined;
      }
    },
  };
}

export function characterQueries(db: Db) {
  const { sheet: _sheet, revision: _revision, ...listing } = getTableColumns(characters);
  const byTable = taking(db, 'tableId');
  const isSeatedHere = and(eq(characters.tableId, arg('tableId')), isNotNull(characters.ownerId));

  return {
    ...characterRows(db),
    /** An owner's latest character at a table, or among the unseated; of one game, or of any. */
    latest: taking(db, 'ownerId', 'tableId', 'system').one(
      db
        .select()
        .from(characters)
        .where(
          and(
            eq(characters.ownerId, arg('ownerId')),
            same(characters.tableId, 'tableId'),
            or(isNull(sql`${arg('system')}`), eq(characters.system, arg('system'))),
          ),
        )
        .orderBy(desc(characters.recency)),
    ),
    ownedBy: taking(db, 'ownerId').all(
      db
        .select(listing)
        .from(characters)
        .where(eq(characters.ownerId, arg('ownerId')))
        .orderBy(desc(characters.recency)),
    ),
    seated: byTable.all(db.select(listing).from(characters).where(isSeatedHere).orderBy(characters.id)),
    party: byTable.all(db.select().from(characters).where(isSeatedHere).orderBy(characters.id)),
    /** Its NPCs too. */
    atTable: byTable.all(
      db
        .select()
        .from(characters)
        .where(eq(characters.tableId, arg('tableId')))
        .orderBy(characters.id),
    ),
    copiesIn: taking(db, 'fightId').all(
      db
        .select()
        .from(characters)
        .where(eq(characters.fightId, arg('fightId')))
        .orderBy(characters.id),
    ),
    npcs: byTable.all(
      db
        .select(listing)
        .from(characters)
        .where(and(isNull(characters.ownerId), eq(characters.tableId, arg('tableId'))))
        .orderBy(characters.recency, characters.id),
    ),
  };
}

export function departureQueries(db: Db) {
  const isThisOne = and(eq(departures.characterId, arg('characterId')), eq(departures.tableId, arg('tableId')));
  const isTheirs = eq(departures.characterId, arg('characterId'));
  const latest = db
    .select({ tableId: departures.tableId })
    .from(departures)
    .where(isTheirs)
    .orderBy(sql`rowid desc`)
    .limit(atMost(LIMITS.departures));
  return {
    get: taking(db, 'characterId', 'tableId').one(db.select().from(departures).where(isThisOne)),
    /** Only a character's latest few are kept. */
    set: taking(db, 'characterId', 'tableId', 'sheet').run(
      db.delete(departures).where(isThisOne),
      db.insert(departures).values({ characterId: arg('characterId'), tableId: arg('tableId'), sheet: arg('sheet') }),
      db.delete(departures).where(and(isTheirs, notInArray(departures.tableId, latest))),
    ),
  };
}
