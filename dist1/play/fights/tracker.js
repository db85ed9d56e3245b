import { dyingSaveOf, dyingState } from '../../rules/combat/dying.js';
import { attackOptions } from '../characters/rollables.js';
import { discloseFighter, isNpc, maySeeSheet } from '../disclose.js';
import { rulebookOf } from '../rulebooks.js';
import { combatantIn, fighters, isEnemyIn, isForming, isHiddenIn, isOut, whoseTurn } from './order.js';
import { latestNext } from './turns.js';
function turnOf(store, fight, current, book, audience) {
    const { name, ownerId, sheet } = current;
    if (ownerId === null) {
        const isSeen = !isHiddenIn(fight, current) || maySeeSheet(current, audience);
        return { name: isSeen ? name : undefined, userIds: store.gms.ofTable(fight.tableId).map(({ userId }) => userId) };
    }
    const dying = dyingState(sheet);
    return {
        name,
        userIds: [ownerId],
        player: { attacks: dying ? [] : attackOptions(book, sheet), dying, save: dyingSaveOf(book, sheet) },
    };
}
/** Only an effect with rounds can run out, and those are public. */
function endedBy(store, next, seen) {
    return (next ? store.touches.factsOf(next.id) : []).flatMap(({ thing, key, facts }) => {
        const bearer = thing === 'character' ? seen.find(({ id }) => String(id) === key) : undefined;
        const changes = facts.flatMap((fact) => (fact.type === 'sheet' ? fact.changes : []));
        return changes.flatMap(({ from, to }) => (bearer && from && !to ? { name: bearer.name, effect: from.name } : []));
    });
}
export function trackerOf(store, fight, audience) {
    const book = rulebookOf({ store, table: store.tables.get(fight.tableId) });
    const present = fighters(store, fight);
    const current = whoseTurn(fight, present);
    const seen = present.filter((each) => !isHiddenIn(fight, each) || maySeeSheet(each, audience));
    const foes = seen.filter((each) => isEnemyIn(fight, each));
    const next = latestNext(store, fight);
    const rows = seen.map((each) => {
        const { ally, hidden, surprised, from = 1 } = combatantIn(fight, each.id);
        const waits = from > fight.round && (surprised ? 'surprised' : 'acts next round');
        return {
            seen: discloseFighter(each, book, audience),
            hasTurn: each === current,
            remarks: [ally && 'ally', hidden && 'hidden', waits].filter((remark) => typeof remark === 'string'),
        };
    });
    return {
        fightId: fight.id,
        step: fight.step,
        round: fight.round,
        dueAt: fight.dueAt,
        needsFoes: isForming(fight) && !seen.some(isNpc),
        foesAreDown: foes.length > 0 && foes.every(isOut),
        mayGoBack: next !== undefined,
        turn: current && turnOf(store, fight, current, book, audience),
        rows,
        ended: endedBy(store, next, seen),
    };
}
