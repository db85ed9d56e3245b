import type { EntryChange } from '../../rules/sheet/changes.ts';
import type { Clock, Live, Queries, RollRequest, SeatRequest } from '../../store/index.ts';
import { type SheetSummary, summariseSheet } from '../characters/summary.ts';
import { EVERYONE, type SeenRoll } from '../disclose.ts';
import type { Tracker } from '../fights/tracker.ts';
import { trackerOf } from '../fights/tracker.ts';
import { type Tally, tallyOf } from '../requests/tally.ts';
import { seeGroup } from '../rolls/groups.ts';
import { rulebookOf } from '../rulebooks.ts';
import { changesWhileAway } from '../tables/seats.ts';

/** A request for a seat that a GM can still approve. */
export type SeatQuestion = Pick<SeatRequest, 'characterId' | 'revision' | 'tableId'> &
  Readonly<{ seatRequestId: number; ownerId: string | null; sheet: SheetSummary; changes: readonly EntryChange[] }>;

/** What a live message shows, as everyone may know it. */
export type LiveState = Readonly<
  | { kind: 'roll'; roll: SeenRoll }
  | { kind: 'request'; tally?: Tally }
  | { kind: 'fight'; tracker?: Tracker }
  | { kind: 'clock'; clock?: Clock }
  | { kind: 'seatRequest'; state: SeatQuestion | 'approved' | 'lapsed' }
>;

function readSeatRequest(store: Queries, id: number): SeatQuestion | 'approved' | 'lapsed' {
  const request = store.seatRequests.get(id);
  if (request?.approved) return 'approved';
  const character = request && store.characters.get(request.characterId);
  const table = request && store.tables.get(request.tableId);
  if (!character || !table || character.revision !== request.revision) return 'lapsed';
  return {
    seatRequestId: id,
    characterId: character.id,
    revision: character.revision,
    tableId: table.id,
    ownerId: character.ownerId,
    sheet: summariseSheet({ bookFor: () => rulebookOf({ store, table }) }, character),
    changes: changesWhileAway(store, table, character),
  };
}

/** Once closed, a tally no longer follows the party, so it names only those who rolled. */
function publicTally(store: Queries, request: RollRequest): Tally {
  const tally = tallyOf(store, request, EVERYONE);
  if (!request.closed) return tally;
  const waiting =
    request.kind === 'contest'
      ? tally.waiting.map(({ label }) => ({ name: 'The other side', ownerId: null, label }))
      : [];
  return { ...tally, waiting };
}

/** Nothing, for a roll that is not the table's to see. */
export function readLive(store: Queries, { kind, id }: Live): LiveState | undefined {
  switch (kind) {
    case 'roll': {
      const stored = store.rolls.get(id);
      const roll = stored && seeGroup(store, stored, EVERYONE);
      return roll && { kind, roll };
    }
    case 'request': {
      const request = store.requests.get(id);
      return { kind, tally: request && publicTally(store, request) };
    }
    case 'fight': {
      const fight = store.fights.get(id);
      return { kind, tracker: fight && trackerOf(store, fight, EVERYONE) };
    }
    case 'clock': {
      const clock = store.clocks.get(id);
      return clock?.hidden ? undefined : { kind, clock };
    }
    case 'seatRequest':
      return { kind, state: readSeatRequest(store, id) };
  }
}
