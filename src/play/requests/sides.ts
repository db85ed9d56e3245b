import type { ContestSide, Queries, RollRequest } from '../../store/index.ts';
import type { Journal } from '../journal/journal.ts';

export type Contest = RollRequest<'contest'>;

export const sidesToRoll = (store: Queries, { id, detail }: Contest): ContestSide[] =>
  detail.sides.filter(({ characterId }) => characterId === undefined || !store.rolls.entryOf(id, characterId));

/** A contest goes on for as long as a side has yet to roll, and all such sides are at the table. */
export function canGoOn(store: Queries, contest: Contest): boolean {
  const waiting = sidesToRoll(store, contest);
  const isHere = ({ characterId }: ContestSide) =>
    characterId === undefined || store.characters.get(characterId)?.tableId === contest.tableId;
  return waiting.length > 0 && waiting.every(isHere);
}

export function settleContest(journal: Journal, contest: Contest): void {
  const closed = !canGoOn(journal.store, contest);
  if (closed !== contest.closed) journal.update('request', contest, { closed });
}
