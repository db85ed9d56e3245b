import { isDeepStrictEqual } from 'node:util';
import { describeHomebrew } from '../../rules/homebrew.js';
import { houseRulesOf, settingOf } from '../../rules/house-rules.js';
import { sheetChanges } from '../../rules/sheet/differences.js';
import { itemChanges } from '../../rules/sheet/items.js';
import { EVERYONE, isNpc } from '../disclose.js';
import { rulebookFor, rulebookOf } from '../rulebooks.js';
import { rowOf } from './things.js';
function characterFacts({ before, after }, { store, table }) {
    const { id, name, fightId } = (after ?? before);
    // A copy comes and goes with its place in the fight.
    if (!before || !after)
        return fightId === null ? [{ type: 'character', event: after ? 'created' : 'deleted', name }] : [];
    if (before.tableId !== null && after.tableId === null)
        return [{ type: 'character', event: 'left', name }];
    if (before.name !== name)
        return [{ type: 'renamed', from: before.name, to: name }];
    const changesFrom = (sheet) => sheetChanges(rulebookFor({ store, table }, after, isNpc(after) ? 'all' : EVERYONE), sheet, after.sheet);
    if (before.tableId === null && after.tableId !== null) {
        const leftWith = store.departures.get(id, after.tableId)?.sheet;
        return [{ type: 'joined', name, changes: leftWith ? changesFrom(leftWith) : [] }];
    }
    return before.sheet === after.sheet ? [] : [{ type: 'sheet', name, changes: changesFrom(before.sheet) }];
}
function tableFacts({ before, after }, { store }) {
    if (!before || !after)
        return [{ type: 'table', event: after ? 'opened' : 'deleted' }];
    if (before.closedAt !== after.closedAt)
        return [{ type: 'table', event: after.closedAt === null ? 'reopened' : 'closed' }];
    if (before.removedAt !== after.removedAt)
        return [{ type: 'table', event: after.removedAt === null ? 'bot added' : 'bot removed' }];
    if (before.edition !== after.edition)
        return [{ type: 'table', event: 'new edition' }];
    const book = rulebookOf({ store, table: before });
    const rules = houseRulesOf(book.game).flatMap((rule) => {
        const [from, to] = [settingOf(rule, before), settingOf(rule, after)];
        return from === to ? [] : [{ type: 'house rule', name: rule.name, from, to }];
    });
    if (before.homebrew === after.homebrew)
        return rules;
    const [was, is] = [before, after].map(({ homebrew }) => new Map(homebrew.map((entry) => [entry.id, entry])));
    const homebrew = (entry, event) => {
        return {
            type: 'homebrew',
            event,
            kind: entry.type,
            name: entry.name,
            traits: describeHomebrew(entry, book),
            gmGeneration: entry.gmGeneration,
        };
    };
    return [
        ...rules,
        ...after.homebrew
            .filter((entry) => !isDeepStrictEqual(entry, was?.get(entry.id)))
            .map((entry) => homebrew(entry, book.game.skills(book).get(entry.id) ? 'corrected' : 'added')),
        ...before.homebrew.filter(({ id }) => !is?.has(id)).map((entry) => homebrew(entry, 'removed')),
    ];
}
function requestFacts({ before, after }) {
    const { kind, label, detail, closed } = (after ?? before);
    // A party roll is in the history of rolls, and may be private.
    if (kind === 'party' || before?.closed === after?.closed)
        return [];
    const event = !before ? 'opened' : !after ? 'withdrawn' : closed ? 'closed' : 'reopened';
    return [{ type: 'request', event, kind, about: kind === 'lore' ? detail.topic : label }];
}
const seenIn = ({ combatants }) => combatants.flatMap(({ characterId, hidden }) => (hidden ? [] : characterId));
function fightFacts({ before, after }, { store, changes }) {
    if (!before || !after)
        return [{ type: 'fight', event: after ? 'started' : 'ended' }];
    const removed = changes.flatMap((change) => (change.thing === 'character' && change.before) || []);
    // Only NPCs are named: a player's character has its name in what its player owns.
    const fighters = (event, from, to) => {
        const earlier = new Set(seenIn(from));
        const ids = seenIn(to).filter((id) => !earlier.has(id));
        const npcs = ids
            .flatMap((id) => removed.find((each) => each.id === id) ?? store.characters.get(id) ?? [])
            .filter(isNpc);
        return ids.length > 0
            ? [{ type: 'fighters', event, npcs: npcs.map(({ name }) => name), players: ids.length - npcs.length }]
            : [];
    };
    const comings = [...fighters('added', before, after), ...fighters('removed', after, before)];
    if (comings.length > 0)
        return comings;
    if (seenIn(before).join() !== seenIn(after).join())
        return [{ type: 'fight', event: 'reordered' }];
    return before.step === after.step ? [] : [{ type: 'turn', round: after.round }];
}
function rollFacts({ before, after }) {
    if (!before || !after)
        return [];
    const roll = { type: 'roll', rollId: after.id };
    if (before.voided !== after.voided)
        return [{ ...roll, event: after.voided ? 'voided' : 'restored' }];
    if (before.detail !== after.detail)
        return [{ ...roll, event: 'pushed' }];
    if (before.hit !== after.hit)
        return [{ ...roll, event: after.hit ? 'applied' : 'lifted' }];
    return before.revealed === after.revealed ? [] : [{ ...roll, event: 'revealed' }];
}
const FACTS = {
    character: characterFacts,
    table: tableFacts,
    request: requestFacts,
    fight: fightFacts,
    roll: rollFacts,
    // The seat itself is what history tells of.
    seatRequest: () => [],
    channel: (change) => [{ type: 'channel', event: change.after ? 'linked' : 'unlinked', channelId: rowOf(change).id }],
    gm(change) {
        const [was, is] = [Boolean(change.before?.active), Boolean(change.after?.active)];
        return was === is ? [] : [{ type: 'gm', event: is ? 'added' : 'removed', userId: rowOf(change).userId }];
    },
    difficulty({ after }) {
        if (!after)
            return [{ type: 'difficulty cleared' }];
        return [{ type: 'difficulty set', rating: after.rating, hidden: after.hidden, gmGeneration: after.gmGeneration }];
    },
    stash: ({ before, after }) => [{ type: 'stash', changes: itemChanges(before?.items ?? [], after?.items ?? []) }],
    ownGame: (change) => [{ type: 'game', event: change.after ? 'added' : 'removed', name: rowOf(change).name }],
    clock(change) {
        const { before, after } = change;
        const { name, filled, size } = rowOf(change);
        const event = !before ? 'added' : !after ? 'removed' : before.hidden === after.hidden ? 'ticked' : 'revealed';
        return [{ type: 'clock', event, name, filled, size }];
    },
    prepared: (change) => [{ type: 'library', event: change.after ? 'saved' : 'removed', name: rowOf(change).name }],
    savedRoll: (change) => [{ type: 'saved roll', event: change.after ? 'saved' : 'removed', name: rowOf(change).name }],
};
export function factsOf(change, witness) {
    const facts = FACTS[change.thing](change, witness);
    const row = rowOf(change);
    return 'channelId' in row ? facts.map((fact) => ({ ...fact, sceneId: row.channelId })) : facts;
}
