import { NameIndex } from '../text/names.js';
import { essenceAndEnergy } from './essence-and-energy/index.js';
import { ironAndAether } from './iron-and-aether/index.js';
/** The games that the bot was made for, which come first wherever there is a choice. */
export const codedGames = new NameIndex('game', [ironAndAether, essenceAndEnergy]);
export const defaultRulebook = (game) => ({ game, houseRules: {}, homebrew: [] });
export const refOf = ({ id, edition }) => ({ system: id, edition: edition ?? null });
