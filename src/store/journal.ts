import { and, desc, eq, getTableColumns, gt, lt, lte, sql } from 'drizzle-orm';
import { pagesOf } from './pages.ts';
import { arg, atMost, type Db, rowsOf, same, taking } from './prepare.ts';
import { actions, jobs, touches } from './schema.ts';

export type Action = typeof actions.$inferSelect;
export type Touch = typeof touches.$inferSelect;
/** A touch without its before and after, for history. */
export type TouchFacts = Omit<Touch, 'before' | 'after' | 'moments'>;
export type Job = typeof jobs.$inferSelect;

export function actionQueries(db: Db) {
  const paged = pagesOf(db, actions);
  const byUser = eq(actions.userId, arg('userId'));
  const stands = sql`${actions.stands} = 1`;
  const atTable = eq(actions.tableId, arg('tableId'));
  const farBack = db
    .select({ id: actions.id })
    .from(actions)
    .where(atTable)
    .orderBy(desc(actions.id))
    .limit(atMost(1))
    .offset(atMost(200));
  return {
    ...rowsOf(db, actions),
    atTable: paged(['tableId'], atTable),
    byUser: paged(['userId', 'tableId'], byUser, same(actions.tableId, 'tableId')),
    standing: paged(['userId', 'tableId'], byUser, same(actions.tableId, 'tableId'), stands),
    standingIn: paged(['userId', 'homeId'], byUser, eq(actions.homeId, arg('homeId')), stands),
    /** The Next that began a fight's present turn, unless it is far back. */
    latestNext: taking(db, 'tableId', 'key').one(
      db
        .select(getTableColumns(actions))
        .from(actions)
        .crossJoin(touches)
        .where(
          and(
            atTable,
            gt(actions.id, sql`ifnull(${farBack}, 0)`),
            sql`${actions.kind} = 'next'`,
            stands,
            eq(touches.actionId, actions.id),
            sql`${touches.thing} = 'fight'`,
            eq(touches.key, arg('key')),
          ),
        )
        .orderBy(desc(actions.id)),
    ),
    tablesOf: taking(db, 'userId').all(db.selectDistinct({ tableId: actions.tableId }).from(actions).where(byUser)),
  };
}

export function touchQueries(db: Db) {
  const { before: _before, after: _after, moments: _moments, ...facts } = getTableColumns(touches);
  const byAction = taking(db, 'actionId');
  const ofAction = eq(touches.actionId, arg('actionId'));
  const ofOwner = eq(touches.ownerId, arg('ownerId'));
  return {
    add: rowsOf(db, touches).add,
    of: byAction.all(db.select().from(touches).where(ofAction).orderBy(touches.id)),
    factsOf: byAction.all(db.select(facts).from(touches).where(ofAction).orderBy(touches.id)),
    ownedBy: taking(db, 'ownerId', 'beforeId', 'count').all(
      db
        .select(facts)
        .from(touches)
        .where(and(ofOwner, lt(touches.id, arg('beforeId'))))
        .orderBy(desc(touches.id))
        .limit(atMost(arg('count'))),
    ),
    /** The latest of a table, after an action. */
    momentsAt: taking(db, 'tableId', 'actionId', 'count').all(
      db
        .select({
          actionId: actions.id,
          at: actions.at,
          toldIn: actions.toldIn,
          moments: touches.moments,
          audience: touches.audience,
          ownerId: touches.ownerId,
          gmGeneration: touches.gmGeneration,
        })
        .from(actions)
        .crossJoin(touches)
        .where(
          and(
            eq(actions.tableId, arg('tableId')),
            gt(actions.id, arg('actionId')),
            sql`${actions.toldIn} is not null and ${actions.stands} = 1 and ${touches.moments} is not null`,
            eq(touches.actionId, actions.id),
          ),
        )
        .orderBy(desc(actions.id))
        .limit(atMost(arg('count'))),
    ),
    /** Any sign that a user has had a character at a table. */
    ofSeat: taking(db, 'ownerId', 'tableId').one(
      db
        .select({ id: touches.id })
        .from(touches)
        .crossJoin(actions)
        .where(
          and(
            ofOwner,
            eq(actions.id, touches.actionId),
            eq(actions.tableId, arg('tableId')),
            sql`${touches.thing} = 'character' and ${touches.audience} = 'table'`,
          ),
        ),
    ),
  };
}

export function jobQueries(db: Db) {
  const rows = rowsOf(db, jobs);
  const kind = eq(jobs.kind, arg('value'));
  const cancel = taking(db, 'value', 'subjectId').run(
    db.delete(jobs).where(and(kind, eq(jobs.subjectId, arg('subjectId')))),
  );
  return {
    ...rows,
    /** The earliest of one kind. */
    due: taking(db, 'value', 'time', 'count').all(
      db
        .select()
        .from(jobs)
        .where(and(kind, lte(jobs.dueAt, arg('time'))))
        .orderBy(jobs.dueAt)
        .limit(atMost(arg('count'))),
    ),
    /** In the place of any that its subject has. */
    set(job: Omit<Job, 'id'>): void {
      cancel(job.kind, job.subjectId);
      rows.add({ ...job });
    },
  };
}
