import { UNDO_RIGHTS } from '../../store/facts.js';
import { scheduleReminder } from '../post/schedule.js';
import { factsOf } from './facts.js';
import { momentsOf } from './moments.js';
import { requireRoomFor } from './quotas.js';
import { differences } from './revert.js';
import { rowOf, THINGS } from './things.js';
export const THE_BOT = { userId: null, homeId: null, table: null };
const STRICTNESS = ['play', 'edit', 'gm', 'never'];
const strictness = (kind) => STRICTNESS.indexOf(UNDO_RIGHTS[kind]);
/**
 * The only way to change anything. It writes through to the store, and notes each thing's before and after, from which
 * undo, history, live messages and erasure all follow.
 */
export class Journal {
    writable;
    author;
    now;
    store;
    /** Every write so far, plain rolls included. */
    changes = [];
    drafts = new Map();
    latest = new Map();
    described;
    constructor(writable, author, now) {
        this.writable = writable;
        this.author = author;
        this.now = now;
        this.store = writable;
    }
    /** Says what kind of action this is. Of several, the one that is hardest to undo stands. */
    describe(kind, note) {
        if (!this.described || strictness(kind) > strictness(this.described.kind))
            this.described = { kind, note };
    }
    /** A plain roll is not an action. */
    addRoll(fields) {
        const roll = this.writable.rolls.add(fields);
        this.changes.push({ thing: 'roll', before: null, after: roll });
        return roll;
    }
    add(thing, fields) {
        const row = THINGS[thing].add(this.writable, fields);
        this.note(thing, null, row);
        return row;
    }
    /** Adds a thing that has its key already, such as one that an undo brings back. */
    put(thing, row) {
        return this.save(thing, null, row);
    }
    /** `row` may be out of date, since one action can reach the same thing by two paths. */
    update(thing, row, fields) {
        const before = this.current(thing, row);
        return this.save(thing, before, { ...before, ...fields });
    }
    remove(thing, row) {
        const before = this.current(thing, row);
        THINGS[thing].remove(this.writable, before);
        this.note(thing, before, null);
    }
    /** Records what has been touched as one action at each table concerned, and starts afresh. */
    close() {
        if (this.drafts.size === 0)
            return [];
        const { described, writable: store, author } = this;
        const drafts = [...this.drafts.values()];
        this.drafts = new Map();
        this.described = undefined;
        if (!described)
            throw new Error(`A ${drafts[0]?.change.thing} was changed by an action of no kind`);
        const { kind, note = null } = described;
        const undo = UNDO_RIGHTS[kind];
        const witness = { store, table: author.table, changes: drafts.map(({ change }) => change) };
        requireRoomFor(store, witness.changes, 'made');
        return [...new Set(drafts.map(({ tableId }) => tableId))].map((tableId) => {
            const { userId, homeId, readIn = null } = author;
            const here = drafts
                .filter((draft) => draft.tableId === tableId)
                .map(({ change, key }) => {
                const facts = factsOf(change, witness);
                const moments = momentsOf(change, facts, kind, witness);
                return { change, key, facts, moments: moments.length > 0 ? moments : null };
            });
            const action = store.actions.add({
                tableId,
                userId,
                homeId,
                at: this.now,
                kind,
                undo,
                stands: kind !== 'undo',
                note,
                toldIn: here.some(({ moments }) => moments) ? readIn : null,
            });
            const touches = here.map(({ change, ...told }) => store.touches.add({
                actionId: action.id,
                thing: change.thing,
                ...told,
                ...readersOf(change),
                ...(undo === 'never' ? { before: null, after: null } : patchOf(change)),
            }));
            return { action, touches };
        });
    }
    current(thing, row) {
        return this.latest.get(`${thing} ${THINGS[thing].keyOf(row)}`) ?? row;
    }
    save(thing, before, row) {
        const after = THINGS[thing].stamp?.(row, before, this.now) ?? row;
        THINGS[thing].save(this.writable, after, before);
        this.note(thing, before, after);
        return after;
    }
    note(thing, before, after) {
        const change = { thing, before, after };
        const { keyOf, tableOf } = THINGS[thing];
        const key = keyOf(rowOf(change));
        if (thing === 'table' || thing === 'channel' || thing === 'gm')
            this.author.reload?.();
        // A table that is deleted has no journal left to hold that.
        const own = thing === 'table' && !after ? null : ((before && tableOf(before)) ?? (after && tableOf(after)));
        const tableId = own ?? this.author.table?.id ?? null;
        const name = `${thing} ${key} ${tableId}`;
        const earlier = this.drafts.get(name)?.change;
        this.drafts.set(name, { key, tableId, change: (earlier ? { ...earlier, after } : change) });
        this.latest.set(`${thing} ${key}`, after);
        this.changes.push(change);
        scheduleReminder(this, change);
    }
}
/** A character that comes or goes is read of by the table, as is a clock that is revealed. */
function readersOf(change) {
    const { tableOf, readersOf } = THINGS[change.thing];
    const row = change.thing !== 'clock' && change.before && tableOf(change.before) !== null ? change.before : rowOf(change);
    return readersOf?.(row) ?? { audience: 'table', ownerId: null, gmGeneration: null };
}
/** What undo needs. A thing that was removed is kept whole. */
function patchOf({ thing, before, after }) {
    const { fieldsOf } = THINGS[thing];
    return before && after ? differences(fieldsOf(before), fieldsOf(after)) : { before, after: after && fieldsOf(after) };
}
