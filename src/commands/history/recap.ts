import { recapOf } from '../../play/history/recap.ts';
import { choicesAmong } from '../../text/names.ts';
import { recapMessage } from '../../views/history/recap.ts';
import { alone, command } from '../framework/command.ts';
import { flag, text } from '../options.ts';
import { containing } from '../suggestions.ts';

export const recap = alone(
  command({
    name: 'recap',
    description: 'See what has happened: fights, the fallen, levels, loot, lore and clocks',
    options: {
      since: text('How far back, if not to the last shared recap: 3d, 2w, a date or start', (typed) =>
        containing(typed, choicesAmong(['1d', '1w', '4w', 'start'])),
      ),
      share: flag('Post it here, with only what was public in this channel'),
    },
    run: ({ since, share = false }, ctx) => ({
      [share ? 'public' : 'private']: recapMessage(recapOf(ctx, since, share)),
    }),
  }),
);
