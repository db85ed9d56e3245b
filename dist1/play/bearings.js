import { activeCharacter } from './characters/find.js';
import { fightHere } from './fights/scene.js';
export function bearingsOf(ctx) {
    const { table, store, caller } = ctx;
    return {
        mayOpenTable: !table && caller.guildId !== null,
        game: table ? ctx.bookFor(table).game : undefined,
        isGm: ctx.isGm,
        characterName: activeCharacter(ctx)?.name,
        hasParty: table !== null && store.characters.seated(table.id).length > 0,
        hasFight: fightHere(ctx) !== undefined,
    };
}
