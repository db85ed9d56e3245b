import { sameTurn } from '../../play/fights/turns.js';
import { nudge } from '../../play/post/reminders.js';
import { findOpenRequest } from '../../play/requests/requests.js';
import { refuse } from '../../text/refusal.js';
import { NUDGE, TURN_NUDGE } from '../../views/post/buttons.js';
import { reminderMessage } from '../../views/post/post.js';
import { press } from '../framework/command.js';
import { onRequest } from '../requests/presses.js';
export const nudgePresses = [
    press({
        button: NUDGE,
        ...onRequest,
        run({ requestId }, ctx) {
            const request = findOpenRequest(ctx, requestId);
            if (request.kind === 'lore')
                refuse('nothing-to-do', 'Nobody has to recall lore.');
            return { public: reminderMessage(nudge(ctx, 'request', request)) };
        },
    }),
    press({
        button: TURN_NUDGE,
        on: ({ fightId }) => ({ kind: 'fight', id: fightId }),
        run: (turn, ctx) => ({ public: reminderMessage(nudge(ctx, 'fight', sameTurn(ctx, turn).fight)) }),
    }),
];
