import { LIMITS } from '../../text/limits.js';
import { channel, code, grouped, listOf } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
const open = (kind, most, what) => ({
    thing: 'request',
    most,
    what,
    counts: (row) => row.kind === kind && !row.closed,
    held: (store, tableId) => store.requests.openIdsAt[kind](tableId),
    advice: () => `A GM can make room with ${code('Close')} on one of them.`,
});
export const QUOTAS = {
    fights: {
        thing: 'fight',
        most: LIMITS.fights,
        what: 'fights',
        held: (store, tableId) => store.fights.idsAt(tableId),
        advice(store, tableId) {
            const some = store.fights.idsAt(tableId).slice(0, 3);
            const scenes = some.flatMap(({ id }) => store.fights.get(id) ?? []).map(({ channelId }) => channel(channelId));
            return `Make room with ${code('/fight end')} where one is on, such as in ${listOf(scenes, 'or')}.`;
        },
    },
    difficulties: {
        thing: 'difficulty',
        most: LIMITS.difficulties,
        what: 'difficulties',
        held: (store, tableId) => store.difficulties.idsAt(tableId),
        advice: () => `Make room with ${code('/difficulty clear')} where one is set.`,
    },
    clocks: {
        thing: 'clock',
        most: LIMITS.clocks,
        what: 'clocks',
        held: (store, tableId) => store.clocks.atTable(tableId),
        advice: () => `Make room with ${code('/clock remove')}.`,
    },
    request: open('request', LIMITS.openRequests, 'open requests'),
    contest: open('contest', LIMITS.openContests, 'open contests'),
    openLore: open('lore', LIMITS.openLore, 'open lore topics'),
    lore: {
        thing: 'request',
        most: LIMITS.lore,
        what: 'lore topics',
        counts: (row) => row.kind === 'lore',
        held: (store, tableId) => store.requests.loreIdsAt(tableId),
        advice: () => `${code('/lore')} offers to delete the oldest that is closed.`,
    },
    seatRequests: {
        thing: 'seatRequest',
        most: LIMITS.seatRequests,
        what: 'requests for a seat',
        counts: (row) => !row.approved,
        held: (store, tableId) => store.seatRequests.openIdsAt(tableId),
        advice: () => `A GM can make room with ${code('Approve')} on one of them.`,
    },
};
export const limitText = ({ most, what }) => `A table holds ${grouped(most)} ${what} at most`;
/** Refuses unless the table has room for `more` on top of what is stored. */
export function requireRoom(store, quota, tableId, more) {
    if (quota.held(store, tableId).length + more > quota.most)
        refuse('limit', `${limitText(quota)}. ${quota.advice(store, tableId)}`);
}
/** The id of the oldest, if one has to give way to what has just been added. */
export function oldestOver(store, quota, tableId) {
    const held = quota.held(store, tableId);
    return held.length > quota.most ? held[0]?.id : undefined;
}
/** Only growth is refused, so a table that is already past a limit can carry on and come down. */
export function requireRoomFor(store, changes, state) {
    for (const quota of Object.values(QUOTAS)) {
        const growth = new Map();
        const count = (row, by) => {
            if (row && (quota.counts?.(row) ?? true))
                growth.set(row.tableId, (growth.get(row.tableId) ?? 0) + by);
        };
        for (const change of changes) {
            if (change.thing !== quota.thing)
                continue;
            count(change.before, -1);
            count(change.after, 1);
        }
        for (const [tableId, more] of growth)
            if (more > 0)
                requireRoom(store, quota, tableId, state === 'made' ? 0 : more);
    }
}
