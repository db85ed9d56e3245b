import { eq } from 'drizzle-orm';
import { arg, rowsOf, taking } from './prepare.js';
import { savedRolls } from './schema.js';
export function savedRollQueries(db) {
    return {
        ...rowsOf(db, savedRolls),
        ofUser: taking(db, 'userId').all(db
            .select()
            .from(savedRolls)
            .where(eq(savedRolls.userId, arg('userId')))
            .orderBy(savedRolls.id)),
    };
}
