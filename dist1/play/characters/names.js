import { LIMITS } from '../../text/limits.js';
import { code, isLongerThan, oneLine, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { requireRight } from '../permissions.js';
import { isParty, readableNpcs, sameName } from './find.js';
/** Those whose names a character may not share: its owner's others, or the table's NPCs. */
export function siblingsOf(ctx, ownerId, exceptId) {
    const siblings = ownerId === null ? readableNpcs(ctx) : ctx.store.characters.ownedBy(ownerId);
    return siblings.filter(({ id }) => id !== exceptId);
}
export function freeName(typed, siblings) {
    const name = oneLine(typed ?? '');
    if (name === '') {
        refuse('invalid', `The character needs a name. Add an entry such as ${code('Name Lailyn')}, or use ${code('name')}.`);
    }
    if (isLongerThan(name, LIMITS.name)) {
        refuse('limit', `A name can be ${LIMITS.name} characters at most, and ${quote(name)} is longer.`);
    }
    if (isParty(name) || /^#\d+$/.test(name)) {
        refuse('invalid', `${quote(name)} means something else in commands. Choose another name.`);
    }
    if (siblings.some((other) => sameName(other.name, name))) {
        refuse('invalid', `There is already a character called ${quote(name)}. Give another ${code('name')}, or change that one with ${code('/character set')}.`);
    }
    return name;
}
export function renameCharacter(ctx, character, typed) {
    requireRight(ctx, character, 'play');
    const name = freeName(typed, siblingsOf(ctx, character.ownerId, character.id));
    if (name === character.name)
        refuse('nothing-to-do', `${name} is already called that.`);
    ctx.journal.describe('rename');
    return { characters: [ctx.journal.update('character', character, { name })], notes: [] };
}
