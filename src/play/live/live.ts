import type { Live, Place, Queries, RollRequest, Store } from '../../store/index.ts';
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
  if (row) THINGS[kind].save(store, { ...row, messageId }, row);
}

function openRequestOf({ store }: Journal, { kind, id }: Live): RollRequest | undefined {
  const request = kind === 'request' ? store.requests.get(id) : undefined;
  return request?.closed ? undefined : request;
}

/** A request whose message was deleted must not go on taking rolls. */
export function closeDeleted(journal: Journal, live: Live): void {
  const request = openRequestOf(journal, live);
  if (request) journal.update('request', request, { closed: true });
}

/** Nor must one that was never shown, unless someone has answered it all the same. Says whether it was withdrawn. */
export function withdrawUnshown(journal: Journal, live: Live): boolean {
  const request = openRequestOf(journal, live);
  // A contest opens with its challenger's roll.
  if (!request || journal.store.rolls.inRequest(request.id).length > Number(request.kind === 'contest')) return false;
  journal.update('request', request, { closed: true });
  return true;
}

/** Stops a command until its request's message has been looked for. */
export class MayBeDeleted extends Error {
  constructor(readonly live: Live) {
    super('The message may have been deleted');
  }
}

/** Discord does not tell the bot of deleted messages. `lookedFor` is left out where the bot can't look. */
export function stillShown<Request extends RollRequest>(request: Request, lookedFor?: ReadonlySet<number>): Request {
  if (request.messageId && lookedFor?.has(request.id) === false)
    throw new MayBeDeleted({ kind: 'request', id: request.id });
  return request;
}
