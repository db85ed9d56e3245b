import { and, desc, eq, getTableColumns, lt, lte, sql } from 'drizzle-orm';
import { type Page, pagesOf } from './pages.ts';
import { arg, atMost, type Db, prepared, rowsOf, same } from './prepare.ts';
import { actions, jobs, touches } from './schema.ts';

export type Action = typeof actions.$inferSelect;
export type Touch = typeof touches.$inferSelect;
/** A touch without its before and after, for history. */
export type TouchFacts = Omit<Touch, 'before' | 'after'>;
export type Job = typeof jobs.$inferSelect;

export function actionQueries(db: Db) {
  const paged = pagesOf(db, actions);
  const byUser = eq(actions.userId, arg(0));
  const stands = sql`${actions.stands} = 1`;
  return {
    ...rowsOf(db, actions),
    atTable: paged<[tableId: number]>(1, eq(actions.tableId, arg(0))),
    byUser: paged<[userId: string, tableId: number | null]>(2, byUser, same(actions.tableId, 1)),
    standing: paged<[userId: string, tableId: number | null]>(2, byUser, same(actions.tableId, 1), stands),
    standingIn: paged<[userId: string, homeId: string]>(2, byUser, eq(actions.homeId, arg(1)), stands),
    tablesOf: prepared<[userId: string]>(db).all(
      db.selectDistinct({ tableId: actions.tableId }).from(actions).where(byUser),
    ),
  };
}

export function touchQueries(db: Db) {
  const { before: _before, after: _after, ...facts } = getTableColumns(touches);
  const byAction = prepared<[actionId: number]>(db);
  const ofAction = eq(touches.actionId, arg(0));
  const ofOwner = eq(touches.ownerId, arg(0));
  return {
    add: rowsOf(db, touches).add,
    of: byAction.all(db.select().from(touches).where(ofAction).orderBy(touches.id)),
    factsOf: byAction.all(db.select(facts).from(touches).where(ofAction).orderBy(touches.id)),
    ownedBy: prepared<[ownerId: string, ...Page]>(db).all(
      db
        .select(facts)
        .from(touches)
        .where(and(ofOwner, lt(touches.id, arg(1))))
        .orderBy(desc(touches.id))
        .limit(atMost(arg(2))),
    ),
    /** Any sign that a user has had a character at a table. */
    ofSeat: prepared<[ownerId: string, tableId: number]>(db).one(
      db
        .select({ id: touches.id })
        .from(touches)
        .crossJoin(actions)
        .where(
          and(
            ofOwner,
            eq(actions.id, touches.actionId),
            eq(actions.tableId, arg(1)),
            sql`${touches.thing} = 'character' and ${touches.audience} = 'table'`,
          ),
        ),
    ),
  };
}

export function jobQueries(db: Db) {
  return {
    ...rowsOf(db, jobs),
    firstDue: prepared<[now: number]>(db).one(
      db
        .select()
        .from(jobs)
        .where(lte(jobs.dueAt, arg(0)))
        .orderBy(jobs.dueAt),
    ),
  };
}
