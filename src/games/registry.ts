import type { Game, Rulebook } from '../rules/game.ts';
import { NameIndex } from '../text/names.ts';
import { essenceAndEnergy } from './essence-and-energy/index.ts';
import { ironAndAether } from './iron-and-aether/index.ts';

export const games: Game[] = [ironAndAether, essenceAndEnergy];

export const findGame = (text: string): Game => new NameIndex('game', games).find(text);

export function gameById(id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`Unknown game: ${id}`);
  return game;
}

export const defaultRulebook = (game: Game): Rulebook => ({ game, houseRules: {}, homebrew: [] });
