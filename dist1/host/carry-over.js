import { eraseSome } from '../play/history/erasure.js';
import { Journal, THE_BOT } from '../play/journal/journal.js';
import { THINGS } from '../play/journal/things.js';
import { removeCharacter } from '../play/tables/door.js';
import { inspect } from '../store/database.js';
import { carryOverIds, deletedSince, emptyOutbox, erasuresSince, rememberErasure, } from '../store/restoring.js';
import { createStore } from '../store/store.js';
/** Applies to a restored copy what must outlast a restore. Says whether all of that could be read from `newerPath`. */
export function carryOver(newerPath, restored) {
    let isComplete = true;
    /** Each part is read by itself, since a damaged database may still have some of them. */
    function read(part) {
        try {
            return inspect(newerPath, (newer) => part(newer, restored));
        }
        catch {
            isComplete = false;
            return undefined;
        }
    }
    const store = createStore(restored);
    restored.transaction(() => {
        read(carryOverIds);
        for (const deleted of read(deletedSince) ?? [])
            deleteAgain(store, deleted);
        for (const record of read(erasuresSince) ?? []) {
            if (record.userId)
                store.erasures.begin(record.userId, record.at);
            else
                rememberErasure(restored, record);
        }
        // Any that the backup caught half done are finished too.
        for (let erasure = store.erasures.unfinished(); erasure; erasure = store.erasures.unfinished()) {
            eraseSome(new Journal(store, THE_BOT, Date.now()), erasure);
        }
        emptyOutbox(restored);
    })();
    return isComplete;
}
/** Through the journal, which then says so to the next restore. */
function deleteAgain(store, { thing, id }) {
    const journal = new Journal(store, THE_BOT, Date.now());
    journal.describe('deletion');
    const character = thing === 'character' && store.characters.get(id);
    if (character)
        removeCharacter(journal, character);
    const other = thing !== 'character' && THINGS[thing].get(store, String(id));
    if (other)
        journal.remove(thing, other);
    journal.close();
}
