import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { isNpc } from '../disclose.js';
import { controls, requireTable } from '../permissions.js';
import { fighters, whoseTurn } from './order.js';
// The fight in the caller's channel or thread.
export const fightHere = ({ store, table, caller }) => table ? store.fights.inScene(table.id, caller.channelId) : undefined;
export function currentFight(ctx) {
    requireTable(ctx);
    return (fightHere(ctx) ?? refuse('nothing-to-do', `There is no fight here. A GM starts one with ${code('/fight start')}.`));
}
/** Whoever is named on a public roll is hidden no longer. */
export function bringIntoView(ctx, named) {
    const fight = named.some(isNpc) ? fightHere(ctx) : undefined;
    const isSeen = ({ characterId, hidden }) => hidden && named.some(({ id }) => id === characterId);
    if (!fight?.combatants.some(isSeen))
        return;
    ctx.journal.describe('fight');
    const combatants = fight.combatants.map((each) => (isSeen(each) ? { ...each, hidden: undefined } : each));
    ctx.journal.update('fight', fight, { combatants });
}
/** A GM who names nobody acts as the NPC whose turn it is. */
export function npcInTurn(ctx) {
    const fight = ctx.isGm ? fightHere(ctx) : undefined;
    const current = fight && whoseTurn(fight, fighters(ctx.store, fight));
    return current && isNpc(current) && controls(ctx, current) ? current : undefined;
}
