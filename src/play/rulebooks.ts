import { LRUCache } from 'lru-cache';
import { shippedGames } from '../files/shipped-games.ts';
import { compileGame } from '../games/from-file/compile.ts';
import { sizeOf } from '../games/from-file/definition.ts';
import { codedGames, defaultRulebook } from '../games/registry.ts';
import type { Game, GameRef, Rulebook } from '../rules/game.ts';
import type { Queries, Table } from '../store/index.ts';
import { NameIndex } from '../text/names.ts';
import { refuse } from '../text/refusal.ts';

export const builtInGames = new NameIndex<Game>('game', [...codedGames.all, ...shippedGames]);

/**
 * An edition never changes, so this is the one thing read from the database that may outlive an interaction. A compiled
 * game takes about twenty times its size in memory.
 */
const compiled = new LRUCache<string, Game>({ maxSize: 2.5 * 1024 * 1024 });

const refuseAsGone = (): never => refuse('gone', 'That game is no longer here.');

export function gameOf({ editions }: Queries, { system, edition }: GameRef): Game {
  if (edition === null) return builtInGames.get(system) ?? refuseAsGone();
  const known = compiled.get(edition);
  if (known) return known;
  const stored = editions.definitionOf(edition) ?? refuseAsGone();
  const game = compileGame(stored.definition, edition);
  compiled.set(edition, game, { size: sizeOf(stored.definition) });
  return game;
}

export const rulebookOf = ({ store, table }: Readonly<{ store: Queries; table: Table }>): Rulebook => ({
  game: gameOf(store, table),
  houseRules: table.houseRules,
  homebrew: table.homebrew,
});

/** The rules in force for a game: the table's if it plays that game, else the usual ones. */
export const rulebookFor = (
  { store, table }: Readonly<{ store: Queries; table: Table | null }>,
  ref: GameRef,
): Rulebook => (table?.system === ref.system ? rulebookOf({ store, table }) : defaultRulebook(gameOf(store, ref)));
