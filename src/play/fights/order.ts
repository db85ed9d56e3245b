import { healthOf } from '../../rules/sheet/counters.ts';
import type { Character, Fight, Queries } from '../../store/index.ts';
import { isNpc } from '../disclose.ts';

// The turn order. Everyone in it sits at the fight's table.

export const isInFight = ({ combatants }: Fight, id: number): boolean =>
  combatants.some(({ characterId }) => characterId === id);

export const fighters = (store: Queries, { combatants }: Fight): Character[] =>
  combatants.flatMap(({ characterId }) => store.characters.get(characterId) ?? []);

/** NPCs that are down lose their turn. Players keep theirs, since dying takes turns too. */
const acts = (each: Character): boolean => !isNpc(each) || healthOf(each.sheet.counters)?.value !== 0;

export function whoseTurn({ turn }: Fight, present: readonly Character[]): Character | undefined {
  return present.find(({ id }) => id === turn) ?? present.find(acts) ?? present[0];
}

/** Where the fight goes once `current` is done. With `leaving`, the turn never comes back to them. */
export function turnAfter(
  fight: Fight,
  present: readonly Character[],
  current: Character,
  leaving = false,
): Pick<Fight, 'round' | 'turn'> {
  const others = leaving ? present.filter((each) => each !== current) : present;
  const later = present.slice(present.indexOf(current) + 1).find(acts);
  const next = later ?? others.find(acts) ?? (leaving ? others[0] : current);
  return { turn: next?.id ?? null, round: fight.round + (later || !next ? 0 : 1) };
}
