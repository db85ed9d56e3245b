import type { Character } from '../../store/index.ts';
import { clip, code, listOf } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { requireOwner } from '../permissions.ts';
import { removeCharacter } from '../tables/door.ts';

export function confirmDeletion(ctx: Context, characters: readonly Character[], lead = ''): void {
  for (const character of characters) {
    if (!isNpc(character)) requireOwner(ctx, character, `delete them. A GM can use ${code('/table unseat')}`);
  }
  const names = clip(listOf(characters.map(({ name }) => name)), 1000);
  const prompt = `${lead}Delete ${names} for good? This can't be undone; ${code('/character export')} keeps a copy.`;
  ctx.dialogue.confirm(`delete ${characters.map(({ id }) => id)}`, prompt, 'Delete');
}

export function deleteCharacter(ctx: Context, character: Character): void {
  confirmDeletion(ctx, [character]);
  ctx.journal.describe('deletion');
  removeCharacter(ctx.journal, character);
}
