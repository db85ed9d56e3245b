import type { Change, Roll } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { type Audience, discloseAll, discloseChange, type SeenChange, type SeenRoll } from '../disclose.ts';

export type Pages<T> = Iterable<readonly T[]>;

/** Walks a log from its newest row back. Each page is its own query, so other work can run in between. */
export function* paged<Row extends Readonly<{ id: number }>>(
  size: number,
  read: (beforeId: number, size: number) => Row[],
): Generator<Row[]> {
  for (
    let page = read(Number.MAX_SAFE_INTEGER, size);
    page.length > 0;
    page = page.length < size ? [] : read(page.at(-1)?.id ?? 0, size)
  )
    yield page;
}

export function* seenRolls(pages: Pages<Roll>, audience: Audience): Pages<SeenRoll> {
  for (const page of pages) yield discloseAll(page, audience);
}

export function* seenChanges(pages: Pages<Change>, audience: Audience): Pages<SeenChange> {
  for (const page of pages) yield page.flatMap((change) => discloseChange(change, audience) ?? []);
}

/** The table's rolls, or one player's. Without a table, the caller's own. */
export function rollLog(ctx: Context, size: number, playerId?: string): Pages<Roll> {
  const { store, tableId } = ctx;
  const userId = tableId === null ? ctx.userId : playerId;
  return paged(size, (...page) =>
    userId === undefined ? store.rolls.atTable(tableId ?? 0, ...page) : store.rolls.byUser(userId, tableId, ...page),
  );
}

export function changeLog({ store, tableId, userId }: Context, size: number): Pages<Change> {
  return paged(size, (...page) =>
    tableId === null ? store.changes.byUser(userId, null, ...page) : store.changes.atTable(tableId, ...page),
  );
}

/** The first few that the reader may see, without searching a long log to its end. */
function firstOf<T>(pages: Pages<T>, count: number): T[] {
  const found: T[] = [];
  let read = 0;
  for (const page of pages) if (found.push(...page) >= count || ++read >= 20) break;
  return found.slice(0, count);
}

export const recentRolls = (ctx: Context, count: number, playerId?: string): SeenRoll[] =>
  firstOf(seenRolls(rollLog(ctx, count, playerId), ctx.viewer), count);

export const recentChanges = (ctx: Context, count: number): SeenChange[] =>
  firstOf(seenChanges(changeLog(ctx, count), ctx.viewer), count);
