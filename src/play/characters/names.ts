import type { Character, Listing } from '../../store/index.ts';
import { requireShortName } from '../../text/names.ts';
import { code, oneLine, quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { requireRight } from '../permissions.ts';
import { isParty, readableNpcs, sameName } from './find.ts';
import type { Changed } from './sheets.ts';

/** Those whose names a character may not share: its owner's others, or the table's NPCs. */
export function siblingsOf(ctx: Context, ownerId: string | null, exceptId?: number): Listing[] {
  const siblings = ownerId === null ? readableNpcs(ctx) : ctx.store.characters.ownedBy(ownerId);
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
  requireShortName(name);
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
  requireRight(ctx, character, 'play');
  const name = freeName(typed, siblingsOf(ctx, character.ownerId, character.id));
  if (name === character.name) refuse('nothing-to-do', `${name} is already called that.`);
  ctx.journal.describe('rename');
  return { characters: [ctx.journal.update('character', character, { name })], notes: [] };
}
