import { readDifficulty } from '../../rules/difficulty.js';
import { findAbility, planRoll } from '../../rules/plan.js';
import { blankSheet } from '../../rules/sheet/sheet.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { isNpc, mayProbe } from '../disclose.js';
import { stillShown } from '../live/live.js';
import { requireTable, sitsHere } from '../permissions.js';
import { isAskedBy } from '../post/terms.js';
import { rulebookOf } from '../rulebooks.js';
import { covers, difficultyOf, standingDifficulty } from './difficulty.js';
/** After this long a difficulty shows its age, and an unanswered request gives way to a newer difficulty. */
export const STALE_AFTER = 12 * 60 * 60 * 1000;
export function requireReader(ctx, visibility = 'public') {
    if (!ctx.table && (visibility === 'gm' || visibility === 'blind')) {
        refuse('no-table', `There is no table here, so no GM to see that roll. Use ${code('visibility:private')}, or ${code('/table open')}.`);
    }
    return visibility;
}
/** What a roll's own options ask for. */
export function ownCircumstances(ctx, book, input) {
    const visibility = requireReader(ctx, input.visibility);
    if (input.difficulty === undefined)
        return { book, visibility };
    const rating = readDifficulty(input.difficulty, book.game);
    return { book, visibility, difficulty: { rating, hidden: false, gmGeneration: ctx.gmGeneration } };
}
/** An open request for this skill comes first, then the standing difficulty, then the roller's own `dr`. */
export function checkCircumstances(ctx, character, subject, input) {
    const own = ownCircumstances(ctx, ctx.bookFor(character), input);
    if (!ctx.table || (own.difficulty && ctx.isGm))
        return own;
    const standing = applicableDifficulty(ctx, subject, own.visibility === 'private');
    const isAsked = own.visibility !== 'private' && !isNpc(character) && (sitsHere(ctx, character) || character.tableId === null);
    const requests = isAsked ? openRequests(ctx, subject, standing).filter((each) => isAskedBy(each, character)) : [];
    const request = requests.find(({ id }) => !ctx.store.rolls.entryOf(id, character.id));
    if (request)
        return requestCircumstances(ctx, stillShown(request, ctx.lookedFor), own.visibility);
    const isSecondTry = !standing && requests.some(({ createdAt }) => createdAt > ctx.now - STALE_AFTER);
    return isSecondTry
        ? { ...own, remark: "Not counted: the GM's request takes one roll each" }
        : withDifficulty(ctx, own, standing, character);
}
/** `isUnseen` is for what the table does not see: a private roll, or odds. */
export function applicableDifficulty(ctx, subject, isUnseen) {
    const standing = standingDifficulty(ctx);
    return standing && covers(standing, subject.id) && (!isUnseen || mayProbe(standing, ctx.viewer))
        ? standing
        : undefined;
}
export function withDifficulty(ctx, circumstances, standing, character) {
    if (!standing)
        return circumstances;
    const { id, ability, lasts } = standing;
    if (lasts === 'each' && ctx.store.rolls.against(id).some(({ characterId }) => characterId === character.id)) {
        return { ...circumstances, difficulty: undefined, remark: "Not judged: the GM's difficulty allows one roll each" };
    }
    // It is the players' attempts that a difficulty counts.
    const isUsedUp = lasts !== 'cleared' && circumstances.visibility !== 'private' && !isNpc(character);
    const difficulty = difficultyOf(standing);
    return {
        book: circumstances.book,
        visibility: circumstances.visibility,
        difficulty,
        ability,
        difficultyId: isUsedUp ? id : undefined,
    };
}
export function openRequests({ store, caller, tableId }, subject, standing) {
    const since = (standing?.setAt ?? 0) - STALE_AFTER;
    return store.requests
        .openFor(caller.channelId, subject.id)
        .filter((request) => request.tableId === tableId && request.createdAt >= since);
}
/** One ability for a whole group's rolls. If the skill has none of its own, the caller is asked, once. */
export function abilityForAll(ctx, book, subject, typed, standing) {
    if (typed)
        return findAbility(book, typed, subject);
    if (standing?.ability && subject.takesAbility)
        return standing.ability;
    const planned = planRoll(book, blankSheet(book.game), subject);
    return 'question' in planned && !planned.remember
        ? ctx.dialogue.ask('ability', planned.question, planned.choices)
        : null;
}
/** A request keeps the difficulty, secrecy and house rules that it was made with. A public one takes secret rolls too. */
export function requestCircumstances(ctx, request, wanted = 'public') {
    const visibility = request.visibility === 'public' ? wanted : request.visibility;
    const { id, ability, houseRules, detail } = request;
    requireTable(ctx);
    const book = { ...rulebookOf(ctx), houseRules };
    const { difficulty, difficultyId } = 'difficulty' in detail ? detail : {};
    return { book, visibility, difficulty, ability, requestId: id, difficultyId, isFinal: request.kind === 'lore' };
}
