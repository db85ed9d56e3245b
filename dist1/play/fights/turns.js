import { afterTurn, isTimed } from '../../rules/combat/effects.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { isNpc } from '../disclose.js';
import { planReversal } from '../journal/reversal.js';
import { undo } from '../journal/undo.js';
import { requireControl, stillHere } from '../permissions.js';
import { fighters, isHiddenIn, turnAfter, whoseTurn } from './order.js';
export function turnIn(ctx, fightId) {
    const fight = stillHere(ctx, ctx.store.fights.get(fightId), 'fight');
    const present = fighters(ctx.store, fight);
    const current = whoseTurn(fight, present) ??
        refuse('nothing-to-do', `Nobody is in this fight yet. A GM adds them with ${code('/fight add')}.`);
    ctx.dialogue.concern(current);
    return { fight, present, current };
}
const whose = ({ fight, current }) => (isHiddenIn(fight, current) ? 'the GM' : current.name);
/** The turn that a card was drawn for, if it is still on. */
export function sameTurn(ctx, { fightId, step }) {
    const turn = turnIn(ctx, fightId);
    if (turn.fight.step === step)
        return turn;
    refuse('stale', `That turn has already ended, and it is now the turn of ${whose(turn)}. ${code('/fight show')} posts its card again.`);
}
/** A GM can press for an absent player. */
export function ownTurnIn(ctx, press) {
    const turn = sameTurn(ctx, press);
    if (turn.current.ownerId === ctx.userId || ctx.isGm)
        return turn;
    refuse('not-yours', `It is the turn of ${whose(turn)}, so that is for ${isNpc(turn.current) ? 'a GM' : 'their player or a GM'}.`);
}
/** For what takes the character's sheet, which a GM's right to end a turn does not give. */
export function actingTurn(ctx, press) {
    const turn = ownTurnIn(ctx, press);
    requireControl(ctx, turn.current);
    return turn;
}
/** An action of its own, so that Back reverses nothing else, and the new card can read what it ended. */
export function endTurn({ journal }, { fight, present, current }) {
    journal.close();
    journal.describe('next');
    if (current.sheet.effects.some(isTimed))
        journal.update('character', current, { sheet: { ...current.sheet, effects: afterTurn(current.sheet.effects) } });
    journal.update('fight', fight, turnAfter(fight, present, current));
    journal.close();
}
/** For one whose sheet has changed in this turn, which may have taken them out of the order. */
export function endTurnOf(ctx, { fightId }, { id }) {
    const turn = turnIn(ctx, fightId);
    endTurn(ctx, { ...turn, current: turn.present.find((each) => each.id === id) });
}
export const latestNext = (store, { id, tableId, turn }) => turn === null ? undefined : store.actions.latestNext(tableId, String(id));
/** Undoes the latest Next, and what ended with it. */
export function goBack(ctx, { fight }) {
    const next = latestNext(ctx.store, fight) ?? refuse('nothing-to-do', 'There is no turn to go back to.');
    if (!ctx.isGm && next.userId !== ctx.userId)
        refuse('not-yours', 'Only a GM, or whoever pressed Next, can go back.');
    undo(ctx, planReversal(ctx, next));
}
