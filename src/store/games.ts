import { and, eq, inArray, notExists, sql } from 'drizzle-orm';
import { arg, atMost, type Db, rowsOf, taking } from './prepare.ts';
import { characters, editions, library, ownGames, tables } from './schema.ts';

export type OwnGame = typeof ownGames.$inferSelect;

export function ownGameQueries(db: Db) {
  return {
    ...rowsOf(db, ownGames),
    ofUser: taking(db, 'userId').all(
      db
        .select()
        .from(ownGames)
        .where(eq(ownGames.userId, arg('userId')))
        .orderBy(ownGames.id),
    ),
  };
}

export function editionQueries(db: Db) {
  const byId = taking(db, 'edition');
  const hasId = eq(editions.id, arg('edition'));
  const isUnused = [tables, characters, ownGames, library].map((users) =>
    notExists(db.select({ id: users.id }).from(users).where(eq(users.edition, editions.id))),
  );
  const insert = taking(db, 'edition', 'definition', 'source').run(
    db
      .insert(editions)
      .values({ id: arg('edition'), definition: arg('definition'), source: arg('source') })
      .onConflictDoNothing(),
  );
  return {
    definitionOf: byId.one(db.select({ definition: editions.definition }).from(editions).where(hasId)),
    sourceOf: byId.one(db.select({ source: editions.source }).from(editions).where(hasId)),
    exists: byId.one(db.select({ id: editions.id }).from(editions).where(hasId)),
    keep: ({ id, definition, source }: typeof editions.$inferSelect) => insert(id, definition, source),
    /** The journal tells of this once, as the table's own change. */
    giveToSeated: taking(db, 'tableId', 'edition').run(
      db
        .update(characters)
        .set({ edition: sql`${arg('edition')}` })
        .where(eq(characters.tableId, arg('tableId'))),
    ),
    removeSomeUnused: taking(db).run(
      db.delete(editions).where(
        inArray(
          editions.id,
          db
            .select({ id: editions.id })
            .from(editions)
            .where(and(...isUnused))
            .limit(atMost(20)),
        ),
      ),
    ),
  };
}
