import { planRoll } from '../../rules/plan.js';
import { refuse } from '../../text/refusal.js';
import { requireParty } from '../characters/find.js';
import { stillShown } from '../live/live.js';
import { requireGm } from '../permissions.js';
import { abilityForAll, applicableDifficulty, openRequests, ownCircumstances, requestCircumstances, withDifficulty, } from '../rolls/circumstances.js';
import { difficultyOf } from '../rolls/difficulty.js';
import { rollSubject } from '../rolls/record.js';
import { rulebookOf } from '../rulebooks.js';
import { addRequest, rollForRequest, stillToRoll } from './requests.js';
// A GM rolling for many characters at once.
/** Leaves out those who can't make this roll at all, unless that is everyone. */
function ableToRoll(book, characters, skill) {
    const subject = book.game.skills(book).get(skill);
    const able = characters.filter(({ sheet }) => subject && !('refusal' in planRoll(book, sheet, subject)));
    return able.length > 0 ? able : characters;
}
export function rollForTheRest(ctx, request) {
    requireGm(ctx, 'roll for the rest');
    const rest = stillToRoll(ctx, request);
    if (rest.length === 0)
        refuse('nothing-to-do', 'Everyone has already rolled.');
    noteRollForOthers(ctx, request);
    for (const character of ableToRoll(rulebookOf(ctx), rest, request.skill))
        rollForRequest(ctx, request, character);
}
/** Unlike a plain roll this is an action, so that `/undo` after it does not reach for something older unasked. */
function noteRollForOthers({ journal }, request) {
    journal.describe('party roll');
    journal.update('request', request, {});
}
/** A secret party roll's own difficulty is part of the secret, and stays so when the rolls are revealed. */
function forParty(own) {
    return { ...own, difficulty: own.difficulty && { ...own.difficulty, hidden: own.visibility !== 'public' } };
}
/** `/check as:party`: the rest of an open request for that skill, as a check would be, or else a roll for everyone. */
export function rollForParty(ctx, input) {
    requireGm(ctx, 'roll for the party');
    const book = rulebookOf(ctx);
    const subject = book.game.skills(book).find(input.what);
    const own = forParty(ownCircumstances(ctx, book, input));
    const standing = own.difficulty ? undefined : applicableDifficulty(ctx, subject, own.visibility === 'private');
    const isAsked = !own.difficulty && own.visibility !== 'private';
    const open = isAsked
        ? openRequests(ctx, subject, standing).find((request) => stillToRoll(ctx, request).length > 0)
        : undefined;
    if (open) {
        noteRollForOthers(ctx, stillShown(open, ctx.lookedFor));
        const circumstances = requestCircumstances(ctx, open, own.visibility);
        const ability = open.ability ?? abilityForAll(ctx, book, subject, input.ability);
        for (const character of ableToRoll(book, stillToRoll(ctx, open), subject.id)) {
            rollSubject(ctx, character, subject, { ...circumstances, ability }, input);
        }
        return open;
    }
    const ability = abilityForAll(ctx, book, subject, input.ability, standing);
    ctx.journal.describe('party roll');
    const request = addRequest(ctx, subject, {
        kind: 'party',
        closed: true,
        ability,
        visibility: own.visibility,
        // The GM's own note stays on the rolls, where it is as secret as they are, and goes with the GM's data.
        detail: { difficulty: own.difficulty ?? (standing && difficultyOf(standing)), note: standing?.note ?? undefined },
    });
    for (const character of ableToRoll(book, requireParty(ctx), subject.id)) {
        const circumstances = { ...withDifficulty(ctx, own, standing, character), ability, requestId: request.id };
        rollSubject(ctx, character, subject, circumstances, input);
    }
    return request;
}
