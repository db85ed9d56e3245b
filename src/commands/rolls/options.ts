import { lookAtRoll } from '../../play/rolls/void-and-reveal.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { messageCommand } from '../framework/command.ts';
import { results } from '../requests/presses.ts';
import { privateRoll } from './replies.ts';

export const rollOptions = messageCommand('Roll options', (messageId, ctx) => {
  const shown = ctx.store.rolls.shownBy(messageId);
  if (shown) {
    const roll = privateRoll(ctx, lookAtRoll(ctx, shown.rollId));
    if (roll.components?.length === 0) ctx.notices.push('There is nothing for you to do about this roll.');
    return { private: roll };
  }
  const request = ctx.store.requests.shownBy(ctx.caller.channelId, messageId);
  if (request) return { private: results({ requestId: request.id }, ctx) };
  refuse(
    'invalid',
    `That message is not a public roll or a tally of this table. ${code('/history rolls')} opens any roll that you may see.`,
  );
});
