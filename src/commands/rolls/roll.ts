import { DICE_LIMITS } from '../../dice/index.ts';
import { EVERYONE } from '../../play/disclose.ts';
import { makeRoll, rollAgain } from '../../play/rolls/make.ts';
import { revealRoll, seeResult, voidRoll } from '../../play/rolls/void-and-reveal.ts';
import type { Roll } from '../../store/index.ts';
import { rollMessage } from '../../views/rolls/roll.ts';
import { alone, command, type Press, type Reply } from '../framework/command.ts';
import { as, note, required, revealing, text, visibility } from '../options.ts';
import { boardsOfRoll, privatePlace, rollReply, showRoll } from '../replies.ts';
import { diceOrSaved } from '../suggestions.ts';

export const notation = {
  ...revealing(text('Dice such as 2d6 + @STR, or the name of a saved roll', diceOrSaved)),
  max: DICE_LIMITS.length,
};

export const roll = alone(
  command({
    name: 'roll',
    description: 'Roll any dice',
    options: { dice: required(notation), visibility, note, as },
    run: ({ dice, ...options }, ctx) => rollReply(ctx, makeRoll(ctx, { ...options, kind: 'dice', what: dice })),
  }),
  true,
);

export const again: Press = (ctx, rollId) => rollReply(ctx, rollAgain(ctx, rollId));

export const see: Press = (ctx, rollId) => ({ private: rollMessage(seeResult(ctx, rollId), privatePlace(ctx)) });

export const reveal: Press = (ctx, rollId, onRoll) => ruledReply(revealRoll(ctx, rollId), onRoll);

export const voidIt: Press = (ctx, rollId, onRoll) => ruledReply(voidRoll(ctx, rollId), onRoll);

/** Pressed on the roll's own message, that changes; pressed in a private view, the channel is told anew. */
function ruledReply(ruled: Roll, onRoll: number): Reply {
  return { [onRoll ? 'update' : 'public']: showRoll(ruled, EVERYONE, 'channel'), redraw: boardsOfRoll(ruled) };
}
