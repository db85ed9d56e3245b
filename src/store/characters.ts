import { and, desc, eq, getTableColumns, isNotNull, isNull, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../text/limits.ts';
import { arg, atMost, type Db, rowsOf, same, taking } from './prepare.ts';
import { characters, departures } from './schema.ts';
import { parsedSheets } from './sheets.ts';

export type Character = typeof characters.$inferSelect;
/** A character without its sheet, for lists. */
export type Listing = Omit<Character, 'sheet' | 'revision'>;

export function characterQueries(db: Db) {
  const { sheet: _sheet, ...withoutSheet } = getTableColumns(characters);
  const { revision: _revision, ...listing } = withoutSheet;
  const rows = rowsOf(db, characters);
  const { withSheet, noteWrite } = parsedSheets(db);
  const where = (...conditions: (SQL | undefined)[]) =>
    db
      .select(withoutSheet)
      .from(characters)
      .where(and(...conditions));
  const whole =
    <Args extends unknown[]>(read: (...args: Args) => Omit<Character, 'sheet'> | undefined) =>
    (...args: Args): Character | undefined => {
      const row = read(...args);
      return row && withSheet(row);
    };
  function allWhole(name: 'tableId' | 'fightId', condition: SQL | undefined): (id: number) => Character[] {
    const read = taking(db, name).all(where(condition).orderBy(characters.id));
    return (id) => read(id).map(withSheet);
  }
  const inList = taking(db, 'value').all(
    db
      .select(withoutSheet)
      .from(sql`json_each(${arg('value')}) as list`)
      .crossJoin(characters)
      .where(eq(characters.id, sql`list.value`)),
  );
  const byTable = taking(db, 'tableId');
  const isSeatedHere = and(eq(characters.tableId, arg('tableId')), isNotNull(characters.ownerId));

  return {
    get: whole(taking(db, 'id').one(where(eq(characters.id, arg('id'))))),
    /** Those that exist, in the order given. */
    some: (ids: readonly number[]): Character[] => inList(JSON.stringify(ids)).map(withSheet),
    add: (row: Omit<Character, 'id'>) => noteWrite(rows.add(row)),
    save: (row: Character, stored?: Character | null) => noteWrite(rows.save(row, stored)),
    remove: rows.remove,
    /** An owner's latest character at a table, or among the unseated; of one game, or of any. */
    latest: whole(
      taking(db, 'ownerId', 'tableId', 'system').one(
        where(
          eq(characters.ownerId, arg('ownerId')),
          same(characters.tableId, 'tableId'),
          or(isNull(sql`${arg('system')}`), eq(characters.system, arg('system'))),
        ).orderBy(desc(characters.recency)),
      ),
    ),
    ownedBy: taking(db, 'ownerId').all(
      db
        .select(listing)
        .from(characters)
        .where(eq(characters.ownerId, arg('ownerId')))
        .orderBy(desc(characters.recency)),
    ),
    seated: byTable.all(db.select(listing).from(characters).where(isSeatedHere).orderBy(characters.id)),
    party: allWhole('tableId', isSeatedHere),
    /** Its NPCs too. */
    atTable: allWhole('tableId', eq(characters.tableId, arg('tableId'))),
    copiesIn: allWhole('fightId', eq(characters.fightId, arg('fightId'))),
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
