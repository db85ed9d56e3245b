import { LIMITS } from '../../text/limits.js';
import { Problems } from '../../text/refusal.js';
import { partsChanged } from './parts.js';
import { blankSheet, extrasOf } from './sheet.js';
export function checkParts(book, sheet, parts, problems = new Problems()) {
    for (const part of parts)
        part.check?.(sheet, problems, book);
    const extras = extrasOf(sheet);
    if (parts.some(({ key }) => key in extras) &&
        new TextEncoder().encode(JSON.stringify(extras)).length > LIMITS.extrasBytes) {
        const room = `${LIMITS.extrasBytes / 1024} KiB, or about 2,000 words`;
        problems.add('limit', `A character's notes, gear and attacks can be ${room} in all. Shorten some.`);
    }
    problems.refuseIfAny();
}
/**
 * The sheet, if all of it is within the game's bounds and the bot's limits. What was already out of bounds `before`,
 * as when homebrew is redefined, does not stand in the way of other changes.
 */
export function checkSheet(book, sheet, problems = new Problems(), before, isExport = false) {
    const { sheets } = book.game;
    const withSkills = !before || !sheets.haveSameSkills?.(before.stats, sheet.stats);
    const found = sheet.stats === before?.stats ? [] : sheets.problems(sheet.stats, book, withSkills, isExport);
    const inherited = before && found.length > 0 ? sheets.problems(before.stats, book, withSkills) : [];
    problems.addAll(found.filter(({ about }) => !inherited.some((old) => old.about === about)));
    checkParts(book, sheet, partsChanged(sheet, before), problems);
    return sheet;
}
/** What only a GM may do at a table, in going to this sheet from `before`, or from a blank one. */
export function gmOnlyChanges(book, sheet, before = blankSheet(book.game)) {
    return book.game.sheets.gmOnly?.(before.stats, sheet.stats, book) ?? [];
}
