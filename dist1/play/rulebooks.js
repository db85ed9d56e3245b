import { LRUCache } from 'lru-cache';
import { shippedGames } from '../files/shipped-games.js';
import { compileGame } from '../games/from-file/compile.js';
import { sizeOf } from '../games/from-file/definition.js';
import { codedGames, defaultRulebook } from '../games/registry.js';
import { NameIndex } from '../text/names.js';
import { refuse } from '../text/refusal.js';
import { EVERYONE, mayKnow } from './disclose.js';
export const builtInGames = new NameIndex('game', [...codedGames.all, ...shippedGames]);
/**
 * An edition never changes, so this is the one thing read from the database that may outlive an interaction. A compiled
 * game takes about twenty times its size in memory.
 */
const compiled = new LRUCache({ maxSize: 2.5 * 1024 * 1024 });
const refuseAsGone = () => refuse('gone', 'That game is no longer here.');
export function gameOf({ editions }, { system, edition }) {
    if (edition === null)
        return builtInGames.get(system) ?? refuseAsGone();
    const known = compiled.get(edition);
    if (known)
        return known;
    const stored = editions.definitionOf(edition) ?? refuseAsGone();
    const game = compileGame(stored.definition, edition);
    compiled.set(edition, game, { size: sizeOf(stored.definition) });
    return game;
}
/** Catalogs are built once for each list, so the same table gives the same one. */
const publicHomebrew = new WeakMap();
function homebrewFor({ homebrew }, audience) {
    if (audience === 'all' || homebrew.every((entry) => mayKnow(entry, audience)))
        return homebrew;
    if (audience !== EVERYONE)
        return homebrew.filter((entry) => mayKnow(entry, audience));
    const seen = publicHomebrew.get(homebrew) ?? homebrew.filter((entry) => mayKnow(entry, EVERYONE));
    publicHomebrew.set(homebrew, seen);
    return seen;
}
/** Without its hidden homebrew, unless that is asked for. */
export const rulebookOf = ({ store, table }, audience = EVERYONE) => ({
    game: gameOf(store, table),
    houseRules: table.houseRules,
    homebrew: homebrewFor(table, audience),
});
/** The rules in force for a game: the table's if it plays that game, else the usual ones. */
export const rulebookFor = ({ store, table }, ref, audience) => table?.system === ref.system ? rulebookOf({ store, table }, audience) : defaultRulebook(gameOf(store, ref));
/** A GM's NPCs can have the homebrew that they have hidden. */
export const npcBookFor = (ctx, ref) => rulebookFor(ctx, ref, ctx.viewer);
