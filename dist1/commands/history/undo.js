import { healthAfterHits } from '../../play/fights/hits.js';
import { chooseUndo, seeAction, undo } from '../../play/journal/undo.js';
import { clip } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { healthText } from '../../views/fights/hit.js';
import { actionText } from '../../views/history/wording.js';
import { alone, command } from '../framework/command.js';
import { announce } from '../replies.js';
/** Going past the latest action is rarely what was meant, so it takes a yes. */
function agreedReversal(ctx) {
    const { reversal, obstacle } = chooseUndo(ctx);
    if (reversal && !obstacle)
        return reversal;
    const why = `Your last change here can't be undone: ${clip(obstacle ? actionText(obstacle.action, ctx.caller.channelId) : '', 500)}. ${obstacle?.reason ?? ''}`.trim();
    if (!reversal)
        refuse('cannot-undo', why);
    const earlier = clip(actionText(seeAction(ctx, reversal.action), ctx.caller.channelId), 600);
    ctx.dialogue.confirm(`undo ${reversal.action.id}`, `${why}\nUndo this earlier one instead? ${earlier}`, 'Undo that');
    return reversal;
}
export const undoCommand = alone(command({
    name: 'undo',
    description: 'Take back your last change here',
    run(_, ctx) {
        const reversal = agreedReversal(ctx);
        const undone = seeAction(ctx, reversal.action);
        undo(ctx, reversal);
        const notes = undone.facts.length > 0
            ? healthAfterHits(ctx)
                .filter(({ isExact }) => !isExact)
                .map(healthText)
            : [`Undone: ${actionText(undone)}.`];
        return announce(ctx, notes);
    },
}), true);
