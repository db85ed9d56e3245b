import { eq } from 'drizzle-orm';
import { arg, type Db, prepared, rowsOf } from './prepare.ts';
import { savedRolls } from './schema.ts';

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
