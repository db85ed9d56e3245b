import type { Database } from 'better-sqlite3';
import { and, eq, max, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { type ErasureRecord, hashOfUser } from './erasure.ts';
import { arg, type Db, taking } from './prepare.ts';
import {
  actions,
  arrivals,
  builds,
  characters,
  erasures,
  gms,
  library,
  outbox,
  ownGames,
  pending,
  rolls,
  savedRolls,
  touches,
} from './schema.ts';

// What a restore asks of the database that it replaces, `newer`, and of the copy of the backup, `restored`.

export type Deleted = Readonly<{ thing: 'character' | 'savedRoll' | 'prepared'; id: number }>;

const dbOf = (sqlite: Database): Db => drizzle(sqlite, { casing: 'snake_case' });

/** So that an id on a button that is already posted is never given to something else. */
export function carryOverIds(newer: Database, restored: Database): void {
  const rows = newer.prepare('select name, seq from sqlite_sequence').all();
  const add = restored.prepare(
    'insert into sqlite_sequence select :name, 0 where :name not in (select name from sqlite_sequence)',
  );
  const raise = restored.prepare('update sqlite_sequence set seq = max(seq, cast(:seq as integer)) where name = :name');
  for (const row of rows) for (const statement of [add, raise]) statement.run(row);
}

/** Each erasure that the backup does not know of, with the user's id if the backup has anything of theirs. */
export function erasuresSince(newer: Database, restored: Database): ErasureRecord[] {
  const all = (sqlite: Database) => dbOf(sqlite).select().from(erasures).all();
  const keyOf = ({ userHash, at }: ErasureRecord) => `${userHash} ${at}`;
  const known = new Set(all(restored).map(keyOf));
  const users = new Map(usersIn(dbOf(restored)).map((userId) => [hashOfUser(userId), userId]));
  return all(newer)
    .filter((record) => !known.has(keyOf(record)))
    .map((record) => ({ ...record, userId: users.get(record.userHash) ?? null }));
}

function usersIn(db: Db): string[] {
  const columns = [
    characters.ownerId,
    savedRolls.userId,
    ownGames.userId,
    library.userId,
    builds.userId,
    arrivals.userId,
    gms.userId,
    rolls.userId,
    rolls.ownerId,
    rolls.targetOwnerId,
    actions.userId,
    touches.ownerId,
    pending.userId,
  ];
  const selects = [
    ...columns.map((column) => sql`select ${column} from ${column.table}`),
    sql`select value from ${pending}, json_each(${pending.concerns})`,
  ];
  return db.values<[string | null]>(sql.join(selects, sql` union `)).flatMap(([userId]) => userId ?? []);
}

export function rememberErasure(restored: Database, { id: _, ...record }: ErasureRecord): void {
  dbOf(restored).insert(erasures).values(record).run();
}

/** The backup's characters, saved rolls and library entries that the newer journal says were deleted. */
export function deletedSince(newer: Database, restored: Database): Deleted[] {
  const [now, then] = [dbOf(newer), dbOf(restored)];
  const backedUpAt =
    then
      .select({ at: max(actions.at) })
      .from(actions)
      .get()?.at ?? 0;
  const owners = [
    ['character', characters, characters.ownerId],
    ['savedRoll', savedRolls, savedRolls.userId],
    ['prepared', library, library.userId],
  ] as const;

  return owners.flatMap(([thing, table, ownerId]) => {
    const historyOf = taking(now, 'ownerId', 'key').all(
      now
        .select({
          at: actions.at,
          event: sql<string | null>`${touches.facts} ->> '$[0].event'`,
          wasAdded: sql<number>`${touches.before} is null and ${touches.after} is not null`,
        })
        .from(touches)
        .innerJoin(actions, eq(actions.id, touches.actionId))
        .where(and(eq(touches.ownerId, arg('ownerId')), eq(touches.thing, thing), eq(touches.key, arg('key')))),
    );
    function wasDeleted(owner: string, id: number): boolean {
      const history = historyOf(owner, String(id));
      // A database that was started afresh has given the same ids to other things.
      if (history.some(({ at, event, wasAdded }) => at > backedUpAt && (wasAdded || event === 'created'))) return false;
      return history.some(({ event }) => event === 'deleted' || event === 'removed');
    }
    const rowsIn = (db: Db) => db.select({ id: table.id, owner: ownerId }).from(table).all();
    const kept = new Set(rowsIn(now).map(({ id }) => id));
    return rowsIn(then)
      .filter(({ id, owner }) => owner !== null && !kept.has(id) && wasDeleted(owner, id))
      .map(({ id }) => ({ thing, id }));
  });
}

/** What was owed at the time of the backup has long been sent. */
export function emptyOutbox(restored: Database): void {
  dbOf(restored).delete(outbox).run();
}
