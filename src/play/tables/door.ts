import type { Character, Fight, Queries } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { fighters, fightsOf, turnAfter } from '../fights/order.ts';
import type { Journal } from '../journal/journal.ts';
import { settleContest } from '../requests/sides.ts';

// A character enters and leaves a table only through here, whatever the cause. Who may do it is the caller's to check.

export function takeSeat(journal: Journal, character: Character, tableId: number): Character {
  if (character.ownerId !== null) requireRoom(journal.store, tableId, character.ownerId);
  const edition = journal.store.tables.get(tableId)?.edition ?? null;
  return journal.update('character', leaveSeat(journal, character), { tableId, edition });
}

/** The sheet is noted, so that what changes while it is away can be told on its return. */
export function leaveSeat(journal: Journal, character: Character): Character {
  if (character.tableId === null) return character;
  journal.store.departures.set(character.id, character.tableId, character.sheet);
  return withdraw(journal, character, () => journal.update('character', character, { tableId: null }));
}

export function removeCharacter(journal: Journal, character: Character): void {
  dropSeatRequest(journal, character);
  withdraw(journal, character, () => journal.remove('character', character));
}

export function dropSeatRequest(journal: Journal, { id }: Character): void {
  const request = journal.store.seatRequests.openFor(id);
  if (request) journal.remove('seatRequest', request);
}

/** Takes a character out of one fight, and passes the turn on if it was theirs. */
export function leaveFight(journal: Journal, fight: Fight, present: readonly Character[], id: number): void {
  const leaver = present.find((each) => each.id === id);
  journal.update('fight', fight, {
    ...(leaver && fight.turn === id && turnAfter(fight, present, leaver, true)),
    combatants: fight.combatants.filter(({ characterId }) => characterId !== id),
  });
}

/** Nothing at the table goes on waiting for a character that has gone. */
function withdraw<T>(journal: Journal, { id, tableId, fightId }: Character, go: () => T): T {
  if (tableId === null) return go();
  const { store } = journal;
  const fights = fightsOf(store, { id, tableId, fightId });
  // The others' sheets matter only where the turn has to pass on.
  const orders = fights.map((fight) => [fight, fight.turn === id ? fighters(store, fight) : []] as const);
  const gone = go();
  for (const [fight, present] of orders) leaveFight(journal, fight, present, id);
  for (const contest of store.requests.contestsOf(tableId, id)) settleContest(journal, contest);
  return gone;
}

function requireRoom(store: Queries, tableId: number, ownerId: string): void {
  const seated = store.characters.seated(tableId);
  const players = new Set([ownerId, ...seated.map((each) => each.ownerId)]);
  if (players.size > LIMITS.players || seated.length >= LIMITS.seats) {
    refuse(
      'limit',
      `A table seats ${LIMITS.players} players and ${LIMITS.seats} characters at most. A GM can make room with ${code('/table unseat')}.`,
    );
  }
}
