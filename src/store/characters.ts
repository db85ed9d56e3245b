import { and, desc, eq, getTableColumns, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Sheet } from '../rules/sheet/sheet.ts';
import { arg, type Db, prepared, rowsOf, same } from './prepare.ts';
import { characters, departures } from './schema.ts';

export type Character = typeof characters.$inferSelect;
/** A character without its sheet, for lists. */
export type Listing = Omit<Character, 'sheet' | 'revision'>;

export function characterQueries(db: Db) {
  const { sheet: _sheet, revision: _revision, ...listing } = getTableColumns(characters);
  const byTable = prepared<[tableId: number]>(db);
  const isSeatedHere = and(eq(characters.tableId, arg(0)), isNotNull(characters.ownerId));

  return {
    ...rowsOf(db, characters),
    /** An owner's latest character at a table, or among the unseated; of one game, or of any. */
    latest: prepared<[ownerId: string, tableId: number | null, system: string | null]>(db).one(
      db
        .select()
        .from(characters)
        .where(
          and(
            eq(characters.ownerId, arg(0)),
            same(characters.tableId, 1),
            or(isNull(sql`${arg(2)}`), eq(characters.system, arg(2))),
          ),
        )
        .orderBy(desc(characters.recency)),
    ),
    ownedBy: prepared<[ownerId: string]>(db).all(
      db
        .select(listing)
        .from(characters)
        .where(eq(characters.ownerId, arg(0)))
        .orderBy(desc(characters.recency)),
    ),
    seated: byTable.all(db.select(listing).from(characters).where(isSeatedHere).orderBy(characters.id)),
    party: byTable.all(db.select().from(characters).where(isSeatedHere).orderBy(characters.id)),
    copiesIn: prepared<[fightId: number]>(db).all(
      db
        .select()
        .from(characters)
        .where(eq(characters.fightId, arg(0)))
        .orderBy(characters.id),
    ),
    npcs: byTable.all(
      db
        .select(listing)
        .from(characters)
        .where(and(isNull(characters.ownerId), eq(characters.tableId, arg(0))))
        .orderBy(characters.recency, characters.id),
    ),
  };
}

export function departureQueries(db: Db) {
  const isThisOne = and(eq(departures.characterId, arg(0)), eq(departures.tableId, arg(1)));
  return {
    get: prepared<[characterId: number, tableId: number]>(db).one(db.select().from(departures).where(isThisOne)),
    set: prepared<[characterId: number, tableId: number, sheet: Sheet]>(db).run(
      db.delete(departures).where(isThisOne),
      db.insert(departures).values({ characterId: arg(0), tableId: arg(1), sheet: arg(2) }),
    ),
  };
}
