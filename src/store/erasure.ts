import { and, eq, inArray, isNotNull, isNull, notExists, or, sql } from 'drizzle-orm';
import { arg, type Db, taking } from './prepare.ts';
import { actions, pending, rolls, savedRolls, touches } from './schema.ts';

/** A roll stays with its table, but each of its personal parts has one owner, and goes whole with that owner's data. */
const PARTS_OF_A_ROLL = {
  roller: { userId: null, note: null, again: null },
  character: {
    ownerId: null,
    name: null,
    // Free dice can name the sheet's values.
    again: null,
    detail: sql`json_set(json_remove(${rolls.detail}, '$.plan.effects'), '$.plan.modifiers', json('[]'), '$.plan.notes', json('[]'))`,
  },
  target: { targetOwnerId: null, targetName: null, hit: sql`json_remove(${rolls.hit}, '$.report')` },
};

/** Deletes what is a user's alone, and takes their parts off what a table keeps. Their seats have been given up first. */
export function eraseUser(db: Db) {
  const user = arg('userId');
  const isAuthor = eq(actions.userId, user);
  const isRoller = eq(rolls.userId, user);
  return taking('userId').run(
    db.delete(savedRolls).where(eq(savedRolls.userId, user)),
    db
      .delete(pending)
      .where(or(eq(pending.userId, user), sql`${user} in (select value from json_each(${pending.concerns}))`)),
    // The reason for an award that was theirs alone is about them.
    db
      .update(actions)
      .set({ note: null })
      .where(
        and(
          isNotNull(actions.note),
          inArray(actions.id, db.select({ id: touches.actionId }).from(touches).where(eq(touches.ownerId, user))),
          notExists(
            db
              .select()
              .from(touches)
              .where(and(eq(touches.actionId, actions.id), sql`${touches.ownerId} is not ${user}`)),
          ),
        ),
      ),
    db.delete(touches).where(eq(touches.ownerId, user)),
    // Other people's actions stay even when nothing is left of them, so that /undo does not slip past.
    db
      .delete(actions)
      .where(and(isAuthor, notExists(db.select().from(touches).where(eq(touches.actionId, actions.id))))),
    db.update(actions).set({ userId: null, homeId: null, note: null }).where(isAuthor),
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
