import type { Job, Queries } from '../../store/index.ts';
import { HOUR, MINUTE } from '../../text/durations.ts';
import { counted } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import type { Things } from '../journal/things.ts';
import { THINGS } from '../journal/things.ts';
import { hasSeat, requireTable } from '../permissions.ts';
import { gmIdsOf } from '../tables/gms.ts';
import type { Wait, Waited } from './waits.ts';
import { lateUsers, waitOf } from './waits.ts';

/** One message about a deadline. `gmIds` are told once it has passed. After an outage, it does both at once. */
export type Reminder = Readonly<{
  guildId: string;
  wait: Wait;
  lateIds: readonly string[];
  gmIds?: readonly string[];
}>;

const KINDS = ['request', 'fight'] as const;

/** The earliest few. */
export const jobsDue = (store: Queries, now: number, count: number): Job[] =>
  KINDS.flatMap((kind) => store.jobs.due(kind, now, count))
    .sort((a, b) => a.dueAt - b.dueAt)
    .slice(0, count);

const waitOfJob = (store: Queries, { kind, subjectId }: Job): Wait | undefined =>
  waitOf(store, { kind: kind as Waited['kind'], id: subjectId });

/** Nothing, if nobody is late by now. */
export function reminderOf(store: Queries, job: Job, now: number): Reminder | undefined {
  const wait = waitOfJob(store, job);
  const table = wait && wait.late.length > 0 && store.tables.get(wait.tableId);
  if (!wait?.dueAt || !table || table.removedAt !== null) return undefined;
  const lateIds = job.dueAt < wait.dueAt ? lateUsers(store, wait) : [];
  return { guildId: table.guildId, wait, lateIds, gmIds: wait.dueAt <= now ? gmIdsOf(store, table.id) : undefined };
}

/** Once its reminder has gone, so that a kill can't lose one. A deadline that has moved meanwhile has a new job already. */
export function strikeOff(store: Queries, job: Job, now: number): void {
  const dueAt = store.jobs.remove(job.id) > 0 && waitOfJob(store, job)?.dueAt;
  // Even for what is settled, since a Void or an undo can unsettle it.
  if (dueAt && dueAt > now) store.jobs.set({ kind: job.kind, subjectId: job.subjectId, dueAt });
}

/** When it was last done is no part of play, so this is not an action. */
export function nudge<Kind extends Waited['kind']>(ctx: Context, kind: Kind, row: Things[Kind]): Reminder {
  requireTable(ctx);
  const { store, now, table, userId } = ctx;
  if (!ctx.isGm && !hasSeat(ctx)) refuse('not-yours', 'Only those at this table can nudge.');
  const wait = waitOf(store, { kind, id: row.id }) as Wait;
  const lateIds = lateUsers(store, wait).filter((id) => id !== userId);
  if (lateIds.length === 0)
    refuse('nothing-to-do', wait.late.length > 0 ? 'This is waiting for you.' : 'This is waiting for nobody.');
  const minutes = Math.ceil(((row.nudgedAt ?? -Infinity) + HOUR - now) / MINUTE);
  if (minutes > 0)
    refuse('limit', `They were nudged less than an hour ago. Try again in ${counted(minutes, 'minute')}.`);
  THINGS[kind].save(ctx.services.store, { ...row, nudgedAt: now }, row);
  return { guildId: table.guildId, wait, lateIds };
}
