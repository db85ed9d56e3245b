import type { Live, Place, Queries, Store } from '../../store/index.ts';
import type { Journal } from '../journal/journal.ts';
import { THINGS } from '../journal/things.ts';

export type { Live, Place };

export const keyOfLive = ({ kind, id }: Live): string => `${kind} ${id}`;

/** Discord's ids grow with time. */
export const isNewer = (a: Place, b: Place): boolean => BigInt(a.messageId) > BigInt(b.messageId);

export const placeIn = (
  row: Readonly<{ channelId: string; messageId: string | null }> | undefined,
): Place | undefined => (row?.messageId ? { channelId: row.channelId, messageId: row.messageId } : undefined);

export function placeOf(store: Queries, { kind, id }: Live): Place | undefined {
  return placeIn(kind === 'roll' ? store.rolls.messageOf(id) : THINGS[kind].get(store, String(id)));
}

/** Where a thing is shown is no part of the thing, so this is not an action. */
export function setPlace(store: Store, { kind, id }: Live, place: Place | undefined): void {
  if (kind !== 'roll') setMessageId(store, kind, id, place?.messageId ?? null);
  else if (place) store.rolls.setMessage(id, place.channelId, place.messageId);
  else store.rolls.clearMessage(id);
}

function setMessageId<Kind extends Exclude<Live['kind'], 'roll'>>(
  store: Store,
  kind: Kind,
  id: number,
  messageId: string | null,
): void {
  const row = THINGS[kind].get(store, String(id));
  if (row) THINGS[kind].save(store, { ...row, messageId });
}

/** A request that nobody can see must not go on taking rolls. */
export function closeUnseen(journal: Journal, { kind, id }: Live): void {
  const request = kind === 'request' ? journal.store.requests.get(id) : undefined;
  if (request && !request.closed) journal.update('request', request, { closed: true });
}
