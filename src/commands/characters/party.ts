import { summariseParty } from '../../play/characters/party.ts';
import { partyMessage } from '../../views/characters/party.ts';
import { alone, command } from '../framework/command.ts';
import { text } from '../options.ts';
import { anySkills } from '../suggestions.ts';

export const party = alone(
  command({
    name: 'party',
    description: "See everyone's Health, conditions and best skills, and the stash",
    options: { skill: text('Compare one skill', anySkills) },
    run: ({ skill }, ctx) => ({ private: partyMessage(summariseParty(ctx, skill)) }),
  }),
);
