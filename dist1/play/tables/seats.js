import { gmOnlyChanges } from '../../rules/sheet/checks.js';
import { sheetChanges } from '../../rules/sheet/differences.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { findAmong, requireCharacter } from '../characters/find.js';
import { isAtTable, sceneOf } from '../context.js';
import { limitText, oldestOver, QUOTAS } from '../journal/quotas.js';
import { requireGm, requireOwner, sitsHere, stillHere } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
import { dropSeatRequest, leaveSeat, takeSeat } from './door.js';
/**
 * Away from a table a sheet is its owner's to write. So a GM approves one that arrives at a locked table, or that
 * holds something only a GM may grant.
 */
export function needsApproval(ctx, sheet, leftWith) {
    if (!isAtTable(ctx) || ctx.isGm)
        return false;
    return ctx.isLockedOut || gmOnlyChanges(rulebookOf(ctx), sheet, leftWith).length > 0;
}
/** The sheet that a returning character had when it left this table. */
const sheetOnLeaving = (store, table, { id }) => store.departures.get(id, table.id)?.sheet;
/** How a returning character's sheet changed while it was away. */
export function changesWhileAway(store, table, character) {
    const leftWith = sheetOnLeaving(store, table, character);
    return leftWith ? sheetChanges(rulebookOf({ store, table }), leftWith, character.sheet) : [];
}
export function requireSameGame(ctx, character) {
    if (!ctx.table || ctx.table.system === character.system)
        return;
    const [theirs, ours] = [character, ctx.table].map((each) => ctx.bookFor(each).game.name);
    refuse('against-rules', `${character.name} is for ${theirs}, and this table plays ${ours}. Make another with ${code('/character create')}.`);
}
/** Makes a character the caller's active one, and gives it a seat if there is a table here. */
export function useCharacter(ctx, character) {
    requireOwner(ctx, character, 'play them');
    requireSameGame(ctx, character);
    if (!ctx.table && character.tableId !== null) {
        refuse('elsewhere', `${character.name} sits at a table, and there is none in this channel. Roll here with ${code('as')}, or free them with ${code('/character leave')}.`);
    }
    if (!isAtTable(ctx) || sitsHere(ctx, character)) {
        makeLatest(ctx, character);
        return 'active';
    }
    if (needsApproval(ctx, character.sheet, sheetOnLeaving(ctx.store, ctx.table, character)))
        return askForSeat(ctx, character);
    seat(ctx, character);
    return 'seated';
}
/** For Join, on a roll by a character that has no seat. */
export function joinFromRoll(ctx, characterId, rollId) {
    const character = requireCharacter(ctx, characterId);
    requireOwner(ctx, character, 'press that');
    if (character.tableId !== null) {
        const where = sitsHere(ctx, character) ? 'here' : `elsewhere. Move them with ${code('/character use')}`;
        refuse('nothing-to-do', `${character.name} already has a seat ${where}.`);
    }
    const seating = useCharacter(ctx, character);
    const roll = ctx.store.rolls.get(rollId);
    if (roll?.characterId === characterId && roll.tableId === ctx.tableId)
        ctx.journal.update('roll', roll, { offersSeat: false });
    return [character, seating];
}
/** It takes the place of any that the character has made before. */
export function askForSeat(ctx, character) {
    const { id: characterId, revision } = character;
    ctx.journal.describe('seat request');
    dropSeatRequest(ctx.journal, character);
    const request = ctx.journal.add('seatRequest', {
        ...sceneOf(ctx),
        messageId: null,
        characterId,
        revision,
        approved: false,
    });
    dropOldestOver(ctx);
    return request;
}
function dropOldestOver({ store, journal, table, notices }) {
    const id = oldestOver(store, QUOTAS.seatRequests, table.id);
    const oldest = id === undefined ? undefined : store.seatRequests.get(id);
    if (!oldest)
        return;
    journal.remove('seatRequest', oldest);
    notices.push(`${limitText(QUOTAS.seatRequests)}, so the oldest has lapsed.`);
}
export const requestUnder = (store, { characterId, revision, tableId, seatRequestId }) => seatRequestId < 0
    ? store.seatRequests.latestFor(characterId, revision, tableId)
    : store.seatRequests.get(seatRequestId);
export function approveSeat(ctx, approval) {
    const { characterId, revision, tableId, seatRequestId } = approval;
    requireGm(ctx, 'approve a character');
    stillHere(ctx, { tableId }, 'question');
    const character = requireCharacter(ctx, characterId);
    if (sitsHere(ctx, character))
        refuse('nothing-to-do', `${character.name} already sits at this table.`);
    if (character.revision !== revision) {
        refuse('stale', `That character has changed since it was shown. Its player can ask again with ${code('/character use')}.`);
    }
    requireSameGame(ctx, character);
    const request = requestUnder(ctx.store, approval) ?? (seatRequestId < 0 ? askForSeat(ctx, character) : undefined);
    if (request?.characterId !== characterId || request.tableId !== tableId)
        refuse('stale', 'That request no longer stands.');
    ctx.journal.update('seatRequest', request, { approved: true });
    seat(ctx, character);
    return character;
}
function makeLatest({ store, journal }, character) {
    const [latest] = character.ownerId === null ? [] : store.characters.ownedBy(character.ownerId);
    journal.describe('switch');
    journal.update('character', character, { recency: Math.max(0, latest?.recency ?? 0) + 1 });
}
function seat(ctx, character) {
    ctx.journal.describe('seat');
    makeLatest(ctx, takeSeat(ctx.journal, character, ctx.table.id));
}
function unseat({ journal }, character) {
    journal.describe('seat');
    leaveSeat(journal, character);
}
export function leaveTable(ctx, character) {
    requireOwner(ctx, character, `take them away. A GM can use ${code('/table unseat')}`);
    if (character.tableId === null) {
        refuse('nothing-to-do', `${character.name} is not at any table. ${code('/character use')} takes a seat.`);
    }
    unseat(ctx, character);
}
export function unseatByGm(ctx, typed) {
    requireGm(ctx, 'unseat a character');
    const character = findAmong(ctx, ctx.store.characters.seated(ctx.table.id), typed);
    unseat(ctx, character);
    return character;
}
