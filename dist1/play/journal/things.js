import { isDeepStrictEqual } from 'node:util';
import { withoutEmptyParts } from '../../rules/sheet/sheet.js';
function byId(rows) {
    return {
        keyOf: ({ id }) => String(id),
        get: (store, key) => rows(store).get(Number(key)),
        add: (store, row) => rows(store).add(row),
        save: (store, row, stored) => rows(store).save(row, stored),
        remove: (store, { id }) => rows(store).remove(id),
    };
}
const itsTable = ({ tableId }) => tableId;
const ownedBy = (ownerId, audience) => ({ audience, ownerId, gmGeneration: null });
function hasNoId() {
    throw new Error('That kind of thing comes with its own key, so it is put and not added');
}
const STAT = 'stats.';
const character = {
    ...byId((store) => store.characters),
    tableOf: itsTable,
    readersOf: ({ ownerId, tableId, gmGeneration }) => ownerId === null ? { audience: 'gm', ownerId, gmGeneration } : ownedBy(ownerId, tableId === null ? 'own' : 'table'),
    fieldsOf({ name, tableId, recency, sheet: { version: _, stats, ...parts } }) {
        const ofGame = Object.entries(stats).map(([key, value]) => [STAT + key, value]);
        return { name, tableId, recency, ...parts, ...Object.fromEntries(ofGame) };
    },
    withFields(row, { name, tableId, recency, ...fields }) {
        const all = Object.entries(fields);
        const stats = all.flatMap(([key, value]) => (key.startsWith(STAT) ? [[key.slice(STAT.length), value]] : []));
        const parts = Object.fromEntries(all.filter(([key]) => !key.startsWith(STAT)));
        const sheet = withoutEmptyParts({
            version: row.sheet.version,
            stats: Object.fromEntries(stats),
            ...parts,
        });
        return {
            ...row,
            name,
            tableId,
            recency,
            sheet: isDeepStrictEqual(sheet, row.sheet) ? row.sheet : sheet,
        };
    },
    stamp(row, before) {
        const isSame = before?.sheet === row.sheet && before.name === row.name && before.tableId === row.tableId;
        return isSame ? row : { ...row, revision: row.revision + 1 };
    },
};
const fight = {
    ...byId((store) => store.fights),
    tableOf: itsTable,
    // The round and the turn are one field, or a Next could be undone when the same turn comes round again.
    fieldsOf: ({ combatants, round, turn }) => ({ combatants, position: [round, turn] }),
    withFields(row, { combatants, position }) {
        const [round, turn] = position;
        return { ...row, combatants, round, turn };
    },
    stamp(row, before, now) {
        if (before?.round === row.round && before.turn === row.turn)
            return row;
        return { ...row, step: row.step + 1, attacks: 0, nudgedAt: null, dueAt: row.turnTime && now + row.turnTime };
    },
};
export const THINGS = {
    character,
    fight,
    table: {
        ...byId((store) => store.tables),
        tableOf: ({ id }) => id,
        fieldsOf: ({ houseRules, homebrew, closedAt, removedAt, gmGeneration }) => ({
            houseRules,
            homebrew,
            closedAt,
            removedAt,
            gmGeneration,
        }),
    },
    channel: {
        keyOf: ({ id }) => id,
        get: (store, key) => store.channels.get(key),
        add: hasNoId,
        save: (store, row) => store.channels.save(row),
        remove: (store, { id }) => store.channels.remove(id),
        tableOf: itsTable,
        fieldsOf: (row) => row,
    },
    gm: {
        keyOf: ({ tableId, userId }) => `${tableId} ${userId}`,
        get(store, key) {
            const [tableId, userId = ''] = key.split(' ');
            return store.gms.get(Number(tableId), userId);
        },
        add: hasNoId,
        save: (store, row) => store.gms.save(row),
        remove: (store, { tableId, userId }) => store.gms.remove(tableId, userId),
        tableOf: itsTable,
        readersOf: ({ userId }) => ownedBy(userId, 'table'),
        fieldsOf: (row) => row,
    },
    // A scene has one difficulty, so a new one is a change to the same thing.
    difficulty: {
        ...byId((store) => store.difficulties),
        keyOf: ({ channelId }) => channelId,
        get: (store, key) => store.difficulties.inChannel(key),
        save(store, row) {
            store.difficulties.clear(row.channelId);
            store.difficulties.save(row);
        },
        tableOf: itsTable,
        fieldsOf: (row) => row,
    },
    request: {
        ...byId((store) => store.requests),
        tableOf: itsTable,
        fieldsOf: ({ closed, detail }) => ({ closed, detail }),
    },
    seatRequest: {
        ...byId((store) => store.seatRequests),
        tableOf: itsTable,
        fieldsOf: ({ approved }) => ({ approved }),
    },
    roll: {
        ...byId((store) => store.rolls),
        tableOf: itsTable,
        fieldsOf: ({ voided, revealed, shared, hit, spent, offersSeat }) => ({
            voided,
            revealed,
            shared,
            hit,
            spent,
            offersSeat,
        }),
    },
    clock: {
        ...byId((store) => store.clocks),
        tableOf: itsTable,
        readersOf: ({ hidden, gmGeneration }) => hidden ? { audience: 'gm', ownerId: null, gmGeneration } : ownedBy(null, 'table'),
        fieldsOf: ({ filled, size, hidden }) => ({ filled, size, hidden }),
    },
    stash: {
        ...byId((store) => store.stashes),
        add: hasNoId,
        // Its row is made by its first change.
        save: (store, row) => store.stashes.save(row),
        tableOf: ({ id }) => id,
        fieldsOf: ({ items }) => ({ items }),
    },
    savedRoll: {
        ...byId((store) => store.savedRolls),
        tableOf: () => null,
        readersOf: ({ userId }) => ownedBy(userId, 'own'),
        fieldsOf: ({ name, dice }) => ({ name, dice }),
    },
    prepared: {
        ...byId((store) => store.library),
        tableOf: () => null,
        readersOf: ({ userId }) => ownedBy(userId, 'own'),
        fieldsOf: ({ name, key, sheet, text }) => ({ name, key, sheet, text }),
    },
    ownGame: {
        ...byId((store) => store.ownGames),
        tableOf: () => null,
        readersOf: ({ userId }) => ownedBy(userId, 'own'),
        fieldsOf: ({ name, edition }) => ({ name, edition }),
    },
};
/** A change's thing, as it last was. */
export const rowOf = ({ before, after }) => (after ?? before);
