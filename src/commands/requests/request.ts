import { openRequest } from '../../play/requests/requests.ts';
import { tallyOf } from '../../play/requests/tally.ts';
import { difficultyText } from '../../views/rolls/difficulty.ts';
import { alone, command } from '../framework/command.ts';
import { postLive } from '../framework/live.ts';
import { ability, dr, hidden, note, required, text, VISIBILITIES, visibility } from '../options.ts';
import { anySkills } from '../suggestions.ts';

export const request = alone(
  command({
    name: 'request',
    description: 'GM: ask the party for a roll, and tally it',
    options: {
      skill: required(text('What they roll', anySkills)),
      rating: dr,
      hidden,
      ability,
      visibility: { ...visibility, choices: VISIBILITIES },
      note,
    },
    run(args, ctx) {
      const opened = openRequest(ctx, args);
      const { difficulty } = tallyOf(ctx.store, opened, ctx.viewer);
      const secret = difficulty?.hidden
        ? { content: `Requested, at ${difficultyText(difficulty)}. **Results** shows you the margins.` }
        : undefined;
      return { ...postLive(ctx, { kind: 'request', id: opened.id }), private: secret };
    },
  }),
);
