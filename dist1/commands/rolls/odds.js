import { oddsAgainst } from '../../play/fights/odds.js';
import { oddsFor } from '../../play/rolls/odds.js';
import { targetOddsMessage } from '../../views/fights/odds.js';
import { oddsMessage } from '../../views/rolls/odds.js';
import { alone, command } from '../framework/command.js';
import { ability, advantage, bonus, disadvantage, dr, text } from '../options.js';
import { knownOrParty, ownAttacks, ownSkills, severalTargets } from '../suggestions.js';
import { notation } from './roll.js';
export const odds = alone(command({
    name: 'odds',
    description: 'See the exact chances of a check, an attack or any dice',
    options: {
        skill: text('A check', ownSkills),
        weapon: text('An attack', ownAttacks),
        target: text('Whom the attack is for, if you may know their numbers', severalTargets),
        dice: notation,
        dr,
        advantage,
        disadvantage,
        bonus,
        ability,
        as: text('Whose, if not your active character; or party', knownOrParty),
    },
    run({ dr: difficulty, target, ...options }, ctx) {
        const input = { ...options, difficulty };
        return {
            private: target ? targetOddsMessage(oddsAgainst(ctx, { ...input, target })) : oddsMessage(oddsFor(ctx, input)),
        };
    },
}), true);
