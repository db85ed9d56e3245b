import { summariseParty } from '../../play/characters/party.js';
import { partyMessage } from '../../views/characters/party.js';
import { alone, command } from '../framework/command.js';
import { text } from '../options.js';
import { anySkills } from '../suggestions.js';
export const party = alone(command({
    name: 'party',
    description: "See everyone's Health, conditions and best skills, and the stash",
    options: { skill: text('Compare one skill', anySkills) },
    run: ({ skill }, ctx) => ({ private: partyMessage(summariseParty(ctx, skill)) }),
}));
