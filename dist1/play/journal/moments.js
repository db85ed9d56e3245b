import { tidy } from '../../dice/index.js';
import { dyingState, isDead } from '../../rules/combat/dying.js';
import { isDown } from '../../rules/combat/effects.js';
import { reachedBy } from '../../rules/lore.js';
import { isNpc } from '../disclose.js';
import { originalName } from '../fights/order.js';
import { scoreOf } from '../rolls/judging.js';
// What a recap tells of is read from each change, as its facts are.
function fightMoments({ before, after }, kind, { store, changes }) {
    if (!before || after || kind !== 'fight')
        return [];
    const removed = changes.flatMap((change) => (change.thing === 'character' && change.before) || []);
    // Only NPCs are named: a player's character has its name in what its player owns.
    const foes = before.combatants
        .flatMap(({ characterId, hidden, ally }) => hidden || ally ? [] : (removed.find(({ id }) => id === characterId) ?? store.characters.get(characterId) ?? []))
        .filter(isNpc);
    return [
        {
            type: 'fight',
            rounds: before.round,
            foes: foes.map(originalName),
            fallen: foes.filter(({ sheet }) => dyingState(sheet)).map(originalName),
        },
    ];
}
/** What is handed over comes out even, since the giver's loss is here too. */
function lootMoments(before = [], after = []) {
    const countIn = (items, name) => items.find((item) => item.name === name)?.count ?? 0;
    return [...new Set([...before, ...after].map(({ name }) => name))].flatMap((item) => {
        const count = tidy(countIn(after, item) - countIn(before, item));
        return count === 0 ? [] : [{ type: 'loot', item, count }];
    });
}
function fallMoments({ name, sheet }, before, kind) {
    if (isDead(sheet))
        return isDead(before) ? [] : [{ type: 'fall', name, state: 'dead' }];
    if (isDown(sheet) === isDown(before))
        return [];
    return isDown(sheet)
        ? [{ type: 'fall', name, state: 'down' }]
        : kind === 'void'
            ? [{ type: 'fall', name, state: 'void' }]
            : [];
}
function characterMoments({ before, after }, kind, facts) {
    if (!before || !after || isNpc(after) || before.sheet === after.sheet)
        return [];
    const levels = facts
        .flatMap((fact) => (fact.type === 'sheet' ? fact.changes : []))
        .flatMap(({ kind: what, from, to }) => what === 'level' && to && Number(to.value) > Number(from?.value ?? 0)
        ? [{ type: 'level', name: after.name, of: to.name, level: String(to.value) }]
        : []);
    return [
        ...fallMoments(after, before.sheet, kind),
        ...levels,
        ...(kind === 'item move' || kind === 'edit' ? lootMoments(before.sheet.items, after.sheet.items) : []),
    ];
}
function loreMoments({ before, after }, { store }) {
    const lore = after?.shared && !before?.shared ? store.requests.get(after.requestId ?? -1) : undefined;
    if (!after || lore?.kind !== 'lore')
        return [];
    return [{ type: 'lore', topic: lore.detail.topic, known: reachedBy(scoreOf(after.detail), lore.detail.scale) }];
}
export function momentsOf(change, facts, kind, witness) {
    if (kind === 'undo' || kind === 'import')
        return [];
    switch (change.thing) {
        case 'fight':
            return fightMoments(change, kind, witness);
        case 'character':
            return characterMoments(change, kind, facts);
        case 'stash':
            return lootMoments(change.before?.items, change.after?.items);
        case 'roll':
            return loreMoments(change, witness);
        case 'clock':
            return facts.flatMap((fact) => fact.type === 'clock' && change.after
                ? { type: 'clock', name: fact.name, filled: fact.filled, size: fact.size }
                : []);
        default:
            return [];
    }
}
