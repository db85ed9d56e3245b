import { withoutTimedEffects } from '../../rules/combat/effects.js';
import { removeCharacter } from './door.js';
export function endTimedEffects(journal, characterId) {
    const character = journal.store.characters.get(characterId);
    const sheet = character && withoutTimedEffects(character.sheet);
    if (character && sheet !== character.sheet)
        journal.update('character', character, { sheet });
}
export function removeFight(journal, fight) {
    const copies = journal.store.characters.copiesIn(fight.id);
    journal.remove('fight', fight);
    const isCopy = (id) => copies.some((copy) => copy.id === id);
    for (const { characterId } of fight.combatants)
        if (!isCopy(characterId))
            endTimedEffects(journal, characterId);
    for (const copy of copies)
        removeCharacter(journal, copy);
}
/** Ends all that is going on in a thread, or in a channel and its threads, and takes the channel off its table. */
export function leaveChannel(journal, channelId) {
    const { store } = journal;
    for (const request of store.requests.openWithin(channelId))
        journal.update('request', request, { closed: true });
    for (const fight of store.fights.within(channelId))
        removeFight(journal, fight);
    for (const difficulty of store.difficulties.within(channelId))
        journal.remove('difficulty', difficulty);
    for (const request of store.seatRequests.openWithin(channelId))
        journal.remove('seatRequest', request);
    const link = store.channels.get(channelId);
    if (link)
        journal.remove('channel', link);
    store.pending.lapseQuestions(channelId);
}
/** Whether a scene's channel is still part of its table. */
export const isLinked = (store, { homeId, tableId }) => store.channels.get(homeId)?.tableId === tableId;
