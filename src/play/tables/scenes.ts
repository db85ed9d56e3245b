import { withoutTimedEffects } from '../../rules/combat/effects.ts';
import type { Fight, Queries } from '../../store/index.ts';
import type { Journal } from '../journal/journal.ts';
import { removeCharacter } from './door.ts';

export function endTimedEffects(journal: Journal, characterId: number): void {
  const character = journal.store.characters.get(characterId);
  const sheet = character && withoutTimedEffects(character.sheet);
  if (character && sheet !== character.sheet) journal.update('character', character, { sheet });
}

export function removeFight(journal: Journal, fight: Fight): void {
  const copies = journal.store.characters.copiesIn(fight.id);
  journal.remove('fight', fight);
  const isCopy = (id: number) => copies.some((copy) => copy.id === id);
  for (const { characterId } of fight.combatants) if (!isCopy(characterId)) endTimedEffects(journal, characterId);
  for (const copy of copies) removeCharacter(journal, copy);
}

/** Ends all that is going on in a thread, or in a channel and its threads, and takes the channel off its table. */
export function leaveChannel(journal: Journal, channelId: string): void {
  const { store } = journal;
  for (const request of store.requests.openWithin(channelId)) journal.update('request', request, { closed: true });
  for (const fight of store.fights.within(channelId)) removeFight(journal, fight);
  for (const difficulty of store.difficulties.within(channelId)) journal.remove('difficulty', difficulty);
  for (const request of store.seatRequests.openWithin(channelId)) journal.remove('seatRequest', request);
  const link = store.channels.get(channelId);
  if (link) journal.remove('channel', link);
  store.pending.lapseQuestions(channelId);
}

/** Whether a scene's channel is still part of its table. */
export const isLinked = (store: Queries, { homeId, tableId }: Readonly<{ homeId: string; tableId: number }>): boolean =>
  store.channels.get(homeId)?.tableId === tableId;
