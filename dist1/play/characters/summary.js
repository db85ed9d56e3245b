import { previewRoll } from '../../rules/plan.js';
import { PARTS } from '../../rules/sheet/parts.js';
import { isNpc, maySeeSheet } from '../disclose.js';
import { sitsHere } from '../permissions.js';
import { activeCharacter, knownCharacters } from './find.js';
import { headlineOf } from './glance.js';
/** All but its notes. */
export function summariseSheet(ctx, character) {
    const book = ctx.bookFor(character);
    const { sheet } = character;
    const { sheets, name: gameName } = book.game;
    return {
        name: character.name,
        headline: [headlineOf(book, sheet), gameName].filter(Boolean).join(' · '),
        portrait: sheet.portrait,
        sections: [
            ...PARTS.flatMap((part) => part.describe?.(sheet, book) ?? []),
            ...sheets.describe(sheet.stats, book, (subject) => previewRoll(book, sheet, subject)),
        ],
        pending: pendingFor(ctx, character),
    };
}
export function pendingFor(ctx, character) {
    return isNpc(character) ? [] : (ctx.bookFor(character).game.advancement?.pending(character.sheet.stats) ?? []);
}
/** Where a character is, in a word or two. */
export function whereabouts(ctx, character) {
    if (isNpc(character))
        return character.fightId === null ? 'NPC' : 'in a fight';
    if (sitsHere(ctx, character))
        return character.ownerId === ctx.userId ? 'yours' : 'at this table';
    return `${ctx.bookFor(character).game.shortName}, ${character.tableId === null ? 'no table' : 'at another table'}`;
}
/** Enough to tell a character from another of the same name. */
export function distinguish(ctx, listing) {
    const character = maySeeSheet(listing, ctx.viewer) ? ctx.store.characters.get(listing.id) : undefined;
    const headline = character && ctx.bookFor(character).game.sheets.headline(character.sheet.stats);
    return [whereabouts(ctx, listing), headline].filter(Boolean).join(', ');
}
export function rosterOf(ctx) {
    const activeId = activeCharacter(ctx)?.id;
    const known = knownCharacters(ctx);
    const own = known.filter(({ ownerId }) => ownerId === ctx.userId);
    return {
        own: own.map((each) => ({
            name: each.name,
            facts: sitsHere(ctx, each) ? 'at this table' : whereabouts(ctx, each),
            isActive: each.id === activeId,
        })),
        npcs: known.filter(isNpc).map(({ name }) => name),
    };
}
