import { drizzle } from 'drizzle-orm/better-sqlite3';
import { bookkeepingQueries } from './bookkeeping.js';
import { buildQueries } from './builds.js';
import { arrivalQueries, clockQueries, memoryQueries } from './campaign.js';
import { characterQueries, departureQueries } from './characters.js';
import { erasureQueries } from './erasure.js';
import { editionQueries, ownGameQueries } from './games.js';
import { actionQueries, jobQueries, touchQueries } from './journal.js';
import { libraryQueries } from './library.js';
import { outboxQueries } from './outbox.js';
import { rowsOf } from './prepare.js';
import { rollQueries } from './rolls.js';
import { savedRollQueries } from './saved-rolls.js';
import { difficultyQueries, fightQueries, requestQueries, seatRequestQueries } from './scenes.js';
import { stashes } from './schema.js';
import { channelQueries, gmQueries, tableQueries } from './tables.js';
import { traceQueries } from './traces.js';
/** Every query, prepared once. Nothing read outlasts an interaction, so a rollback leaves nothing stale behind. */
export function createStore(sqlite, onErasure = () => { }) {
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
