import { HOUR, MINUTE } from '../../text/durations.js';
import { counted } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { THINGS } from '../journal/things.js';
import { hasSeat, requireTable } from '../permissions.js';
import { gmIdsOf } from '../tables/gms.js';
import { lateUsers, waitOf } from './waits.js';
const KINDS = ['request', 'fight'];
export const hasRemindersDue = (store, now) => KINDS.some((kind) => store.jobs.due(kind, now, 1).length > 0);
/** Takes a few off the table of jobs before they are sent, so that nothing can send one twice. */
export function claimReminders(store, now, count) {
    const jobs = KINDS.flatMap((kind) => store.jobs.due(kind, now, count))
        .sort((a, b) => a.dueAt - b.dueAt)
        .slice(0, count);
    return jobs.flatMap((job) => {
        store.jobs.remove(job.id);
        const wait = waitOfJob(store, job);
        if (!wait?.dueAt)
            return [];
        const isOverdue = wait.dueAt <= now;
        // Even for what is settled, since a Void or an undo can unsettle it.
        if (!isOverdue)
            store.jobs.set({ kind: job.kind, subjectId: job.subjectId, dueAt: wait.dueAt });
        const table = wait.late.length > 0 && store.tables.get(wait.tableId);
        if (!table || table.removedAt !== null)
            return [];
        const lateIds = job.dueAt < wait.dueAt ? lateUsers(store, wait) : [];
        return { job, guildId: table.guildId, wait, lateIds, gmIds: isOverdue ? gmIdsOf(store, table.id) : undefined };
    });
}
const waitOfJob = (store, { kind, subjectId }) => waitOf(store, { kind: kind, id: subjectId });
/** For one that Discord did not take just now, unless its deadline has moved on meanwhile. */
export function putBack(store, { job, wait }) {
    if (waitOfJob(store, job)?.dueAt === wait.dueAt)
        store.jobs.set(job);
}
/** When it was last done is no part of play, so this is not an action. */
export function nudge(ctx, kind, row) {
    requireTable(ctx);
    const { store, now, table, userId } = ctx;
    if (!ctx.isGm && !hasSeat(ctx))
        refuse('not-yours', 'Only those at this table can nudge.');
    const wait = waitOf(store, { kind, id: row.id });
    const lateIds = lateUsers(store, wait).filter((id) => id !== userId);
    if (lateIds.length === 0)
        refuse('nothing-to-do', wait.late.length > 0 ? 'This is waiting for you.' : 'This is waiting for nobody.');
    const minutes = Math.ceil(((row.nudgedAt ?? -Infinity) + HOUR - now) / MINUTE);
    if (minutes > 0)
        refuse('limit', `They were nudged less than an hour ago. Try again in ${counted(minutes, 'minute')}.`);
    THINGS[kind].save(ctx.services.store, { ...row, nudgedAt: now }, row);
    return { guildId: table.guildId, wait, lateIds };
}
