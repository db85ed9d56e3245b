import { lookAtRoll } from '../../play/rolls/void-and-reveal.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { messageCommand } from '../framework/command.js';
import { results } from '../requests/presses.js';
import { privateRoll } from './replies.js';
export const rollOptions = messageCommand('Roll options', (messageId, ctx) => {
    const shown = ctx.store.rolls.shownBy(messageId);
    if (shown) {
        const roll = privateRoll(ctx, lookAtRoll(ctx, shown.rollId));
        if (roll.components?.length === 0)
            ctx.notices.push('There is nothing for you to do about this roll.');
        return { private: roll };
    }
    const request = ctx.store.requests.shownBy(ctx.caller.channelId, messageId);
    if (request)
        return { private: results({ requestId: request.id }, ctx) };
    refuse('invalid', `That message is not a public roll or a tally of this table. ${code('/history rolls')} opens any roll that you may see.`);
});
