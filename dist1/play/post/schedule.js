/** The latecomers are reminded when this much of their time has gone. */
const REMINDED_AT = 3 / 4;
/** A new deadline has its reminder, whatever gave it one. Nothing cancels that: the job looks again when it falls due. */
export function scheduleReminder({ store, now }, change) {
    if (change.thing !== 'request' && change.thing !== 'fight')
        return;
    const { thing: kind, before, after } = change;
    if (!after?.dueAt || after.dueAt === before?.dueAt || after.dueAt <= now)
        return;
    store.jobs.set({ kind, subjectId: after.id, dueAt: now + Math.floor((after.dueAt - now) * REMINDED_AT) });
}
