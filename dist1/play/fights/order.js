import { dyingState } from '../../rules/combat/dying.js';
import { isNpc } from '../disclose.js';
// The turn order. Everyone in it sits at the fight's table.
export const combatantIn = ({ combatants }, id) => combatants.find(({ characterId }) => characterId === id);
export const isInFight = (fight, id) => combatantIn(fight, id) !== undefined;
export const isHiddenIn = (fight, { id }) => combatantIn(fight, id)?.hidden === true;
export const isEnemyIn = (fight, each) => isNpc(each) && !combatantIn(fight, each.id)?.ally;
export const fighters = (store, { combatants }) => combatants.flatMap(({ characterId }) => store.characters.get(characterId) ?? []);
export const fightsOf = (store, { id, tableId }) => tableId === null ? [] : store.fights.atTable(tableId).filter((fight) => isInFight(fight, id));
/** Until the first Next or the first attack, whoever joins takes their place at once. */
export const isForming = ({ turn, attacks }) => turn === null && attacks === 0;
/** An NPC that is down has no more turns. A player's character keeps them, since dying takes turns too. */
export function isOut(each) {
    const state = dyingState(each.sheet);
    return isNpc(each) ? state !== undefined : state === 'stable' || state === 'dead';
}
const actsIn = (fight, round) => (each) => !isOut(each) && (combatantIn(fight, each.id)?.from ?? 1) <= round;
/** Asks for as few as it can, since each may be a sheet to read. */
export function whoseTurnBy(fight, get) {
    const named = fight.turn === null ? undefined : get(fight.turn);
    if (named)
        return named;
    let first;
    for (const { characterId } of fight.combatants) {
        const each = get(characterId);
        if (each && actsIn(fight, fight.round)(each))
            return each;
        first ??= each;
    }
    return first;
}
export const whoseTurn = (fight, present) => whoseTurnBy(fight, (id) => present.find((each) => each.id === id));
/** Where the fight goes once `current` is done. With `leaving`, the turn never comes back to them. */
export function turnAfter(fight, present, current, leaving = false) {
    const others = leaving ? present.filter((each) => each !== current) : present;
    const later = present.slice(present.indexOf(current) + 1).find(actsIn(fight, fight.round));
    const next = later ?? others.find(actsIn(fight, fight.round + 1)) ?? (leaving ? others[0] : current);
    return { turn: next?.id ?? null, round: fight.round + (later || !next ? 0 : 1) };
}
/** A copy's name without its number. */
export const originalName = ({ fightId, name }) => fightId === null ? name : name.replace(/ \d+$/, '');
