export const sidesToRoll = (store, { id, detail }) => detail.sides.filter(({ characterId }) => characterId === undefined || !store.rolls.entryOf(id, characterId));
/** A contest goes on for as long as a side has yet to roll, and all such sides are at the table. */
export function canGoOn(store, contest) {
    const waiting = sidesToRoll(store, contest);
    const isHere = ({ characterId }) => characterId === undefined || store.characters.get(characterId)?.tableId === contest.tableId;
    return waiting.length > 0 && waiting.every(isHere);
}
export function settleContest(journal, contest) {
    const closed = !canGoOn(journal.store, contest);
    if (closed !== contest.closed)
        journal.update('request', contest, { closed });
}
