import { healthOf } from '../../rules/sheet/counters.ts';
import type { Character, Fight, Store } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { type Audience, discloseHealth, isNpc, type SeenHealth } from '../disclose.ts';
import { stillHere } from '../permissions.ts';

/** Those in the turn order who are still at the table. */
export function fighters(store: Store, fight: Fight): Character[] {
  return fight.combatants
    .flatMap(({ characterId }) => store.characters.get(characterId) ?? [])
    .filter(({ tableId }) => tableId === fight.tableId);
}

/** If whoever had the turn has gone, it falls to the next in the order. */
export function whoseTurn(fight: Fight, present: readonly Character[]): Character | undefined {
  const from = fight.combatants.findIndex(({ characterId }) => characterId === fight.turn);
  const later = fight.combatants.slice(Math.max(0, from)).map(({ characterId }) => characterId);
  return present.find(({ id }) => later.includes(id)) ?? present[0];
}

export type Tracker = Pick<Fight, 'id' | 'round' | 'step'> &
  Readonly<{ rows: readonly Readonly<{ seen: SeenHealth; ownerId: string | null; hasTurn: boolean }>[] }>;

export function trackerOf(store: Store, fight: Fight, audience: Audience): Tracker {
  const present = fighters(store, fight);
  const current = whoseTurn(fight, present);
  const rows = present.map((each) => ({
    seen: discloseHealth(each, audience),
    ownerId: each.ownerId,
    hasTurn: each === current,
  }));
  return { id: fight.id, round: fight.round, step: fight.step, rows };
}

/** NPCs that are down lose their turn. Players keep theirs, since dying takes turns too. */
export function advanced(fight: Fight, present: readonly Character[]): Fight {
  const acts = (each: Character): boolean => !isNpc(each) || healthOf(each.sheet.counters)?.value !== 0;
  const current = whoseTurn(fight, present);
  const later = present.slice(current ? present.indexOf(current) + 1 : 0).find(acts);
  const next = later ?? present.find(acts) ?? current;
  return { ...fight, turn: next?.id ?? null, round: fight.round + (later ? 0 : 1), step: fight.step + 1 };
}

export function nextTurn(ctx: Context, fightId: number, step: number): void {
  const fight = stillHere(ctx, ctx.store.fights.get(fightId), 'fight');
  const present = fighters(ctx.store, fight);
  const current =
    whoseTurn(fight, present) ??
    refuse('nothing-to-do', `Nobody is in this fight yet. A GM adds them with ${code('/fight add')}.`);
  if (fight.step !== step) {
    refuse(
      'stale',
      `That turn has already ended, and it is now the turn of ${current.name}. ${code('/fight show')} posts the order again.`,
    );
  }
  if (current.ownerId !== ctx.userId && !ctx.isGm) {
    refuse(
      'not-yours',
      `It is the turn of ${current.name}. Only ${isNpc(current) ? 'a GM' : 'their player or a GM'} can end it.`,
    );
  }
  ctx.store.fights.save(advanced(fight, present));
}
