import type { Context } from '../../play/context.ts';
import { healthAfterHits } from '../../play/fights/hits.ts';
import type { Reversal } from '../../play/journal/reversal.ts';
import { chooseUndo, seeAction, undo } from '../../play/journal/undo.ts';
import { clip } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { healthText } from '../../views/fights/hit.ts';
import { actionText } from '../../views/history/wording.ts';
import { alone, command } from '../framework/command.ts';
import { announce } from '../replies.ts';

/** Going past the latest action is rarely what was meant, so it takes a yes. */
function agreedReversal(ctx: Context): Reversal {
  const { reversal, obstacle } = chooseUndo(ctx);
  if (reversal && !obstacle) return reversal;
  const why =
    `Your last change here can't be undone: ${clip(obstacle ? actionText(obstacle.action, ctx.caller.channelId) : '', 500)}. ${obstacle?.reason ?? ''}`.trim();
  if (!reversal) refuse('cannot-undo', why);
  const earlier = clip(actionText(seeAction(ctx, reversal.action), ctx.caller.channelId), 600);
  ctx.dialogue.confirm(`undo ${reversal.action.id}`, `${why}\nUndo this earlier one instead? ${earlier}`, 'Undo that');
  return reversal;
}

export const undoCommand = alone(
  command({
    name: 'undo',
    description: 'Take back your last change here',
    run(_, ctx) {
      const reversal = agreedReversal(ctx);
      const undone = seeAction(ctx, reversal.action);
      undo(ctx, reversal);
      const notes =
        undone.facts.length > 0
          ? healthAfterHits(ctx)
              .filter(({ isExact }) => !isExact)
              .map(healthText)
          : [`Undone: ${actionText(undone)}.`];
      return announce(ctx, notes);
    },
  }),
  true,
);
