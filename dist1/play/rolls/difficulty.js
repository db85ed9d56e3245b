import { readDifficulty } from '../../rules/difficulty.js';
import { findAbility } from '../../rules/plan.js';
import { channel, code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { isAtTable, sceneOf } from '../context.js';
import { discloseDifficulty, EVERYONE } from '../disclose.js';
import { limitText, oldestOver, QUOTAS } from '../journal/quotas.js';
import { requireGm } from '../permissions.js';
import { rulebookOf } from '../rulebooks.js';
import { requireGmOrOpenTable } from '../tables/opening.js';
const isSpent = ({ store }, { id, lasts }) => lasts === 'next' && store.rolls.against(id).length > 0;
/** This scene's difficulty, unless its one roll has been made. */
export function standingDifficulty(ctx) {
    const standing = ctx.table && ctx.store.difficulties.inChannel(ctx.caller.channelId);
    if (!standing || standing.tableId !== ctx.tableId)
        return undefined;
    return isSpent(ctx, standing) ? undefined : standing;
}
/** What a roll keeps of the standing difficulty that judged it. */
export const difficultyOf = ({ rating, hidden, gmGeneration, setAt, note }) => ({
    rating,
    hidden,
    gmGeneration,
    setAt,
    note: note ?? undefined,
});
export const covers = ({ skill }, skillId) => skill === null || skill === skillId;
export function setDifficulty(ctx, { hidden = false, lasts = 'cleared', ...input }) {
    requireGmOrOpenTable(ctx, 'set the difficulty');
    const book = rulebookOf(ctx);
    const rating = readDifficulty(input.rating, book.game);
    const skill = input.skill === undefined ? undefined : book.game.skills(book).find(input.skill);
    const ability = input.ability === undefined ? null : findAbility(book, input.ability, skill);
    const replaced = standingDifficulty(ctx)?.skill;
    if (replaced && replaced !== skill?.id) {
        ctx.notices.push(`A scene has one difficulty, so this replaces the one for ${book.game.skills(book).get(replaced)?.name ?? replaced}.`);
    }
    takeDown(ctx);
    const difficulty = ctx.journal.add('difficulty', {
        ...sceneOf(ctx),
        gmGeneration: ctx.gmGeneration,
        rating,
        hidden,
        skill: skill?.id ?? null,
        ability,
        lasts,
        note: input.note ?? null,
        setAt: ctx.now,
    });
    clearOldestOver(ctx);
    return difficulty;
}
/** Old threads keep their difficulties, and nobody goes back to clear them. */
function clearOldestOver({ store, journal, table, notices }) {
    const id = oldestOver(store, QUOTAS.difficulties, table.id);
    const oldest = id === undefined ? undefined : store.difficulties.get(id);
    if (!oldest)
        return;
    journal.remove('difficulty', oldest);
    notices.push(`${limitText(QUOTAS.difficulties)}, so the oldest, in ${channel(oldest.channelId)}, is now cleared.`);
}
export function clearDifficulty(ctx) {
    requireGm(ctx, 'clear the difficulty');
    if (!standingDifficulty(ctx))
        refuse('nothing-to-do', `No difficulty is set here. Set one with ${code('/difficulty set')}.`);
    takeDown(ctx);
}
function takeDown({ store, journal, caller }) {
    const before = store.difficulties.inChannel(caller.channelId);
    journal.describe('difficulty');
    if (before)
        journal.remove('difficulty', before);
}
export function describeDifficulty(difficulty, book, audience) {
    const { skill, ability, lasts, note, setAt } = difficulty;
    return {
        difficulty: discloseDifficulty(difficulty, audience, book.game),
        skill: skill === null ? undefined : (book.game.skills(book).get(skill)?.name ?? skill),
        ability: book.game.abilities.get(ability ?? '')?.name,
        lasts,
        note,
        setAt,
    };
}
/** A difficulty that lasts only so long, which a roll had used up until it was voided. */
export function difficultyFreedBy(ctx, { difficultyId }) {
    const standing = difficultyId === null ? undefined : ctx.store.difficulties.get(difficultyId);
    return standing && isAtTable(ctx) && !isSpent(ctx, standing)
        ? describeDifficulty(standing, rulebookOf(ctx), EVERYONE)
        : undefined;
}
