import { defaultRulebook, gameById } from '../games/registry.ts';
import type { Rulebook } from '../rules/game.ts';
import type { Table } from '../store/index.ts';

export const rulebookOf = ({ system, houseRules, homebrew }: Table): Rulebook => ({
  game: gameById(system),
  houseRules,
  homebrew,
});

/** The rules in force for a game: the table's if it plays that game, else the usual ones. */
export const rulebookFor = (table: Table | null, system: string): Rulebook =>
  table?.system === system ? rulebookOf(table) : defaultRulebook(gameById(system));
