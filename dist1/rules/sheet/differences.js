import { previewRoll } from '../plan.js';
import { entryChanges } from './changes.js';
import { partsChanged } from './parts.js';
/** What anyone at the table may read, without the parts that both sheets share. */
function entriesApart(book, sheet, other) {
    const { sheets } = book.game;
    const { stats } = sheet;
    return [
        ...(stats === other.stats ? [] : sheets.write(stats, book, !sheets.haveSameSkills?.(stats, other.stats))),
        ...partsChanged(sheet, other).flatMap((part) => (part.isPrivate ? [] : part.write(sheet, book))),
    ];
}
/** Past this many, a skill's new roll is left to the sheet. */
const MOST_PREVIEWS = 3;
export function sheetChanges(book, before, after) {
    const changes = entryChanges(entriesApart(book, before, after), entriesApart(book, after, before));
    const isFew = changes.filter(({ kind }) => kind === 'skill').length <= MOST_PREVIEWS;
    const withRoll = (change) => {
        const skill = change.to?.skillId && book.game.skills(book).get(change.to.skillId);
        return skill ? { ...change, roll: previewRoll(book, after, skill) } : change;
    };
    const hasNewSecret = partsChanged(after, before).some(({ key, isPrivate }) => isPrivate && JSON.stringify(before[key]) !== JSON.stringify(after[key]));
    return [...(isFew ? changes.map(withRoll) : changes), ...(hasNewSecret ? [{ kind: 'private' }] : [])];
}
