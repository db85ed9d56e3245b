import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { arg, type Db, prepared } from './prepare.ts';
import { changes, characters, gms, pending, rolls, savedRolls } from './schema.ts';

/** A roll stays with its table, but each of its personal parts has one owner, and goes whole with that owner's data. */
const PARTS_OF_A_ROLL = {
  roller: { userId: null, note: null, again: null },
  character: {
    ownerId: null,
    characterId: null,
    name: null,
    // Free dice can name the sheet's values.
    again: null,
    detail: sql`json_set(json_remove(${rolls.detail}, '$.plan.effects'), '$.plan.modifiers', json('[]'), '$.plan.notes', json('[]'))`,
  },
  target: { targetOwnerId: null, targetName: null },
};

/** Deletes what is a user's alone, and takes their parts off what a table keeps. */
export function eraseUser(db: Db) {
  const user = arg(0);
  const isRoller = eq(rolls.userId, user);
  return prepared<[userId: string]>(db).run(
    db.delete(characters).where(eq(characters.ownerId, user)),
    db.delete(savedRolls).where(eq(savedRolls.userId, user)),
    db
      .delete(pending)
      .where(or(eq(pending.userId, user), sql`${user} in (select value from json_each(${pending.concerns}))`)),
    db.delete(gms).where(eq(gms.userId, user)),
    db.delete(changes).where(eq(changes.ownerId, user)),
    db.update(changes).set({ userId: null, undo: null }).where(eq(changes.userId, user)),
    db.delete(rolls).where(and(isRoller, or(isNull(rolls.tableId), eq(rolls.visibility, 'private')))),
    db.update(rolls).set(PARTS_OF_A_ROLL.character).where(eq(rolls.ownerId, user)),
    db
      .update(rolls)
      .set({ ...PARTS_OF_A_ROLL.roller, ...PARTS_OF_A_ROLL.character })
      .where(and(isRoller, isNull(rolls.ownerId))),
    db.update(rolls).set(PARTS_OF_A_ROLL.roller).where(isRoller),
    db.update(rolls).set(PARTS_OF_A_ROLL.target).where(eq(rolls.targetOwnerId, user)),
  );
}
