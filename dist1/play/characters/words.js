import { withoutEmptyParts } from '../../rules/sheet/sheet.js';
import { readAddress, readNote } from '../../rules/sheet/words.js';
import { reviseSheets } from './sheets.js';
// A sheet's notes and portrait. No rule reads them, so even a locked table leaves them to the player.
function reword(ctx, character, parts) {
    return reviseSheets(ctx, 'words', [{ character, sheet: withoutEmptyParts({ ...character.sheet, ...parts }) }]);
}
/** In place of the note `replaced`, if that is given. An empty text takes that note away. */
export function writeNote(ctx, character, text, replaced) {
    const { notes = [] } = character.sheet;
    const written = text === '' && replaced !== undefined ? [] : [readNote(text)];
    const all = replaced === undefined ? [...notes, ...written] : notes.flatMap((note) => (note === replaced ? written : note));
    return reword(ctx, character, { notes: [...new Set(all)] });
}
export const setPortrait = (ctx, character, address) => reword(ctx, character, { portrait: address === '' ? undefined : readAddress(address) });
