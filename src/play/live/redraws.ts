import { isDeepStrictEqual } from 'node:util';
import type { Live, Queries, Redraw, RollRequest } from '../../store/index.ts';
import { discloseHealth, EVERYONE, isNpc } from '../disclose.ts';
import { isInFight } from '../fights/order.ts';
import type { Journal } from '../journal/journal.ts';
import { type Change, rowOf } from '../journal/things.ts';
import { keyOfLive, placeIn } from './live.ts';

// Which live messages show a change. With `readLive`, which says what each one shows, this is all that keeps them true.

/** When a channel leaves its table or comes back, this many closed tallies follow at once, and the rest when pressed. */
export const CLOSED_TALLIES_KEPT = 20;

const all = (kind: Live['kind'], rows: readonly Readonly<{ id: number }>[]): Redraw[] =>
  rows.map(({ id }) => ({ live: { kind, id } }));

function showingRoll(store: Queries, { before, after }: Change<'roll'>): Redraw[] {
  const request = after?.requestId ? store.requests.get(after.requestId) : undefined;
  // Lore never shows who has tried.
  return [
    ...all('roll', before ? [before] : []),
    ...all('request', request && request.kind !== 'lore' ? [request] : []),
  ];
}

function showingCharacter(store: Queries, change: Change<'character'>): Redraw[] {
  const { before, after } = change;
  const character = rowOf(change);
  const asking = before && !isNpc(character) ? store.seatRequests.openFor(character.id) : undefined;
  const redraws = all('seatRequest', asking && asking.revision === before?.revision ? [asking] : []);
  const tableId = before?.tableId ?? after?.tableId ?? null;
  if (tableId === null) return redraws;

  const isRosterSame = before?.name === after?.name && before?.tableId === after?.tableId;
  if (!isRosterSame && !isNpc(character)) {
    const waitsFor = (request: RollRequest<'request' | 'contest'>) =>
      request.kind === 'request' || request.detail.sides.some(({ characterId }) => characterId === character.id);
    redraws.push(...all('request', store.requests.waitingAt(tableId).filter(waitsFor)));
  }
  // An edit that changed nothing would still tell players that something had happened to an NPC.
  if (before && after && !isDeepStrictEqual(discloseHealth(before, EVERYONE), discloseHealth(after, EVERYONE))) {
    redraws.push(
      ...all(
        'fight',
        store.fights.atTable(tableId).filter((fight) => isInFight(fight, character.id)),
      ),
    );
  }
  return redraws;
}

function showing(store: Queries, change: Change): Redraw[] {
  switch (change.thing) {
    case 'request':
    case 'fight':
    case 'seatRequest': {
      const row = change.after ?? change.before;
      return row ? [{ live: { kind: change.thing, id: row.id }, lastPlace: placeIn(row) }] : [];
    }
    case 'roll':
      return showingRoll(store, change);
    case 'character':
      return showingCharacter(store, change);
    case 'table': {
      const { before, after } = change;
      const areRulesSame = (['houseRules', 'homebrew', 'edition'] as const).every(
        (key) => before?.[key] === after?.[key],
      );
      return after && !areRulesSame ? all('seatRequest', store.seatRequests.openAt(after.id)) : [];
    }
    case 'channel': {
      const { id, tableId } = rowOf(change);
      return all('request', store.requests.latestClosedIn(tableId, id, CLOSED_TALLIES_KEPT));
    }
    case 'gm':
    case 'difficulty':
    case 'stash':
    case 'savedRoll':
    case 'ownGame':
      return [];
  }
}

export function redrawsFor({ store, changes }: Journal): Redraw[] {
  // A table is deleted only when the bot has long had no part in its channels.
  if (changes.some(({ thing, after }) => thing === 'table' && !after)) return [];
  const redraws = new Map<string, Redraw>();
  for (const redraw of changes.flatMap((change) => showing(store, change))) {
    if (redraw.lastPlace || !redraws.has(keyOfLive(redraw.live))) redraws.set(keyOfLive(redraw.live), redraw);
  }
  return [...redraws.values()];
}
