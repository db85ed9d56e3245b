import type { Game } from '../rules/game.ts';
import { activeCharacter } from './characters/find.ts';
import type { Context } from './context.ts';
import { fightHere } from './fights/scene.ts';

/** What there is for the caller to do here. */
export type Bearings = Readonly<{
  mayOpenTable: boolean;
  game?: Game;
  isGm: boolean;
  characterName?: string;
  hasParty: boolean;
  hasFight: boolean;
}>;

export function bearingsOf(ctx: Context): Bearings {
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
