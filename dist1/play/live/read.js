import { summariseSheet } from '../characters/summary.js';
import { EVERYONE } from '../disclose.js';
import { trackerOf } from '../fights/tracker.js';
import { tallyOf } from '../requests/tally.js';
import { seeGroup } from '../rolls/groups.js';
import { rulebookOf } from '../rulebooks.js';
import { changesWhileAway } from '../tables/seats.js';
function readSeatRequest(store, id) {
    const request = store.seatRequests.get(id);
    if (request?.approved)
        return 'approved';
    const character = request && store.characters.get(request.characterId);
    const table = request && store.tables.get(request.tableId);
    if (!character || !table || character.revision !== request.revision)
        return 'lapsed';
    return {
        seatRequestId: id,
        characterId: character.id,
        revision: character.revision,
        tableId: table.id,
        ownerId: character.ownerId,
        sheet: summariseSheet({ bookFor: () => rulebookOf({ store, table }) }, character),
        changes: changesWhileAway(store, table, character),
    };
}
/** Once closed, a tally no longer follows the party, so it names only those who rolled. */
function publicTally(store, request) {
    const tally = tallyOf(store, request, EVERYONE);
    if (!request.closed)
        return tally;
    const waiting = request.kind === 'contest'
        ? tally.waiting.map(({ label }) => ({ name: 'The other side', ownerId: null, label }))
        : [];
    return { ...tally, waiting };
}
/** Nothing, for a roll that is not the table's to see. */
export function readLive(store, { kind, id }) {
    switch (kind) {
        case 'roll': {
            const stored = store.rolls.get(id);
            const roll = stored && seeGroup(store, stored, EVERYONE);
            return roll && { kind, roll };
        }
        case 'request': {
            const request = store.requests.get(id);
            return { kind, tally: request && publicTally(store, request) };
        }
        case 'fight': {
            const fight = store.fights.get(id);
            return { kind, tracker: fight && trackerOf(store, fight, EVERYONE) };
        }
        case 'clock': {
            const clock = store.clocks.get(id);
            return clock?.hidden ? undefined : { kind, clock };
        }
        case 'seatRequest':
            return { kind, state: readSeatRequest(store, id) };
    }
}
