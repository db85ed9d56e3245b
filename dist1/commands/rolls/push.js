import { entryToPush, findRequest } from '../../play/requests/requests.js';
import { pushRoll } from '../../play/rolls/push.js';
import { PUSH_ENTRY } from '../../views/requests/buttons.js';
import { PUSH } from '../../views/rolls/buttons.js';
import { lines } from '../../views/text.js';
import { press } from '../framework/command.js';
import { costLines, onRoll, privateRoll, rollNews } from './replies.js';
export const pushPresses = [
    press({
        button: PUSH,
        ...onRoll,
        run({ rollId, index, step }, ctx) {
            const roll = pushRoll(ctx, rollId, index, step);
            const costs = costLines(ctx, roll);
            // A tally shows its own rolls.
            const news = roll.requestId === null ? rollNews('Pushed', roll) : undefined;
            return { news, public: costs.length > 0 ? { content: lines(...costs) } : undefined };
        },
    }),
    press({
        button: PUSH_ENTRY,
        on: ({ requestId }) => ({ kind: 'request', id: requestId }),
        run: ({ requestId }, ctx) => ({ private: privateRoll(ctx, entryToPush(ctx, findRequest(ctx, requestId))) }),
    }),
];
