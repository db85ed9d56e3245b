import type { Sheet } from '../../rules/sheet/sheet.ts';
import { withoutEmptyParts } from '../../rules/sheet/sheet.ts';
import { readAddress, readNote } from '../../rules/sheet/words.ts';
import type { Character } from '../../store/index.ts';
import type { Context } from '../context.ts';
import type { Changed } from './sheets.ts';
import { reviseSheets } from './sheets.ts';

// A sheet's notes and portrait. No rule reads them, so even a locked table leaves them to the player.

function reword(ctx: Context, character: Character, parts: Pick<Sheet, 'notes' | 'portrait'>): Changed {
  return reviseSheets(ctx, 'words', [{ character, sheet: withoutEmptyParts({ ...character.sheet, ...parts }) }]);
}

/** In place of the note `replaced`, if that is given. An empty text takes that note away. */
export function writeNote(ctx: Context, character: Character, text: string, replaced?: string): Changed {
  const { notes = [] } = character.sheet;
  const written = text === '' && replaced !== undefined ? [] : [readNote(text)];
  const all =
    replaced === undefined ? [...notes, ...written] : notes.flatMap((note) => (note === replaced ? written : note));
  return reword(ctx, character, { notes: [...new Set(all)] });
}

export const setPortrait = (ctx: Context, character: Character, address: string): Changed =>
  reword(ctx, character, { portrait: address === '' ? undefined : readAddress(address) });
