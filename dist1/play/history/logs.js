import { discloseAction, discloseAll } from '../disclose.js';
/** Walks a log from its newest row back. Each page is its own query, so other work can run in between. */
export function* paged(size, read) {
    for (let page = read(Number.MAX_SAFE_INTEGER, size); page.length > 0; page = read(page.at(-1)?.id ?? 0, size))
        yield page;
}
/** Each is some milliseconds of reading. */
const [DICE_READ, ENTRIES_READ] = [20_000, 5000];
/** The first rolls of a log, for as long as there are not too many of them or of their dice. */
export function* latestRolls(pages, most) {
    let [rolls, dice] = [0, 0];
    for (const page of pages) {
        yield page.slice(0, most - rolls);
        rolls += page.length;
        for (const { detail } of page)
            for (const pool of detail.rolled.pools)
                dice += Math.max(1, pool.dice.length);
        if (rolls >= most || dice >= DICE_READ)
            return;
    }
}
export function* seenRolls(pages, audience) {
    for (const page of pages)
        yield discloseAll(page, audience);
}
/** These are the play itself, or in the history of rolls, and would crowd out the changes. */
const UNLISTED = ['next', 'switch', 'share', 'contest answer', 'party roll'];
const entriesIn = ({ facts }) => facts.reduce((sum, fact) => sum + ('changes' in fact ? fact.changes.length : 0), 1);
/** A page for each action, since one can touch hundreds of things. It ends once it has read `most` entries, seen or not. */
export function* seenActions(store, pages, audience, most = Infinity) {
    let entries = 0;
    for (const page of pages) {
        for (const action of page) {
            const touches = UNLISTED.includes(action.kind) ? [] : store.touches.factsOf(action.id);
            const seen = discloseAction(action, touches, audience);
            yield seen.facts.length > 0 ? [seen] : [];
            for (const touch of touches)
                entries += entriesIn(touch);
            if (entries >= most)
                return;
        }
    }
}
/** The table's rolls, or one player's. Without a table, the caller's own. */
export function rollLog(ctx, size, playerId) {
    const { store, tableId } = ctx;
    if (tableId === null)
        return paged(size, (...page) => store.rolls.byUser(ctx.userId, null, ...page));
    return paged(size, (...page) => playerId === undefined ? store.rolls.atTable(tableId, ...page) : store.rolls.byUser(playerId, tableId, ...page));
}
/** The table's journal. Without a table, the caller's own. */
export function actionLog({ store, tableId, userId, viewer }, size, mostEntries) {
    const read = (...page) => tableId === null ? store.actions.byUser(userId, null, ...page) : store.actions.atTable(tableId, ...page);
    return seenActions(store, paged(size, read), viewer, mostEntries);
}
/** How far back a list of the latest rolls or changes looks. */
const SEARCHED = 900;
/** The first few that the reader may see, without searching a long log to its end. */
function firstOf(pages, count) {
    const found = [];
    let read = 0;
    for (const page of pages)
        if (found.push(...page) >= count || ++read >= SEARCHED)
            break;
    return found.slice(0, count);
}
export const recentRolls = (ctx, count, playerId) => firstOf(seenRolls(latestRolls(rollLog(ctx, count, playerId), SEARCHED), ctx.viewer), count);
export const recentActions = (ctx, count) => firstOf(actionLog(ctx, count, ENTRIES_READ), count);
