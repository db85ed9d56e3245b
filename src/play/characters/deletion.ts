import type { Character } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { requireOwner } from '../permissions.ts';
import { removeCharacter } from '../tables/door.ts';

export function confirmDeletion(ctx: Context, character: Character, lead = ''): void {
  if (!isNpc(character)) requireOwner(ctx, character, `delete them. A GM can use ${code('/table unseat')}`);
  const prompt = `${lead}Delete ${character.name} for good? This can't be undone; ${code('/character export')} keeps a copy.`;
  ctx.dialogue.confirm(`delete ${character.id}`, prompt, 'Delete');
}

export function deleteCharacter(ctx: Context, character: Character): void {
  confirmDeletion(ctx, character);
  ctx.journal.describe('deletion');
  removeCharacter(ctx.journal, character);
}
