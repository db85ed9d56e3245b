import { isDeepStrictEqual } from 'node:util';
import type { Fight, Live, Queries, Redraw, RollRequest, Table } from '../../store/index.ts';
import { discloseFighter, EVERYONE, isNpc } from '../disclose.ts';
import { fighters, isForming, isHiddenIn, isInFight, isOut, whoseTurn } from '../fights/order.ts';
import type { Journal } from '../journal/journal.ts';
import { type Change, rowOf } from '../journal/things.ts';
import { isAskedBy } from '../post/terms.ts';
import { rulebookOf } from '../rulebooks.ts';
import { keyOfLive, placeIn } from './live.ts';

// Which live messages show a change. With `readLive`, which says what each one shows, this is all that keeps them true.

/** When a channel leaves its table or comes back, this many closed tallies follow at once, and the rest when pressed. */
export const CLOSED_TALLIES_KEPT = 20;

/** A table's fights whose cards are not yet known to have changed. */
type FightsAt = (tableId: number) => readonly Fight[];

const all = (kind: Live['kind'], rows: readonly Readonly<{ id: number }>[]): Redraw[] =>
  rows.map(({ id }) => ({ live: { kind, id } }));

function showingRoll(store: Queries, { before, after }: Change<'roll'>): Redraw[] {
  const request = after?.requestId ? store.requests.get(after.requestId) : undefined;
  // Lore never shows who has tried.
  return [
    ...all('roll', before ? [{ id: before.detail.leaderId ?? before.id }] : []),
    ...all('request', request && request.kind !== 'lore' ? [request] : []),
  ];
}

function showingCharacter(store: Queries, change: Change<'character'>, fightsAt: FightsAt): Redraw[] {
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
    const addressed = store.requests.addressedLoreAt(tableId).filter((lore) => isAskedBy(lore, character));
    redraws.push(...all('request', [...store.requests.waitingAt(tableId).filter(waitsFor), ...addressed]));
  }
  const fights = before && after ? fightsAt(tableId).filter((fight) => isInFight(fight, character.id)) : [];
  return [
    ...redraws,
    ...all(
      'fight',
      fights.filter((fight) => changesCard(store, fight, change)),
    ),
  ];
}

/** An edit that changed nothing would still tell players that something had happened to an NPC. */
function changesCard(store: Queries, fight: Fight, { before, after }: Change<'character'>): boolean {
  if (!before || !after) return false;
  if (!isNpc(after)) return before.sheet !== after.sheet || before.name !== after.name;
  if (isHiddenIn(fight, after)) return fight.turn === null && isOut(before) !== isOut(after);
  const book = rulebookOf({ store, table: store.tables.get(fight.tableId) as Table });
  return !isDeepStrictEqual(discloseFighter(before, book, EVERYONE), discloseFighter(after, book, EVERYONE));
}

/** Nor may the coming or going of someone hidden be seen, unless that changes whose turn it is. */
function isSeenChange(store: Queries, { before, after }: Change<'fight'>): boolean {
  if (!before || !after || before.step !== after.step) return true;
  const seen = (fight: Fight) => fight.combatants.filter(({ hidden }) => !hidden);
  if (!isDeepStrictEqual(seen(before), seen(after))) return true;
  const [was, is] = [before, after].map((fight) =>
    fight.turn === null ? whoseTurn(fight, fighters(store, fight))?.id : fight.turn,
  );
  return was !== is || (isForming(before) && !isForming(after));
}

function showing(store: Queries, change: Change, fightsAt: FightsAt): Redraw[] {
  switch (change.thing) {
    case 'request':
    case 'fight':
    case 'clock':
    case 'seatRequest': {
      if (change.thing === 'fight' && !isSeenChange(store, change)) return [];
      const row = change.after ?? change.before;
      const lastPlace = row ? placeIn(row) : undefined;
      // What is new has no message yet, and an import adds thousands.
      return row && (change.before || lastPlace) ? [{ live: { kind: change.thing, id: row.id }, lastPlace }] : [];
    }
    case 'roll':
      return showingRoll(store, change);
    case 'character':
      return showingCharacter(store, change, fightsAt);
    case 'table': {
      const { before, after } = change;
      const areRulesSame = (['houseRules', 'homebrew', 'edition'] as const).every(
        (key) => before?.[key] === after?.[key],
      );
      if (!after || areRulesSame) return [];
      return [...all('seatRequest', store.seatRequests.openAt(after.id)), ...all('fight', fightsAt(after.id))];
    }
    case 'channel': {
      const { id, tableId } = rowOf(change);
      return all('request', store.requests.latestClosedIn(tableId, id, CLOSED_TALLIES_KEPT));
    }
    // An NPC's turn names the GMs.
    case 'gm':
      return all('fight', fightsAt(rowOf(change).tableId));
    case 'difficulty':
    case 'stash':
    case 'savedRoll':
    case 'prepared':
    case 'ownGame':
      return [];
  }
}

export function redrawsFor({ store, changes }: Journal): Redraw[] {
  // A table is deleted only when the bot has long had no part in its channels.
  if (changes.some(({ thing, after }) => thing === 'table' && !after)) return [];
  const redraws = new Map<string, Redraw>();
  // Read once, since one blow can change 60 characters.
  const fights = new Map<number, Fight[]>();
  function fightsAt(tableId: number): Fight[] {
    const known = fights.get(tableId) ?? store.fights.atTable(tableId);
    fights.set(tableId, known);
    return known.filter(({ id }) => !redraws.has(keyOfLive({ kind: 'fight', id })));
  }
  for (const change of changes) {
    for (const redraw of showing(store, change, fightsAt))
      if (redraw.lastPlace || !redraws.has(keyOfLive(redraw.live))) redraws.set(keyOfLive(redraw.live), redraw);
  }
  return [...redraws.values()];
}
