import { eq } from 'drizzle-orm';
import { arg, type Db, rowsOf, taking } from './prepare.ts';
import { savedRolls } from './schema.ts';

export type SavedRoll = typeof savedRolls.$inferSelect;

export function savedRollQueries(db: Db) {
  return {
    ...rowsOf(db, savedRolls),
    ofUser: taking(db, 'userId').all(
      db
        .select()
        .from(savedRolls)
        .where(eq(savedRolls.userId, arg('userId')))
        .orderBy(savedRolls.id),
    ),
  };
}
