import { DAY } from '../../text/durations.js';
import { leaveSeat, removeCharacter } from './door.js';
import { removeFight } from './scenes.js';
/** How long a closed table, or one in a server that removed the bot, is kept. */
export const KEPT_DAYS = 30;
/** How long a table is kept unused, in a server that has the commands without the bot. Such a server leaves unannounced. */
export const UNUSED_DAYS = 365;
const KEPT = KEPT_DAYS * DAY;
const UNUSED = UNUSED_DAYS * DAY;
/** Nothing cancels this: the job looks at the table when it falls due. */
export function scheduleDeletion({ store, now }, table) {
    store.jobs.add({ kind: 'delete table', subjectId: table.id, dueAt: now + KEPT });
}
export function noteBotRemoved(journal, guildId) {
    for (const table of journal.store.tables.withBot(guildId)) {
        scheduleDeletion(journal, journal.update('table', table, { removedAt: journal.now }));
    }
}
export function noteBotPresent(journal, guildId) {
    for (const table of journal.store.tables.withoutBot(guildId))
        journal.update('table', table, { removedAt: null, usedAt: null });
}
/** A command from a server shows that it has not removed the bot. That is no part of play, so it is not an action. */
export function noteUseWithoutBot(store, guildId, now) {
    for (const table of store.tables.notUsedSince(guildId, now - DAY)) {
        store.tables.save({ ...table, removedAt: null, usedAt: now });
        if (table.usedAt === null)
            store.jobs.add({ kind: 'delete table', subjectId: table.id, dueAt: now + UNUSED });
    }
}
function hasExpired({ closedAt, removedAt, usedAt }, now) {
    return ([closedAt, removedAt].some((at) => at !== null && at + KEPT <= now) || (usedAt !== null && usedAt + UNUSED <= now));
}
/** Does one slice of the work, and says whether it is finished. Players' characters only lose their seats. */
export function deleteExpiredTable(journal, tableId) {
    const { store, now } = journal;
    const table = store.tables.get(tableId);
    if (!table || !hasExpired(table, now)) {
        if (table?.usedAt)
            store.jobs.add({ kind: 'delete table', subjectId: tableId, dueAt: table.usedAt + UNUSED });
        return true;
    }
    if (store.tables.removeSomeHistory(tableId) > 0)
        return false;
    for (const fight of store.fights.atTable(tableId))
        removeFight(journal, fight);
    for (const character of store.characters.party(tableId))
        leaveSeat(journal, character);
    for (const { id } of store.characters.npcs(tableId)) {
        const npc = store.characters.get(id);
        if (npc)
            removeCharacter(journal, npc);
    }
    // That much goes with the table's journal. Its deletion is an action at no table.
    journal.close();
    journal.describe('upkeep');
    journal.remove('table', table);
    return true;
}
