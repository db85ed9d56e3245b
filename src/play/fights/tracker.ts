import type { DyingState } from '../../rules/combat/dying.ts';
import { dyingSaveOf, dyingState } from '../../rules/combat/dying.ts';
import type { Rulebook } from '../../rules/game.ts';
import type { Action, Character, Combatant, Fight, Queries, Table } from '../../store/index.ts';
import type { Rollable } from '../characters/rollables.ts';
import { attackOptions } from '../characters/rollables.ts';
import type { Audience, SeenFighter } from '../disclose.ts';
import { discloseFighter, isNpc, maySeeSheet } from '../disclose.ts';
import { rulebookOf } from '../rulebooks.ts';
import { gmIdsOf } from '../tables/gms.ts';
import { combatantIn, fighters, isEnemyIn, isForming, isHiddenIn, isOut, whoseTurn } from './order.ts';
import type { TurnPress } from './turns.ts';
import { latestNext } from './turns.ts';

/** Without `player`, it is the GM's: the NPCs in a row share one card. */
export type TrackedTurn = Readonly<{
  name?: string;
  userIds: readonly string[];
  player?: Readonly<{ attacks: readonly Rollable[]; dying?: DyingState; save?: string }>;
}>;

export type Tracker = TurnPress &
  Readonly<{
    round: number;
    dueAt: number | null;
    needsFoes: boolean;
    foesAreDown: boolean;
    mayGoBack: boolean;
    turn?: TrackedTurn;
    rows: readonly Readonly<{ seen: SeenFighter; hasTurn: boolean; remarks: readonly string[] }>[];
    /** The effects that ran out as the last turn ended. */
    ended: readonly Readonly<{ name: string; effect: string }>[];
  }>;

function turnOf(store: Queries, fight: Fight, current: Character, book: Rulebook, audience: Audience): TrackedTurn {
  const { name, ownerId, sheet } = current;
  if (ownerId === null) {
    const isSeen = !isHiddenIn(fight, current) || maySeeSheet(current, audience);
    return { name: isSeen ? name : undefined, userIds: gmIdsOf(store, fight.tableId) };
  }
  const dying = dyingState(sheet);
  return {
    name,
    userIds: [ownerId],
    player: { attacks: dying ? [] : attackOptions(book, sheet), dying, save: dyingSaveOf(book, sheet) },
  };
}

/** Only an effect with rounds can run out, and those are public. */
function endedBy(store: Queries, next: Action | undefined, seen: readonly Character[]): Tracker['ended'] {
  return (next ? store.touches.factsOf(next.id) : []).flatMap(({ thing, key, facts }) => {
    const bearer = thing === 'character' ? seen.find(({ id }) => String(id) === key) : undefined;
    const changes = facts.flatMap((fact) => (fact.type === 'sheet' ? fact.changes : []));
    return changes.flatMap(({ from, to }) => (bearer && from && !to ? { name: bearer.name, effect: from.name } : []));
  });
}

export function trackerOf(store: Queries, fight: Fight, audience: Audience): Tracker {
  const book = rulebookOf({ store, table: store.tables.get(fight.tableId) as Table });
  const present = fighters(store, fight);
  const current = whoseTurn(fight, present);
  const seen = present.filter((each) => !isHiddenIn(fight, each) || maySeeSheet(each, audience));
  const foes = seen.filter((each) => isEnemyIn(fight, each));
  const next = latestNext(store, fight);
  const rows = seen.map((each) => {
    const { ally, hidden, surprised, from = 1 } = combatantIn(fight, each.id) as Combatant;
    const waits = from > fight.round && (surprised ? 'surprised' : 'acts next round');
    return {
      seen: discloseFighter(each, book, audience),
      hasTurn: each === current,
      remarks: [ally && 'ally', hidden && 'hidden', waits].filter((remark) => typeof remark === 'string'),
    };
  });
  return {
    fightId: fight.id,
    step: fight.step,
    round: fight.round,
    dueAt: fight.dueAt,
    needsFoes: isForming(fight) && !seen.some(isNpc),
    foesAreDown: foes.length > 0 && foes.every(isOut),
    mayGoBack: next !== undefined,
    turn: current && turnOf(store, fight, current, book, audience),
    rows,
    ended: endedBy(store, next, seen),
  };
}
