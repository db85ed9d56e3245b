import { LIMITS } from '../text/limits.js';
import { asChoices } from '../text/names.js';
import { abilities, controlledOnes, controlledSeveral, games, lists, ratings, seatedOrParty } from './suggestions.js';
// Options that several commands share.
export const text = (description, suggest) => ({ type: 'text', description, suggest });
export const name = (description, suggest) => ({ type: 'text', description, suggest, max: LIMITS.name });
export const flag = (description) => ({ type: 'boolean', description });
export const user = (description) => ({ type: 'user', description });
export const integer = (description, min, max) => ({ type: 'integer', description, min, max });
export const required = (option) => ({ ...option, required: true });
export const revealing = (option) => ({ ...option, revealsNumbers: true });
export const advantage = revealing(integer('How many sources of advantage', 0, LIMITS.sources));
export const disadvantage = revealing(integer('How many sources of disadvantage', 0, LIMITS.sources));
export const bonus = {
    type: 'number',
    description: 'A number to add; negative for a penalty',
    min: -LIMITS.bonus,
    max: LIMITS.bonus,
    revealsNumbers: true,
};
export const ability = revealing(text("The ability to add, if not the skill's own", abilities));
export const dr = text('The difficulty: a number, or a name such as Moderate', ratings);
export const hidden = flag('Players see the outcome, but never the number');
export const note = { type: 'text', description: 'What it is for', max: LIMITS.note };
export const as = text('Who rolls, if not your active character', controlledOnes);
export const character = text('Which character, if not your active one', controlledOnes);
export const several = text('Who, if not your active character: a name, a list, party or enemies', controlledSeveral);
export const system = text('Which game', games);
export const VISIBILITIES = [
    { name: 'public: everyone sees it', value: 'public' },
    { name: 'gm: the roller and the GM', value: 'gm' },
    { name: 'blind: only the GM', value: 'blind' },
];
export const visibility = {
    type: 'text',
    description: 'Who sees the result',
    choices: [...VISIBILITIES, { name: 'private: only you', value: 'private' }],
};
export const who = text('Which of the party, if not all. A thread remembers them', lists(seatedOrParty));
export const due = text('How long they have, such as 24h or 2d. Latecomers are reminded', (typed) => asChoices(typed === '' ? ['12h', '24h', '2d', '3d', '1w'].map((time) => ({ name: time })) : []));
