import { waitOfFight, waitOfRequest } from './waits.js';
/** As many as one message holds. */
export const MOST_LISTED = 25;
function* waitsAt({ store, userId }, tableId, isGm) {
    for (const fight of store.fights.atTable(tableId))
        yield waitOfFight(store, fight);
    const requests = store.requests.waitingAt(tableId);
    const lore = store.requests.addressedLoreAt(tableId);
    const seated = requests.length + lore.length > 0 ? store.characters.seated(tableId) : [];
    for (const request of requests)
        yield waitOfRequest(store, request, seated);
    // Who has tried to recall is not for the table to know, and lore is an offer that a GM does not wait on.
    for (const request of lore)
        yield waitOfRequest(store, request, seated.filter(({ ownerId }) => ownerId === userId));
    for (const { characterId, revision, channelId, messageId } of isGm ? store.seatRequests.openAt(tableId) : []) {
        const character = store.characters.get(characterId);
        if (character?.revision === revision)
            yield {
                about: 'a seat to approve',
                late: [{ name: character.name, ownerId: null }],
                tableId,
                channelId,
                messageId,
                dueAt: null,
            };
    }
}
/** At every table of the caller's: first what is theirs to do, and the soonest due first. One more than is listed says that there is more. */
export function waitingList(ctx) {
    const { store, userId } = ctx;
    const runs = store.tables.ofGm(userId).flatMap(({ id, closedAt }) => (closedAt === null ? id : []));
    const plays = store.characters.ownedBy(userId).flatMap(({ tableId }) => tableId ?? []);
    const listed = [];
    for (const tableId of new Set([...plays, ...runs])) {
        const isGm = runs.includes(tableId);
        const isTheirs = ({ late }) => late.some(({ ownerId }) => ownerId === userId || (isGm && ownerId === null));
        const waits = [...waitsAt(ctx, tableId, isGm)].filter((wait) => (isGm ? wait.late.length > 0 : isTheirs(wait)));
        const table = waits.length > 0 ? store.tables.get(tableId) : undefined;
        if (table)
            listed.push(...waits.map((wait) => ({ ...wait, table: table.name, guildId: table.guildId, isTheirs: isTheirs(wait) })));
        if (listed.filter((each) => each.isTheirs).length > MOST_LISTED)
            break;
    }
    const soonest = ({ dueAt }) => dueAt ?? Number.MAX_SAFE_INTEGER;
    return listed
        .sort((a, b) => Number(b.isTheirs) - Number(a.isTheirs) || soonest(a) - soonest(b))
        .slice(0, MOST_LISTED + 1);
}
