import { LIMITS } from '../../text/limits.js';
import { code, grouped } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { requireGm, requireTable } from '../permissions.js';
import { KEPT_DAYS } from './expiry.js';
/** Counted by server, so that strangers can't use up someone's allowance by making them a GM elsewhere. */
function tablesRunBy({ store, caller }, userId) {
    return store.tables.ofGm(userId).filter(({ guildId }) => guildId === caller.guildId);
}
export function requireRoomToReopen(ctx, userId) {
    if (tablesRunBy(ctx, userId).filter(({ closedAt }) => closedAt === null).length < LIMITS.openTables)
        return;
    refuse('limit', `A GM has ${LIMITS.openTables} open tables in a server at most. Make room with ${code('/table close')}, or step down with ${code('/table gm')}.`);
}
export function requireRoomForTable(ctx, userId) {
    requireRoomToReopen(ctx, userId);
    if (tablesRunBy(ctx, userId).length < LIMITS.tables)
        return;
    refuse('limit', `A GM has ${LIMITS.tables} tables in a server at most, closed ones included. Reopen one with ${code('/table link')}; the others go ${KEPT_DAYS} days after closing.`);
}
/** Removing a GM is never refused. It is bounded all the same, since each removal takes an addition first. */
function requireFewChanges({ table }, most) {
    if (table.gmGeneration < most)
        return;
    refuse('limit', `This table has changed its GMs ${grouped(most)} times, and takes no new one. Carry on at a new table with ${code('/table open')}.`);
}
function appoint({ store, journal, table }, userId, gmGenerations) {
    const before = store.gms.get(table.id, userId);
    if (!before)
        journal.put('gm', { tableId: table.id, userId, gmGenerations, active: true });
    else
        journal.update('gm', before, {
            active: true,
            gmGenerations: [...new Set([...before.gmGenerations, ...gmGenerations])],
        });
}
/** Those who go keep the secrets that they had, in case they come back, and get none that are made from now on. */
function dismiss(ctx, leaving, successors) {
    const { gmGeneration } = ctx.journal.update('table', ctx.table, { gmGeneration: ctx.table.gmGeneration + 1 });
    for (const gm of leaving)
        ctx.journal.update('gm', gm, { active: false });
    for (const userId of successors)
        appoint(ctx, userId, [gmGeneration]);
}
/** A GM adds a co-GM. Anyone else needs Manage Channels, and replaces the GMs. */
export function addGm(ctx, userId) {
    requireTable(ctx);
    const { id, gmGeneration } = ctx.table;
    const gms = ctx.store.gms.ofTable(id);
    ctx.journal.describe('gms');
    if (!ctx.isGm && ctx.caller.managesChannels) {
        // Twice as many, so that a GM can't make themselves irreplaceable by using the changes up.
        requireFewChanges(ctx, 2 * LIMITS.gmChanges);
        if (!gms.some((gm) => gm.userId === userId))
            requireRoomForTable(ctx, userId);
        const prompt = 'You are not a GM here, but Manage Channels lets you replace them. Everyone is told, and the NPCs and other secrets so far stay hidden.';
        ctx.dialogue.confirm(`replace ${id} ${gmGeneration}`, prompt, 'Replace the GM');
        dismiss(ctx, gms, [userId]);
        return 'replaced';
    }
    requireGm(ctx, 'add a GM');
    if (gms.some((gm) => gm.userId === userId))
        refuse('nothing-to-do', 'They are already a GM here.');
    if (gms.length >= LIMITS.gms)
        refuse('limit', `A table has ${LIMITS.gms} GMs at most. Remove one first.`);
    requireFewChanges(ctx, LIMITS.gmChanges);
    requireRoomForTable(ctx, userId);
    appoint(ctx, userId, ctx.viewer.gmGenerations);
    return 'added';
}
export function removeGm(ctx, userId) {
    requireGm(ctx, 'remove a GM');
    const gms = ctx.store.gms.ofTable(ctx.table.id);
    const leaving = gms.find((gm) => gm.userId === userId) ??
        refuse('nothing-to-do', `They are not a GM here. ${code('/table show')} says who is.`);
    if (gms.length === 1)
        refuse('invalid', `A table needs a GM. Add another first, or end it with ${code('/table close')}.`);
    ctx.journal.describe('gms');
    dismiss(ctx, [leaving], gms.filter((gm) => gm !== leaving).map((gm) => gm.userId));
}
export const gmIdsOf = (store, tableId) => store.gms.ofTable(tableId).map(({ userId }) => userId);
