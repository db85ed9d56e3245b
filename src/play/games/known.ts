import { shippedGames } from '../../files/shipped-games.ts';
import type { Game } from '../../rules/game.ts';
import { NameIndex } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import type { Context } from '../context.ts';
import { builtInGames, gameOf } from '../rulebooks.ts';

export const ownGamesOf = ({ store, userId }: Context): Game[] =>
  store.ownGames.ofUser(userId).map((own) => gameOf(store, own));

/** Of two versions of one game, this table's stands, and then the caller's own. */
export const knownGames = (ctx: Context): NameIndex<Game> =>
  new NameIndex('game', [
    ...builtInGames.all,
    ...ownGamesOf(ctx),
    ...(ctx.table ? [gameOf(ctx.store, ctx.table)] : []),
  ]);

export const findGame = (ctx: Context, typed: string): Game =>
  knownGames(ctx).find(typed, `${code('/game list')} shows them, and ${code('/game add')} adds your own.`);

/** A game's file. A coded game has none. */
export function sourceOf(
  { store }: Pick<Context, 'store'>,
  { id, edition }: Pick<Game, 'id' | 'edition'>,
): string | undefined {
  return (edition === undefined ? shippedGames.find((game) => game.id === id) : store.editions.sourceOf(edition))
    ?.source;
}
