import { sameTurn } from '../../play/fights/turns.ts';
import { nudge } from '../../play/post/reminders.ts';
import { findOpenRequest } from '../../play/requests/requests.ts';
import { refuse } from '../../text/refusal.ts';
import { NUDGE, TURN_NUDGE } from '../../views/post/buttons.ts';
import { reminderMessage } from '../../views/post/post.ts';
import { press } from '../framework/command.ts';
import { onRequest } from '../requests/presses.ts';

export const nudgePresses = [
  press({
    button: NUDGE,
    ...onRequest,
    run({ requestId }, ctx) {
      const request = findOpenRequest(ctx, requestId);
      if (request.kind === 'lore') refuse('nothing-to-do', 'Nobody has to recall lore.');
      return { public: reminderMessage(nudge(ctx, 'request', request)) };
    },
  }),
  press({
    button: TURN_NUDGE,
    on: ({ fightId }) => ({ kind: 'fight', id: fightId }),
    run: (turn, ctx) => ({ public: reminderMessage(nudge(ctx, 'fight', sameTurn(ctx, turn).fight)) }),
  }),
];
