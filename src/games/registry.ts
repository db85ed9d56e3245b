import type { Game, GameRef, Rulebook } from '../rules/game.ts';
import { NameIndex } from '../text/names.ts';
import { essenceAndEnergy } from './essence-and-energy/index.ts';
import { ironAndAether } from './iron-and-aether/index.ts';

/** The games that the bot was made for, which come first wherever there is a choice. */
export const codedGames = new NameIndex<Game>('game', [ironAndAether, essenceAndEnergy]);

export const defaultRulebook = (game: Game): Rulebook => ({ game, houseRules: {}, homebrew: [] });

export const refOf = ({ id, edition }: Game): GameRef => ({ system: id, edition: edition ?? null });
