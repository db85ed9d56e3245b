import type { Queries, Store } from '../store/index.ts';
import type { Context } from './context.ts';
import { EVERYONE } from './disclose.ts';
import { type Tracker, trackerOf } from './fights/turns.ts';
import { type Tally, tallyOf } from './requests/tally.ts';

/** A public message that is kept up to date: a request's tally, or a fight's turn order. */
export type Board = Readonly<{ kind: 'request' | 'fight'; id: number }>;

export const requestBoard = (id: number): Board => ({ kind: 'request', id });
export const fightBoard = (id: number): Board => ({ kind: 'fight', id });

export type BoardState = Readonly<{ channelId: string; messageId: string | null }> &
  ({ tally: Tally } | { tracker: Tracker });

export function readBoard(store: Queries, { kind, id }: Board): BoardState | undefined {
  if (kind === 'fight') {
    const fight = store.fights.get(id);
    return (
      fight && { channelId: fight.channelId, messageId: fight.messageId, tracker: trackerOf(store, fight, EVERYONE) }
    );
  }
  const request = store.requests.get(id);
  return (
    request && { channelId: request.channelId, messageId: request.messageId, tally: tallyOf(store, request, EVERYONE) }
  );
}

/** Records which message shows a board. With null it has none, and a request that nobody can see is closed. */
export function placeBoard(store: Store, { kind, id }: Board, messageId: string | null): void {
  const fight = kind === 'fight' ? store.fights.get(id) : undefined;
  const request = kind === 'request' ? store.requests.get(id) : undefined;
  if (fight && fight.messageId !== messageId) store.fights.save({ ...fight, messageId });
  if (request && (messageId === null || request.messageId !== messageId)) {
    store.requests.save({ ...request, messageId, closed: request.closed || messageId === null });
  }
}

export function openTallies({ store, tableId }: Context): Board[] {
  return tableId === null ? [] : store.requests.waitingAt(tableId).map(({ id }) => requestBoard(id));
}
