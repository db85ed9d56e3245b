import { readRating } from '../../rules/difficulty.js';
import { reachedBy, readScale } from '../../rules/lore.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { disclose, knows } from '../disclose.js';
import { limitText, QUOTAS, requireRoom } from '../journal/quotas.js';
import { requireSecretOf } from '../permissions.js';
import { askedHere } from '../post/terms.js';
import { abilityForAll } from '../rolls/circumstances.js';
import { scoreOf } from '../rolls/judging.js';
import { rulebookOf } from '../rulebooks.js';
import { addRequest, askedCharacter, findRequest, requireOpen, rollForRequest } from './requests.js';
import { tallyOf } from './tally.js';
function requireScale({ name, comparedWith }) {
    if (comparedWith !== 'other dice')
        return;
    refuse('against-rules', `${name} is rolled against other dice, so no total says how much is known. Use ${code('/request')}.`);
}
/** Comes before the form, so that nobody writes a scale that has no room. A GM's writing is never deleted unasked. */
export function makeRoomForLore(ctx) {
    const { store, table, journal } = ctx;
    requireRoom(store, QUOTAS.openLore, table.id, 1);
    if (QUOTAS.lore.held(store, table.id).length < QUOTAS.lore.most)
        return;
    const oldest = findLore(ctx, store.requests.closedLoreIdsAt(table.id)[0]?.id ?? 0);
    const prompt = `${limitText(QUOTAS.lore)}. Delete the oldest that is closed, ${quote(oldest.detail.topic)}, to make room? ${code('/table export')} gives you a copy.`;
    ctx.dialogue.confirm(`delete lore ${oldest.id}`, prompt, 'Delete it');
    journal.describe('request');
    journal.remove('request', oldest);
}
export function openLore(ctx, subject, ability, topic, text, terms) {
    const { game } = rulebookOf(ctx);
    ctx.journal.describe('request');
    return addRequest(ctx, subject, {
        kind: 'lore',
        ability,
        visibility: 'gm',
        who: askedHere(ctx, terms),
        detail: { topic, scale: readScale(text, (typed) => readRating(typed, game)) },
    });
}
function findLore(ctx, loreId) {
    const found = findRequest(ctx, loreId);
    return found.kind === 'lore' ? found : refuse('gone', 'That is not lore, so there is nothing to recall.');
}
/** One attempt for each player, or a new character would be a second try that nobody sees. */
function attemptBy(ctx, lore) {
    return ctx.store.rolls.inRequest(lore.id).find(({ userId }) => userId === ctx.userId);
}
function recollectionOf(ctx, lore, roll) {
    const seen = disclose(roll, ctx.viewer) ?? refuse('not-yours', 'That roll is not yours to see.');
    return {
        loreId: lore.id,
        topic: lore.detail.topic,
        roll: seen,
        isShared: roll.shared,
        known: reachedBy(scoreOf(roll.detail), lore.detail.scale),
    };
}
export function recall(ctx, loreId) {
    const lore = findLore(ctx, loreId);
    return recollectionOf(ctx, lore, attemptBy(ctx, lore) ?? rollForRequest(ctx, requireOpen(lore), askedCharacter(ctx, lore)));
}
/** What the caller has recalled, without a new try. */
export function recalled(ctx, loreId) {
    const lore = findLore(ctx, loreId);
    return recollectionOf(ctx, lore, attemptBy(ctx, lore) ?? refuse('nothing-to-do', 'You have not tried to recall this.'));
}
export function shareLore(ctx, loreId) {
    const lore = findLore(ctx, loreId);
    const roll = attemptBy(ctx, lore) ?? refuse('nothing-to-do', `You have nothing to share yet. Press ${code('Recall')} first.`);
    const recollection = recollectionOf(ctx, lore, roll);
    if (recollection.known.length === 0)
        refuse('nothing-to-do', 'You recall nothing of this, so there is nothing to share.');
    if (roll.shared)
        refuse('nothing-to-do', 'You have already shared this.');
    ctx.journal.describe('share');
    ctx.journal.update('roll', roll, { shared: true });
    return recollection;
}
export function loreResults(ctx, lore) {
    requireSecretOf(ctx, lore, 'see the results');
    const { rolls, voided } = tallyOf(ctx.store, lore, ctx.viewer);
    return { ...lore.detail, id: lore.id, rolls, voided };
}
/** What lore is rolled with, in this table's game. */
export function loreRoll(ctx, given) {
    const book = rulebookOf(ctx);
    const subject = book.game.skills(book).find(given.skill);
    const ability = abilityForAll(ctx, book, subject, given.ability ?? undefined);
    requireScale(subject);
    return [subject, ability];
}
/** The topics that have been set out at this table, or came with its file, as far as the caller may know them. */
export const topicsHere = (ctx) => ctx.table && ctx.isGm ? ctx.store.requests.topicsAt(ctx.table.id).filter((topic) => knows(ctx.viewer, topic)) : [];
export function latestLoreOn(ctx, topic) {
    const found = topicsHere(ctx).findLast(({ name }) => name === topic);
    return found && findLore(ctx, found.id);
}
