import { code } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
import { isNpc, knows, maySeeSheet } from './disclose.js';
export function requireTable(ctx) {
    if (ctx.table)
        return;
    const [closed] = closedTablesOf(ctx);
    const reopen = closed ? ` Or reopen ${closed.name} with ${code('/table link')}.` : '';
    refuse('no-table', `There is no table in this channel. Open one with ${code('/table open')}, and you are its GM.${reopen}`);
}
export function requireGm(ctx, action) {
    requireTable(ctx);
    if (!ctx.isGm)
        refuse('not-gm', `Only a GM of this table can ${action}. Ask one; ${code('/table show')} says who they are.`);
}
export function requireSecretOf(ctx, secret, action) {
    requireGm(ctx, action);
    if (!knows(ctx.viewer, secret))
        refuse('secret', 'That secret is from before you became GM, so it stays hidden.');
}
/** The caller's tables in this server, newest first. */
export const tablesOfGm = (ctx) => ctx.store.tables.ofGm(ctx.userId).filter(({ guildId }) => guildId === ctx.caller.guildId);
export const closedTablesOf = (ctx) => tablesOfGm(ctx).filter(({ closedAt }) => closedAt !== null);
export const sitsHere = (ctx, character) => character.tableId !== null && character.tableId === ctx.tableId;
/** An owner acts for their character anywhere, and a GM for those at this table. */
export function controls(ctx, character) {
    return (character.ownerId === ctx.userId || (sitsHere(ctx, character) && ctx.isGm && maySeeSheet(character, ctx.viewer)));
}
export function requireControl(ctx, character) {
    if (controls(ctx, character))
        return;
    if (ctx.isGm && isNpc(character)) {
        refuse('secret', `That NPC is from before you became GM, so its sheet stays hidden. Use ${code('/fight remove')}, and add an NPC of your own.`);
    }
    refuse('not-yours', `${character.name} is not yours. Only ${isNpc(character) ? 'the GM' : 'their player or a GM'} can do that.`);
}
export function requireOwner(ctx, character, action) {
    if (character.ownerId === ctx.userId)
        return;
    refuse('not-yours', isNpc(character)
        ? `An NPC belongs to its table. Roll for it with ${code('as')}.`
        : `Only the player of ${character.name} can ${action}.`);
}
export function requireRight(ctx, character, right) {
    if (right === 'gm')
        requireGm(ctx, 'make that change');
    requireControl(ctx, character);
    if (character.tableId === null)
        return;
    if (!sitsHere(ctx, character)) {
        refuse('elsewhere', `${character.name} sits at another table. Make the change in its channel, or leave it first with ${code('/character leave')}.`);
    }
    if (right === 'edit' && ctx.isLockedOut) {
        const advice = ctx.bookFor(character).game.advancement
            ? ` You can still spend what you have with ${code('/advance skill')}.`
            : '';
        refuse('locked', `Sheets are locked at this table, so ask a GM to make that change.${advice}`);
    }
}
/** A button's record, if it still exists and belongs to the table in this channel. */
export function stillHere(ctx, record, what) {
    if (!record)
        refuse('gone', `That ${what} no longer exists, so there is nothing to do.`);
    if (record.tableId !== null && record.tableId !== ctx.tableId) {
        refuse('elsewhere', `That ${what} belongs to a table that is not in this channel.`);
    }
    return record;
}
/** Whether a character of the caller's sits at this table. */
export const hasSeat = ({ store, table, userId }) => table !== null && store.characters.latest(userId, table.id, null) !== undefined;
