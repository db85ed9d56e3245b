import type { Database } from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { arrivalQueries } from './arrivals.ts';
import { bookkeepingQueries } from './bookkeeping.ts';
import { buildQueries } from './builds.ts';
import { characterQueries, departureQueries } from './characters.ts';
import { clockQueries } from './clocks.ts';
import { difficultyQueries } from './difficulties.ts';
import { erasureQueries } from './erasure.ts';
import { fightQueries } from './fights.ts';
import { editionQueries, ownGameQueries } from './games.ts';
import { actionQueries, jobQueries, touchQueries } from './journal.ts';
import { libraryQueries } from './library.ts';
import { memoryQueries } from './memories.ts';
import { outboxQueries } from './outbox.ts';
import { rowsOf } from './prepare.ts';
import { requestQueries } from './requests.ts';
import { rollQueries } from './rolls.ts';
import { savedRollQueries } from './saved-rolls.ts';
import { stashes } from './schema.ts';
import { seatRequestQueries } from './seat-requests.ts';
import { channelQueries, gmQueries, tableQueries } from './tables.ts';
import { traceQueries } from './traces.ts';

export type Store = ReturnType<typeof createStore>;

type Journaled =
  | 'tables'
  | 'channels'
  | 'gms'
  | 'characters'
  | 'seatRequests'
  | 'difficulties'
  | 'requests'
  | 'fights'
  | 'rolls'
  | 'stashes'
  | 'clocks'
  | 'savedRolls'
  | 'library'
  | 'ownGames';

/** The store as play sees it. What the journal follows can be changed only through the journal. */
export type Queries = {
  [Name in keyof Store]: Name extends Journaled ? Omit<Store[Name], 'add' | 'save' | 'remove' | 'clear'> : Store[Name];
};

/** Every query, prepared once. */
export function createStore(sqlite: Database, onErasure = () => {}) {
  const db = drizzle(sqlite, { casing: 'snake_case' });
  const bookkeeping = bookkeepingQueries(db);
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
    seatRequests: seatRequestQueries(db),
    departures: departureQueries(db),
    actions: actionQueries(db),
    touches: touchQueries(db),
    stashes: rowsOf(db, stashes),
    clocks: clockQueries(db),
    memories: memoryQueries(db),
    arrivals: arrivalQueries(db),
    builds: buildQueries(db),
    jobs: jobQueries(db),
    savedRolls: savedRollQueries(db),
    library: libraryQueries(db),
    ownGames: ownGameQueries(db),
    editions: editionQueries(db),
    outbox: outboxQueries(db),
    ...bookkeeping,
    erasures: erasureQueries(db, bookkeeping, () => setImmediate(onErasure)),
    traces: traceQueries(db),
  };
}
