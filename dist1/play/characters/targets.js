import { LIMITS } from '../../text/limits.js';
import { withoutHints } from '../../text/names.js';
import { clip, listOf, quote } from '../../text/prose.js';
import { Refusal, refuse } from '../../text/refusal.js';
import { isNpc, maySeeSheet } from '../disclose.js';
import { originalName } from '../fights/order.js';
import { fightHere } from '../fights/scene.js';
import { requireTable } from '../permissions.js';
import { findAmong, isParty, readableNpcs, referenceIn, referenceTo, requireCharacter, sameName } from './find.js';
import { findSeveral } from './several.js';
export const heardOf = (name) => ({ name, ownerId: null });
function fightersHere(ctx) {
    const known = fightHere(ctx)?.combatants.filter(({ hidden }) => !hidden || ctx.isGm);
    return new Set(known?.map(({ characterId }) => characterId));
}
/** Who can be attacked or challenged. A player knows of the NPCs that are in this scene's fight. */
export function possibleTargets(ctx) {
    const { table, store } = ctx;
    if (!table)
        return [];
    const fighting = fightersHere(ctx);
    const npcs = store.characters.npcs(table.id);
    const bystanders = npcs.filter((npc) => !fighting.has(npc.id) && maySeeSheet(npc, ctx.viewer));
    return [...npcs.filter(({ id }) => fighting.has(id)), ...store.characters.seated(table.id), ...bystanders];
}
/** "Ork", while Ork 1 and Ork 2 are fighting, means one of them and not the sheet that they were copied from. */
function copyMeant(ctx, candidates, typed) {
    if (referenceIn(typed))
        return undefined;
    const fighting = fightersHere(ctx);
    const isCalled = (name) => withoutHints(typed).some((form) => sameName(form, name));
    const isInPlay = (each) => fighting.has(each.id) || !isNpc(each);
    const copies = candidates.filter((each) => each.fightId !== null && fighting.has(each.id) && isCalled(originalName(each)));
    const choices = copies.map((copy) => ({ name: copy.name, value: referenceTo(copy) }));
    const question = `which ${typed}`;
    const answered = ctx.dialogue.answer(question);
    if (answered && !choices.some(({ value }) => value === answered))
        refuse('stale', 'That one is no longer in the fight. Run the command again.');
    const [first, second] = copies;
    if (!first || candidates.some((each) => isInPlay(each) && isCalled(each.name)))
        return undefined;
    return findAmong(ctx, copies, second ? ctx.dialogue.ask(question, `Which ${originalName(first)}?`, choices) : referenceTo(first));
}
export function findTarget(ctx, typed) {
    const candidates = possibleTargets(ctx);
    try {
        return copyMeant(ctx, candidates, typed) ?? findAmong(ctx, candidates, typed);
    }
    catch (error) {
        if (!(error instanceof Refusal) || error.code !== 'unknown-name' || ctx.isGm)
            throw error;
        const known = candidates.map(({ name }) => name);
        const some = known.length > 0 && known.length <= 8 ? ` You know of ${listOf(known)}.` : '';
        const prompt = `Nobody in the party or in a fight here is called ${quote(typed)}.${some} If the GM has told you of someone by that name, go ahead, and the GM will settle it.`;
        ctx.dialogue.confirm(`heard of ${typed}`, prompt, 'Go ahead');
        return heardOf(clip(typed, LIMITS.name));
    }
}
/** In a fight, the party is those of it who are there. */
export function findTargets(ctx, typed) {
    requireTable(ctx);
    const found = findSeveral(ctx, typed, possibleTargets(ctx), (name) => findTarget(ctx, name));
    const fighting = fightersHere(ctx);
    const present = isParty(typed) ? found.filter(({ id }) => fighting.has(id ?? -1)) : [];
    if (found.length > LIMITS.combatants)
        refuse('limit', `One roll has ${LIMITS.combatants} targets at most.`);
    return present.length > 0 ? present : found;
}
/** For a GM: the NPC that a player named. */
export function npcCalled(ctx, name) {
    const npc = readableNpcs(ctx).find((each) => sameName(each.name, name));
    return npc
        ? requireCharacter(ctx, npc.id)
        : refuse('unknown-name', `You have no NPC called ${quote(name)}. Make or rename one, and press again.`);
}
export const isCopyOf = (character, original) => character.fightId !== null && sameName(originalName(character), original);
