import { dyingState } from '../../rules/combat/dying.ts';
import type { Character, Combatant, Fight, Listing, Queries } from '../../store/index.ts';
import { isNpc } from '../disclose.ts';

// The turn order. Everyone in it sits at the fight's table.

export const combatantIn = ({ combatants }: Fight, id: number): Combatant | undefined =>
  combatants.find(({ characterId }) => characterId === id);

export const isInFight = (fight: Fight, id: number): boolean => combatantIn(fight, id) !== undefined;

export const isHiddenIn = (fight: Fight, { id }: Pick<Listing, 'id'>): boolean =>
  combatantIn(fight, id)?.hidden === true;

export const isEnemyIn = (fight: Fight, each: Listing): boolean => isNpc(each) && !combatantIn(fight, each.id)?.ally;

export const fighters = (store: Queries, { combatants }: Fight): Character[] =>
  store.characters.some(combatants.map(({ characterId }) => characterId));

/** A copy is in no fight but its own. */
export function fightsOf(
  store: Queries,
  { id, tableId, fightId }: Pick<Listing, 'id' | 'tableId' | 'fightId'>,
): Fight[] {
  if (tableId === null) return [];
  const fights = fightId === null ? store.fights.atTable(tableId) : [store.fights.get(fightId) ?? []].flat();
  return fights.filter((fight) => isInFight(fight, id));
}

/** Until the first Next or the first attack, whoever joins takes their place at once. */
export const isForming = ({ turn, attacks }: Fight): boolean => turn === null && attacks === 0;

/** An NPC that is down has no more turns. A player's character keeps them, since dying takes turns too. */
export function isOut(each: Character): boolean {
  const state = dyingState(each.sheet);
  return isNpc(each) ? state !== undefined : state === 'stable' || state === 'dead';
}

const actsIn = (fight: Fight, round: number) => (each: Character) =>
  !isOut(each) && (combatantIn(fight, each.id)?.from ?? 1) <= round;

/** Asks for as few as it can, since each may be a sheet to read. */
export function whoseTurnBy(fight: Fight, get: (id: number) => Character | undefined): Character | undefined {
  const named = fight.turn === null ? undefined : get(fight.turn);
  if (named) return named;
  let first: Character | undefined;
  for (const { characterId } of fight.combatants) {
    const each = get(characterId);
    if (each && actsIn(fight, fight.round)(each)) return each;
    first ??= each;
  }
  return first;
}

export const whoseTurn = (fight: Fight, present: readonly Character[]): Character | undefined =>
  whoseTurnBy(fight, (id) => present.find((each) => each.id === id));

/** Where the fight goes once `current` is done. With `leaving`, the turn never comes back to them. */
export function turnAfter(
  fight: Fight,
  present: readonly Character[],
  current: Character,
  leaving = false,
): Pick<Fight, 'round' | 'turn'> {
  const others = leaving ? present.filter((each) => each !== current) : present;
  const later = present.slice(present.indexOf(current) + 1).find(actsIn(fight, fight.round));
  const next = later ?? others.find(actsIn(fight, fight.round + 1)) ?? (leaving ? others[0] : current);
  return { turn: next?.id ?? null, round: fight.round + (later || !next ? 0 : 1) };
}

/** A copy's name without its number. */
export const originalName = ({ fightId, name }: Listing): string =>
  fightId === null ? name : name.replace(/ \d+$/, '');
