import type { Fight, Listing, Queries, RollRequest } from '../../store/index.ts';
import { isHiddenIn, whoseTurnBy } from '../fights/order.ts';
import { waitingFor } from '../requests/tally.ts';
import { gmIdsOf } from '../tables/gms.ts';
import { yetToRoll } from './terms.ts';

/** A request or a turn, and who has yet to answer it. `ownerId` is null for what is the GM's to do. */
export type Wait = Readonly<{
  /** What is asked, in words that the whole table may know. */
  about: string;
  late: readonly Readonly<{ name: string; ownerId: string | null }>[];
  tableId: number;
  channelId: string;
  messageId: string | null;
  dueAt: number | null;
}>;

export type Waited = Readonly<{ kind: 'request' | 'fight'; id: number }>;

export function waitOfRequest(store: Queries, request: RollRequest, seated?: readonly Listing[]): Wait {
  const { kind, label, detail, tableId, channelId, messageId, dueAt, closed } = request;
  const about =
    kind === 'lore' ? `lore on ${detail.topic}` : `${kind === 'contest' ? 'a contest of' : 'a roll of'} ${label}`;
  const wait = { about, tableId, channelId, messageId, dueAt };
  if (closed) return { ...wait, late: [] };
  if (kind === 'contest') return { ...wait, late: waitingFor(store, request, store.rolls.everInRequest(request.id)) };
  const party = seated ?? store.characters.seated(tableId);
  return { ...wait, late: yetToRoll(request, party, store.rolls.answersTo(request.id)) };
}

export function waitOfFight(store: Queries, fight: Fight): Wait {
  const { round, tableId, channelId, messageId, dueAt } = fight;
  const current = whoseTurnBy(fight, store.characters.get);
  const late = current
    ? [{ name: isHiddenIn(fight, current) ? 'the GM' : current.name, ownerId: current.ownerId }]
    : [];
  return { about: `a turn in round ${round}`, late, tableId, channelId, messageId, dueAt };
}

export function waitOf(store: Queries, { kind, id }: Waited): Wait | undefined {
  const [request, fight] = kind === 'request' ? [store.requests.get(id)] : [undefined, store.fights.get(id)];
  return request ? waitOfRequest(store, request) : fight && waitOfFight(store, fight);
}

export const lateUsers = (store: Queries, { late, tableId }: Wait): string[] => [
  ...new Set(late.flatMap(({ ownerId }) => ownerId ?? gmIdsOf(store, tableId))),
];
