import { readLine } from '../../dice/index.js';
import { readDifficulty } from '../../rules/difficulty.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { activeCharacter, requireActive, requireCharacter } from '../characters/find.js';
import { sceneOf } from '../context.js';
import { discloseAll, knows } from '../disclose.js';
import { limitText, oldestOver, QUOTAS } from '../journal/quotas.js';
import { requireGm, requireSecretOf, stillHere } from '../permissions.js';
import { askedHere, isAskedBy, timeAllowed } from '../post/terms.js';
import { abilityForAll, applicableDifficulty, requestCircumstances } from '../rolls/circumstances.js';
import { rollSubject } from '../rolls/record.js';
import { savedRollsOf } from '../rolls/saved.js';
import { isRevealable } from '../rolls/void-and-reveal.js';
import { rulebookOf } from '../rulebooks.js';
import { requireGmOrOpenTable } from '../tables/opening.js';
export function addRequest(ctx, subject, fields) {
    return ctx.journal.add('request', {
        ...sceneOf(ctx),
        messageId: null,
        gmGeneration: ctx.gmGeneration,
        skill: subject.id,
        label: subject.name,
        ability: null,
        visibility: 'public',
        closed: false,
        createdAt: ctx.now,
        who: null,
        dueAt: null,
        nudgedAt: null,
        houseRules: ctx.table.houseRules,
        ...fields,
    });
}
/** Requests and contests are often left open, so a new one is never refused for that. */
export function closeOldestOver(ctx, kind) {
    const id = oldestOver(ctx.store, QUOTAS[kind], ctx.table.id);
    if (id === undefined)
        return;
    const { label } = ctx.journal.update('request', findRequest(ctx, id), { closed: true });
    ctx.notices.push(`${limitText(QUOTAS[kind])}, so the oldest, for ${label}, is now closed.`);
}
/** Without a rating of its own, a request takes the standing difficulty as it is now. */
export function openRequest(ctx, input) {
    requireGmOrOpenTable(ctx, 'request a roll');
    const book = rulebookOf(ctx);
    const subject = book.game.skills(book).find(input.skill);
    const standing = input.rating === undefined ? applicableDifficulty(ctx, subject, true) : undefined;
    const rating = input.rating === undefined ? standing?.rating : readDifficulty(input.rating, book.game);
    if (input.hidden && rating === undefined) {
        refuse('invalid', `There is no difficulty to hide. Add a ${code('rating')}; to hide the rolls, use ${code('visibility')}.`);
    }
    const note = input.note ?? standing?.note ?? undefined;
    const hidden = Boolean(input.hidden || standing?.hidden);
    const time = timeAllowed(ctx, input);
    if (input.damage)
        readLine(input.damage, { saved: savedRollsOf(ctx) });
    ctx.journal.describe('request');
    const request = addRequest(ctx, subject, {
        kind: 'request',
        who: askedHere(ctx, input),
        dueAt: time && ctx.now + time,
        ability: abilityForAll(ctx, book, subject, input.ability, standing),
        visibility: input.visibility ?? 'public',
        detail: {
            note,
            damage: input.damage,
            difficulty: rating === undefined ? undefined : { rating, hidden, gmGeneration: ctx.gmGeneration, setAt: ctx.now, note },
            difficultyId: standing && standing.lasts !== 'cleared' ? standing.id : undefined,
        },
    });
    closeOldestOver(ctx, 'request');
    return request;
}
export const findRequest = (ctx, requestId) => stillHere(ctx, ctx.store.requests.get(requestId), 'request');
export const requireOpen = (request) => request.closed
    ? refuse('stale', `That is closed, so it takes no more rolls. You can still roll with ${code('/check')}.`)
    : request;
export const findOpenRequest = (ctx, requestId) => requireOpen(findRequest(ctx, requestId));
export function rollForRequest(ctx, request, character, options, { skill = request.skill, target } = {}) {
    const circumstances = requestCircumstances(ctx, request);
    const subject = circumstances.book.game.skills(circumstances.book).get(skill) ??
        refuse('gone', `That skill is no longer in this table's catalog. A GM can add it back with ${code(circumstances.book.game.homebrew ? '/homebrew skill' : '/game add')}.`);
    return rollSubject(ctx, character, subject, circumstances, options, { target });
}
/** The character that a button rolls for. */
function pressersCharacter(ctx) {
    if (ctx.isGm && !activeCharacter(ctx)) {
        refuse('no-character', `You have no character here, so that button is the players'. A GM has ${code('Results')}, and on a request ${code('Roll for the rest')}.`);
    }
    return requireActive(ctx);
}
/** The caller's active character, or else one of theirs that the request names. */
export function askedCharacter(ctx, request) {
    const active = pressersCharacter(ctx);
    if (isAskedBy(request, active))
        return active;
    const other = ctx.store.characters
        .seated(request.tableId)
        .find((each) => each.ownerId === ctx.userId && isAskedBy(request, each));
    return other
        ? requireCharacter(ctx, other.id)
        : refuse('not-yours', `The GM asked others for this, and not ${active.name}.`);
}
/** The caller's character, if it has yet to roll for this request. */
export function nextToAnswer(ctx, request) {
    const character = askedCharacter(ctx, request);
    if (!ctx.store.rolls.entryOf(request.id, character.id))
        return character;
    const other = stillToRoll(ctx, request).find(({ ownerId }) => ownerId === ctx.userId);
    const advice = other
        ? `For ${other.name}, use ${code(`/check skill:${request.label} as:${other.name}`)}.`
        : 'It is one roll each, unless the GM voids it.';
    refuse('nothing-to-do', `${character.name} has already rolled for this. ${advice}`);
}
export function answerRequest(ctx, request, options) {
    return rollForRequest(ctx, request, nextToAnswer(ctx, request), options);
}
export const stillToRoll = ({ store }, request) => store.characters
    .party(request.tableId)
    .filter((each) => isAskedBy(request, each) && !store.rolls.entryOf(request.id, each.id));
export function closeRequest(ctx, request) {
    requireGm(ctx, 'close that');
    ctx.journal.describe('request');
    ctx.journal.update('request', request, { closed: true });
}
export function revealRequest(ctx, request) {
    requireSecretOf(ctx, request, 'reveal those rolls');
    const secret = ctx.store.rolls
        .inRequest(request.id)
        .filter((roll) => isRevealable(roll) && knows(ctx.viewer, roll.detail));
    if (secret.length === 0)
        refuse('nothing-to-do', 'There are no secret rolls here to reveal.');
    ctx.journal.describe('reveal');
    for (const roll of secret)
        ctx.journal.update('roll', roll, { revealed: true });
}
/** The caller's own roll on a tally, or for a GM any that they choose, if it can be pushed. */
export function entryToPush(ctx, request) {
    const rolls = ctx.store.rolls
        .inRequest(request.id)
        .filter(({ userId, ownerId }) => ctx.isGm || (ownerId ?? userId) === ctx.userId);
    const all = discloseAll(rolls, ctx.viewer).filter(({ offers }) => offers.length > 0);
    const [only, another] = all;
    if (!only)
        refuse('nothing-to-do', 'You have no roll here that can be pushed.');
    if (!another)
        return only;
    const chosen = ctx.dialogue.ask('roll', 'Whose roll?', all.map(({ id, name }) => ({ name: name ?? 'Someone', value: String(id) })));
    return all.find(({ id }) => String(id) === chosen) ?? refuse('stale', 'That roll can no longer be pushed.');
}
