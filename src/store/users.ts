import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { arg, type Db, prepared, rowsOf } from './prepare.ts';
import { changes, characters, gms, pending, rolls, savedRolls } from './schema.ts';

export type SavedRoll = typeof savedRolls.$inferSelect;

export function savedRollQueries(db: Db) {
  return {
    ...rowsOf(db, savedRolls),
    ofUser: prepared<[userId: string]>(db).all(
      db
        .select()
        .from(savedRolls)
        .where(eq(savedRolls.userId, arg(0)))
        .orderBy(savedRolls.id),
    ),
  };
}

/** Deletes what is a user's alone, and takes their name and words off the rolls that a table keeps. */
export function forgetUser(db: Db) {
  const user = arg(0);
  const anonymous = {
    characterId: null,
    name: null,
    note: null,
    ownerId: null,
    detail: sql`json_set(json_remove(${rolls.detail}, '$.again', '$.plan.effects'), '$.plan.modifiers', json('[]'), '$.plan.notes', json('[]'))`,
  };
  return prepared<[userId: string]>(db).run(
    db.delete(characters).where(eq(characters.ownerId, user)),
    db.delete(savedRolls).where(eq(savedRolls.userId, user)),
    db.delete(pending).where(eq(pending.userId, user)),
    db.delete(gms).where(eq(gms.userId, user)),
    db.delete(changes).where(eq(changes.ownerId, user)),
    db.update(changes).set({ userId: null, undo: null }).where(eq(changes.userId, user)),
    db.delete(rolls).where(and(eq(rolls.userId, user), or(isNull(rolls.tableId), eq(rolls.visibility, 'private')))),
    db
      .update(rolls)
      .set({ userId: null, note: null })
      .where(and(eq(rolls.userId, user), sql`${rolls.ownerId} is not null`)),
    db
      .update(rolls)
      .set({ ...anonymous, userId: null })
      .where(eq(rolls.userId, user)),
    db.update(rolls).set(anonymous).where(eq(rolls.ownerId, user)),
    db.update(rolls).set({ targetName: null, targetOwnerId: null }).where(eq(rolls.targetOwnerId, user)),
  );
}
