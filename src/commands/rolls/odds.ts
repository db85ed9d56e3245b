import { oddsFor } from '../../play/rolls/odds.ts';
import { oddsMessage } from '../../views/rolls/odds.ts';
import { alone, command } from '../framework/command.ts';
import { ability, advantage, bonus, disadvantage, dr, text } from '../options.ts';
import { knownOrParty, ownSkills, ownAttacks } from '../suggestions.ts';
import { notation } from './roll.ts';

export const odds = alone(
  command({
    name: 'odds',
    description: 'See the exact chances of a check, an attack or any dice',
    options: {
      skill: text('A check', ownSkills),
      weapon: text("A weapon's damage", ownAttacks),
      dice: notation,
      dr,
      advantage,
      disadvantage,
      bonus,
      ability,
      as: text('Whose, if not your active character; or party', knownOrParty),
    },
    run: ({ dr: difficulty, ...options }, ctx) => ({ private: oddsMessage(oddsFor(ctx, { ...options, difficulty })) }),
  }),
  true,
);
