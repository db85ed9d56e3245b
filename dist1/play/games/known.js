import { shippedGames } from '../../files/shipped-games.js';
import { NameIndex } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { builtInGames, gameOf } from '../rulebooks.js';
export const ownGamesOf = ({ store, userId }) => store.ownGames.ofUser(userId).map((own) => gameOf(store, own));
/** Of two versions of one game, this table's stands, and then the caller's own. */
export const knownGames = (ctx) => new NameIndex('game', [
    ...builtInGames.all,
    ...ownGamesOf(ctx),
    ...(ctx.table ? [gameOf(ctx.store, ctx.table)] : []),
]);
export const findGame = (ctx, typed) => knownGames(ctx).find(typed, `${code('/game list')} shows them, and ${code('/game add')} adds your own.`);
/** A game's file. A coded game has none. */
export function sourceOf({ store }, { id, edition }) {
    return (edition === undefined ? shippedGames.find((game) => game.id === id) : store.editions.sourceOf(edition))
        ?.source;
}
