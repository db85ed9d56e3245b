import { and, eq, gt, inArray, isNotNull, isNull, lte, notExists, type SQL, sql } from 'drizzle-orm';
import { alias, type SQLiteColumn, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import { arg, atMost, type Db, taking } from './prepare.ts';
import { isInBlock } from './rollers.ts';
import { actions, characters, departures, library, rollers, rolls, touches } from './schema.ts';

// What a user leaves in the history. There is no limit to it, so it is found and erased a row at a time.

/** A roll stays with its table, but each of its personal parts has one owner, and goes whole with that owner's data. */
const PARTS_OF_A_ROLL = {
  roller: { userId: null, note: null, again: null, detail: sql`json_remove(${rolls.detail}, '$.plan.labels')` },
  character: {
    ownerId: null,
    name: null,
    // Free dice can name the sheet's values.
    again: null,
    spent: null,
    detail: sql`json_set(json_remove(${rolls.detail}, '$.portrait', '$.plan.effects', '$.plan.reasons'), '$.plan.label', iif(${rolls.detail} ->> '$.harm.isOwn', 'Attack', ${rolls.detail} ->> '$.plan.label'), '$.plan.modifiers', json('[]'), '$.plan.notes', json('[]'))`,
  },
  target: { targetOwnerId: null, targetName: null, hit: sql`json_remove(${rolls.hit}, '$.report')` },
};

/** One kind of row. Once erased, a row is no longer found. */
export type Trace = Readonly<{
  /** Up to `count` of a user's, as far as the id given, each with the size of its documents. */
  find(userId: string, lastId: number, count: number): Readonly<{ id: number; bytes: number }>[];
  erase(userId: string, id: number): unknown;
}>;

export function traceQueries(db: Db) {
  const [user, id] = [arg('userId'), arg('id')];
  const erasing = taking(db, 'userId', 'id').run;
  const upTo = (column: SQLiteColumn) => lte(column, id);

  function finding(table: SQLiteTable, where: SQL | undefined, ...documents: SQLiteColumn[]): Trace['find'] {
    const sizes = documents.map((column) => sql`ifnull(octet_length(${column}), 0)`);
    const row = { id: sql<number>`rowid`, bytes: sql<number>`${sql.join(sizes, sql` + `)}` };
    return taking(db, 'userId', 'id', 'count').all(
      db
        .select(row)
        .from(table)
        .where(where)
        .limit(atMost(arg('count'))),
    );
  }
  const rollsBy = (column: SQLiteColumn) => finding(rolls, and(eq(column, user), upTo(rolls.id)), rolls.detail);
  const strip = (part: keyof typeof PARTS_OF_A_ROLL, ...where: (SQL | undefined)[]) =>
    db
      .update(rolls)
      .set(PARTS_OF_A_ROLL[part])
      .where(and(...where));
  const someMadeAtTables = db
    .select({ id: rolls.id })
    .from(rollers)
    .crossJoin(rolls)
    .where(and(eq(rollers.userId, user), isInBlock(sql`(${id} + 1)`)))
    .limit(atMost(arg('count')));
  const isThisRoll = eq(rolls.id, id);
  const touchesOfAction = (where?: SQL) =>
    db
      .select()
      .from(touches)
      .where(and(eq(touches.actionId, actions.id), where));
  const theirCharacters = db
    .select({ id: characters.id })
    .from(characters)
    .where(and(eq(characters.ownerId, user), upTo(characters.id)));
  /** The journal has copies of a roll's hit and of its ammunition, each in an action that also touches their owner. */
  function stripCopies(characterId: SQL, inActions: SQL) {
    const without = (path: string, where: SQL) =>
      db
        .update(touches)
        .set({
          before: sql`json_remove(${touches.before}, ${path})`,
          after: sql`json_remove(${touches.after}, ${path})`,
        })
        .where(and(inActions, sql`${touches.thing} = 'roll'`, sql`${where} = cast(${characterId} as integer)`));
    return [
      without(
        '$.hit.report',
        sql`ifnull(${touches.before} ->> '$.hit.targetId', ${touches.after} ->> '$.hit.targetId')`,
      ),
      without(
        '$.spent',
        sql`(select ${rolls.characterId} from ${rolls} where ${rolls.id} = cast(${touches.key} as integer))`,
      ),
    ];
  }
  const erased = alias(touches, 'erased');
  const ofErased = (column: SQLiteColumn) =>
    sql`${db
      .select({ column })
      .from(erased)
      .where(and(eq(erased.id, id), sql`${erased.thing} = 'character'`))}`;
  const isLater = gt(rolls.id, arg('rollId'));

  return {
    departures: {
      find: finding(departures, inArray(departures.characterId, theirCharacters), departures.sheet),
      erase: erasing(db.delete(departures).where(sql`rowid = ${id}`)),
    },
    library: {
      find: finding(library, and(eq(library.userId, user), upTo(library.id)), library.sheet, library.text),
      erase: erasing(db.delete(library).where(eq(library.id, id))),
    },
    touches: {
      find: finding(
        touches,
        and(eq(touches.ownerId, user), upTo(touches.actionId)),
        touches.facts,
        touches.before,
        touches.after,
      ),
      erase: erasing(
        // The reason for an award that was theirs alone is about them.
        db
          .update(actions)
          .set({ note: null })
          .where(
            and(
              eq(actions.id, db.select({ id: touches.actionId }).from(touches).where(eq(touches.id, id))),
              isNotNull(actions.note),
              notExists(touchesOfAction(sql`${touches.ownerId} is not ${user}`)),
            ),
          ),
        ...stripCopies(ofErased(erased.key), eq(touches.actionId, ofErased(erased.actionId))),
        db.delete(touches).where(eq(touches.id, id)),
      ),
    },
    // Other people's actions stay even when nothing is left of them, so that /undo does not slip past.
    actions: {
      find: finding(actions, and(eq(actions.userId, user), upTo(actions.id)), actions.note),
      erase: erasing(
        db.delete(actions).where(and(eq(actions.id, id), notExists(touchesOfAction()))),
        db.update(actions).set({ userId: null, homeId: null, note: null }).where(eq(actions.id, id)),
      ),
    },
    rollsAway: {
      find: finding(rolls, and(eq(rolls.userId, user), isNull(rolls.tableId), upTo(rolls.id)), rolls.detail),
      erase: erasing(db.delete(rolls).where(isThisRoll)),
    },
    rollsMade: {
      find: finding(rolls, inArray(rolls.id, someMadeAtTables), rolls.detail),
      erase: erasing(
        db.delete(rolls).where(and(isThisRoll, eq(rolls.visibility, 'private'))),
        strip('character', isThisRoll, isNull(rolls.ownerId)),
        strip('roller', isThisRoll),
      ),
    },
    rollsFor: { find: rollsBy(rolls.ownerId), erase: erasing(strip('character', isThisRoll)) },
    rollsAgainst: { find: rollsBy(rolls.targetOwnerId), erase: erasing(strip('target', isThisRoll)) },
    /** Takes a character out of what has been recorded after a roll and an action. */
    eraseCharacterSince: taking(db, 'characterId', 'key', 'rollId', 'actionId').run(
      ...stripCopies(sql`${arg('characterId')}`, gt(touches.actionId, arg('actionId'))),
      strip('character', isLater, eq(rolls.characterId, arg('characterId'))),
      strip('target', isLater, sql`${rolls.detail} ->> 'targetId' = ${arg('characterId')}`),
      db
        .delete(touches)
        .where(and(gt(touches.actionId, arg('actionId')), eq(touches.thing, 'character'), eq(touches.key, arg('key')))),
    ),
  };
}
