import type { SQL } from 'drizzle-orm';
import { and, count, eq, sql } from 'drizzle-orm';
import type { TextKind } from '../rules/prep/kinds.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';
import type { Db } from './prepare.ts';
import { arg, atMost, rowsOf, taking } from './prepare.ts';
import { library } from './schema.ts';

type Stored = typeof library.$inferSelect;

export type PreparedNpc = Stored & Readonly<{ kind: 'npc'; system: string; sheet: Sheet }>;
export type PreparedText = Stored & Readonly<{ kind: TextKind; text: string }>;
/** One entry of a library. */
export type Prepared = PreparedNpc | PreparedText;
export type PreparedListing = Pick<Stored, 'id' | 'kind' | 'name' | 'key' | 'system'>;

export function libraryQueries(db: Db) {
  const { id, kind, name, key, system } = library;
  const isTheirs = eq(library.userId, arg('userId'));
  const listed = (...conditions: SQL[]) =>
    db
      .select({ id, kind, name, key, system })
      .from(library)
      .where(and(isTheirs, ...conditions));
  // `value` names the kinds that are wanted, and an NPC has to be of the `system` if there is one.
  const fits = sql`instr(${arg('value')}, ${kind}) and coalesce(${system} = ${arg('system')}, 1)`;
  const place = sql`instr(${key}, ${arg('key')})`;
  return {
    ...rowsOf<typeof library, Prepared>(db, library),
    called: taking(db, 'userId', 'key').all(listed(eq(key, arg('key')))),
    /** Those whose names have the key in them, and first those that start with it. */
    search: taking(db, 'userId', 'key', 'value', 'system').all(
      listed(fits, sql`${place} > 0`).orderBy(sql`${place} > 1`, key).limit(atMost(25)),
    ),
    page: taking(db, 'userId', 'value', 'system', 'count').all(
      listed(fits)
        .orderBy(key)
        .limit(atMost(25))
        .offset(atMost(arg('count'))),
    ),
    count: taking(db, 'userId', 'value', 'system').one(
      db.select({ count: count() }).from(library).where(and(isTheirs, fits)),
    ),
    ofUser: taking(db, 'userId').all(listed().orderBy(key)),
  };
}
