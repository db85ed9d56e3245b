import type { Database } from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { bookkeepingQueries } from './bookkeeping.ts';
import { characterQueries } from './characters.ts';
import { eraseUser } from './erasure.ts';
import { changeQueries, rollQueries } from './rolls.ts';
import { savedRollQueries } from './saved-rolls.ts';
import { difficultyQueries, fightQueries, requestQueries } from './scenes.ts';
import { channelQueries, gmQueries, tableQueries } from './tables.ts';

export type Store = ReturnType<typeof createStore>;

/** Every query, prepared once. Nothing read is kept, so a rollback leaves nothing stale behind. */
export function createStore(sqlite: Database) {
  const db = drizzle(sqlite, { casing: 'snake_case' });
  const forget = eraseUser(db);
  return {
    sqlite,
    tables: tableQueries(db),
    channels: channelQueries(db),
    gms: gmQueries(db),
    characters: characterQueries(db),
    difficulties: difficultyQueries(db),
    requests: requestQueries(db),
    fights: fightQueries(db),
    rolls: rollQueries(db),
    changes: changeQueries(db),
    savedRolls: savedRollQueries(db),
    ...bookkeepingQueries(db),
    forgetUser(userId: string): void {
      forget(userId);
      setImmediate(() => scrubLog(sqlite));
    },
  };
}

/** `secure_delete` clears the main file, but deleted rows linger in the write-ahead log until it is emptied. */
export function scrubLog(sqlite: Database): void {
  try {
    sqlite.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // Busy, full or closed: housekeeping scrubs again within the hour, and closing removes the log.
  }
}
