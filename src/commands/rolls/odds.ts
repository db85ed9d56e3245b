import { oddsAgainst } from '../../play/fights/odds.ts';
import { oddsFor } from '../../play/rolls/odds.ts';
import { targetOddsMessage } from '../../views/fights/odds.ts';
import { oddsMessage } from '../../views/rolls/odds.ts';
import { alone, command } from '../framework/command.ts';
import { ability, advantage, bonus, disadvantage, dr, text } from '../options.ts';
import { knownOrParty, ownAttacks, ownSkills, severalTargets } from '../suggestions.ts';
import { notation } from './roll.ts';

export const odds = alone(
  command({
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
  }),
  true,
);
