import { recapOf } from '../../play/history/recap.js';
import { asChoices } from '../../text/names.js';
import { recapMessage } from '../../views/history/recap.js';
import { alone, command } from '../framework/command.js';
import { flag, text } from '../options.js';
import { containing } from '../suggestions.js';
export const recap = alone(command({
    name: 'recap',
    description: 'See what has happened: fights, the fallen, levels, loot, lore and clocks',
    options: {
        since: text('How far back, if not to the last shared recap: 3d, 2w, a date or start', (typed) => asChoices(containing(typed, ['1d', '1w', '4w', 'start'].map((name) => ({ name }))))),
        share: flag('Post it here, with only what was public in this channel'),
    },
    run: ({ since, share = false }, ctx) => ({
        [share ? 'public' : 'private']: recapMessage(recapOf(ctx, since, share)),
    }),
}));
