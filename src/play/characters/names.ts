import type { Character, Listing } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, isLongerThan, oneLine, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { characterEdit, recordChange } from '../journal/changes.ts';
import { requireOwner, requireRight } from '../permissions.ts';
import { isParty, readableNpcs, sameName } from './find.ts';
import type { Changed } from './sheets.ts';

/** Those whose names a character may not share: its owner's others, or the table's NPCs. */
export function siblingsOf(ctx: Context, ownerId: string | null, exceptId?: number): Listing[] {
  const siblings = ownerId === null ? readableNpcs(ctx, ctx.tableId ?? 0) : ctx.store.characters.ownedBy(ownerId);
  return siblings.filter(({ id }) => id !== exceptId);
}

export function freeName(typed: string | undefined, siblings: readonly Listing[]): string {
  const name = oneLine(typed ?? '');
  if (name === '') {
    refuse(
      'invalid',
      `The character needs a name. Add an entry such as ${code('Name Lailyn')}, or use ${code('name')}.`,
    );
  }
  if (isLongerThan(name, LIMITS.name)) {
    refuse('limit', `A name can be ${LIMITS.name} characters at most, and ${quote(name)} is longer.`);
  }
  if (isParty(name) || /^#\d+$/.test(name)) {
    refuse('invalid', `${quote(name)} means something else in commands. Choose another name.`);
  }
  if (siblings.some((other) => sameName(other.name, name))) {
    refuse(
      'invalid',
      `There is already a character called ${quote(name)}. Give another ${code('name')}, or change that one with ${code('/character set')}.`,
    );
  }
  return name;
}

export function renameCharacter(ctx: Context, character: Character, typed: string): Changed {
  requireRight(ctx, character, 'spend');
  const name = freeName(typed, siblingsOf(ctx, character.ownerId, character.id));
  if (name === character.name) refuse('nothing-to-do', `${name} is already called that.`);
  const renamed = ctx.store.characters.save({ ...character, name, revision: character.revision + 1 });
  const fields = { before: { name: character.name }, after: { name } };
  const edit = characterEdit(ctx, renamed, `Name: ${character.name} → ${name}`, fields);
  return { characters: [renamed], changes: recordChange(ctx, [edit], 'spend'), notes: [] };
}

export function removeForGood(ctx: Context, character: Character, lead = ''): void {
  if (!isNpc(character)) requireOwner(ctx, character, `delete them. A GM can use ${code('/table unseat')}`);
  const prompt = `${lead}Delete ${character.name} for good? This can't be undone; ${code('/character export')} keeps a copy.`;
  ctx.dialogue.confirm(`delete ${character.id}`, prompt, 'Delete');
  ctx.store.characters.remove(character.id);
}

export function deleteCharacter(ctx: Context, character: Character): Changed {
  removeForGood(ctx, character);
  const changes = recordChange(ctx, [characterEdit(ctx, character, `${character.name} deleted`)], 'never');
  return { characters: [character], changes, notes: [] };
}
