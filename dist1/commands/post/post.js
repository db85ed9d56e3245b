import { sameTurn } from '../../play/fights/turns.js';
import { nudge } from '../../play/post/reminders.js';
import { waitingList } from '../../play/post/waiting.js';
import { findOpenRequest } from '../../play/requests/requests.js';
import { refuse } from '../../text/refusal.js';
import { NUDGE, reminderMessage, TURN_NUDGE, waitingMessage } from '../../views/post/post.js';
import { alone, command, press } from '../framework/command.js';
import { onRequest } from '../requests/presses.js';
export const waiting = alone(command({
    name: 'waiting',
    description: 'See what waits for you at all of your tables, and as GM whom you wait for',
    run: (_, ctx) => ({ private: waitingMessage(waitingList(ctx)) }),
}), true);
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
