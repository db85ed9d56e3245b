import { LRUCache } from 'lru-cache';
import { shippedGames } from '../files/shipped-games.ts';
import { compileGame } from '../games/from-file/compile.ts';
import { sizeOf } from '../games/from-file/definition.ts';
import { codedGames, defaultRulebook } from '../games/registry.ts';
import type { Game, GameRef, Homebrew, Rulebook } from '../rules/game.ts';
import type { Queries, Table } from '../store/index.ts';
import { NameIndex } from '../text/names.ts';
import { refuse } from '../text/refusal.ts';
import type { Audience } from './disclose.ts';
import { EVERYONE, mayKnow } from './disclose.ts';

export const builtInGames = new NameIndex<Game>('game', [...codedGames.all, ...shippedGames]);

/** An edition never changes. A compiled game takes about twenty times its size in memory. */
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

type Seat = Readonly<{ store: Queries; table: Table | null }>;

/** Catalogs are built once for each list, so the same table gives the same one. */
const publicHomebrew = new WeakMap<readonly Homebrew[], readonly Homebrew[]>();

function homebrewFor({ homebrew }: Table, audience: Audience | 'all'): readonly Homebrew[] {
  if (audience === 'all' || homebrew.every((entry) => mayKnow(entry, audience))) return homebrew;
  if (audience !== EVERYONE) return homebrew.filter((entry) => mayKnow(entry, audience));
  const seen = publicHomebrew.get(homebrew) ?? homebrew.filter((entry) => mayKnow(entry, EVERYONE));
  publicHomebrew.set(homebrew, seen);
  return seen;
}

/** Without its hidden homebrew, unless that is asked for. */
export const rulebookOf = (
  { store, table }: Seat & Readonly<{ table: Table }>,
  audience: Audience | 'all' = EVERYONE,
): Rulebook => ({
  game: gameOf(store, table),
  houseRules: table.houseRules,
  homebrew: homebrewFor(table, audience),
});

/** The rules in force for a game: the table's if it plays that game, else the usual ones. */
export const rulebookFor = ({ store, table }: Seat, ref: GameRef, audience?: Audience | 'all'): Rulebook =>
  table?.system === ref.system ? rulebookOf({ store, table }, audience) : defaultRulebook(gameOf(store, ref));

/** A GM's NPCs can have the homebrew that they have hidden. */
export const npcBookFor = (ctx: Seat & Readonly<{ viewer: Audience }>, ref: GameRef): Rulebook =>
  rulebookFor(ctx, ref, ctx.viewer);
