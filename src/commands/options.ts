import { LIMITS } from '../text/limits.ts';
import { choicesAmong } from '../text/names.ts';
import type { Option, Suggest } from './framework/command.ts';
import { abilities, controlledOnes, controlledSeveral, games, lists, ratings, seatedOrParty } from './suggestions.ts';

// Options that several commands share.

export const text = (description: string, suggest?: Suggest) => ({ type: 'text', description, suggest }) as const;
export const name = (description: string, suggest?: Suggest) =>
  ({ type: 'text', description, suggest, max: LIMITS.name }) as const;
export const flag = (description: string) => ({ type: 'boolean', description }) as const;
export const user = (description: string) => ({ type: 'user', description }) as const;
export const integer = (description: string, min: number, max: number) =>
  ({ type: 'integer', description, min, max }) as const;
export const required = <const O extends Option>(option: O) => ({ ...option, required: true as const });
export const revealing = <const O extends Option>(option: O) => ({ ...option, revealsNumbers: true as const });

export const advantage = revealing(integer('How many sources of advantage', 0, LIMITS.sources));
export const disadvantage = revealing(integer('How many sources of disadvantage', 0, LIMITS.sources));
export const bonus = {
  type: 'number',
  description: 'A number to add; negative for a penalty',
  min: -LIMITS.bonus,
  max: LIMITS.bonus,
  revealsNumbers: true,
} as const;
export const ability = revealing(text("The ability to add, if not the skill's own", abilities));
export const dr = text('The difficulty: a number, or a name such as Moderate', ratings);
export const hidden = flag('Players see the outcome, but never the number');
export const note = { type: 'text', description: 'What it is for', max: LIMITS.note } as const;
export const as = text('Who rolls, if not your active character', controlledOnes);
export const character = text('Which character, if not your active one', controlledOnes);

export const several = text('Who, if not your active character: a name, a list, party or enemies', controlledSeveral);
export const system = text('Which game', games);

export const VISIBILITIES = [
  { name: 'public: everyone sees it', value: 'public' },
  { name: 'gm: the roller and the GM', value: 'gm' },
  { name: 'blind: only the GM', value: 'blind' },
] as const;

export const visibility = {
  type: 'text',
  description: 'Who sees the result',
  choices: [...VISIBILITIES, { name: 'private: only you', value: 'private' }],
} as const;

export const who = text('Which of the party, if not all. A thread remembers them', lists(seatedOrParty));
export const due = text('How long they have, such as 24h or 2d. Latecomers are reminded', (typed) =>
  choicesAmong(typed === '' ? ['12h', '24h', '2d', '3d', '1w'] : []),
);
