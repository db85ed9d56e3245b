import { clip, code, listOf } from '../../text/prose.js';
import { isNpc } from '../disclose.js';
import { requireOwner } from '../permissions.js';
import { removeCharacter } from '../tables/door.js';
export function confirmDeletion(ctx, characters, lead = '') {
    for (const character of characters) {
        if (!isNpc(character))
            requireOwner(ctx, character, `delete them. A GM can use ${code('/table unseat')}`);
    }
    const names = clip(listOf(characters.map(({ name }) => name)), 1000);
    const prompt = `${lead}Delete ${names} for good? This can't be undone; ${code('/character export')} keeps a copy.`;
    ctx.dialogue.confirm(`delete ${characters.map(({ id }) => id)}`, prompt, 'Delete');
}
export function deleteCharacter(ctx, character) {
    confirmDeletion(ctx, [character]);
    ctx.journal.describe('deletion');
    removeCharacter(ctx.journal, character);
}
