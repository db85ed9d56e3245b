import { UNDO_RIGHTS } from '../../store/facts.ts';
import type { Action, Queries, Roll, Store, Table, ThingKind, Touch, TouchFacts } from '../../store/index.ts';
import { scheduleReminder } from '../post/schedule.ts';
import { factsOf } from './facts.ts';
import { momentsOf } from './moments.ts';
import { requireRoomFor } from './quotas.ts';
import { differences } from './revert.ts';
import { type Change, rowOf, THINGS, type Things } from './things.ts';

/** Who is acting, and where. The bot itself has no id and no place. */
export type Author = Readonly<{
  userId: string | null;
  homeId: string | null;
  privateThreadId: string | null;
  table: Table | null;
  /** Told when a table, its channels or its GMs have changed. */
  reload?(): void;
}>;

export const THE_BOT: Author = { userId: null, homeId: null, privateThreadId: null, table: null };

export type Recorded = Readonly<{ action: Action; touches: readonly TouchFacts[] }>;

/** A change, and the table in whose journal it goes. */
type Draft = Readonly<{ change: Change; key: string; tableId: number | null }>;
type NewKind = keyof typeof UNDO_RIGHTS;

const STRICTNESS = ['play', 'edit', 'gm', 'never'] as const;
const strictness = (kind: NewKind): number => STRICTNESS.indexOf(UNDO_RIGHTS[kind]);

/**
 * The only way to change anything. It writes through to the store, and notes each thing's before and after, from which
 * undo, history, live messages and erasure all follow.
 */
export class Journal {
  readonly store: Queries;
  /** Every write so far, plain rolls included. */
  readonly changes: Change[] = [];
  private drafts = new Map<string, Draft>();
  private readonly latest = new Map<string, unknown>();
  private described: Readonly<{ kind: NewKind; note?: string }> | undefined;

  constructor(
    private readonly writable: Store,
    private readonly author: Author,
    readonly now: number,
  ) {
    this.store = writable;
  }

  /** Says what kind of action this is. Of several, the one that is hardest to undo stands. */
  describe(kind: NewKind, note?: string): void {
    if (!this.described || strictness(kind) > strictness(this.described.kind)) this.described = { kind, note };
  }

  /** A plain roll is not an action. */
  addRoll(fields: Omit<Roll, 'id'>): Roll {
    const roll = this.writable.rolls.add(fields);
    this.changes.push({ thing: 'roll', before: null, after: roll });
    return roll;
  }

  add<Kind extends ThingKind>(thing: Kind, fields: Omit<Things[Kind], 'id'>): Things[Kind] {
    const row = THINGS[thing].add(this.writable, fields);
    this.note(thing, null, row);
    return row;
  }

  /** Adds a thing that has its key already, such as one that an undo brings back. */
  put<Kind extends ThingKind>(thing: Kind, row: Things[Kind]): Things[Kind] {
    return this.save(thing, null, row);
  }

  /** `row` may be out of date, since one action can reach the same thing by two paths. */
  update<Kind extends ThingKind>(thing: Kind, row: Things[Kind], fields: Partial<Things[Kind]>): Things[Kind] {
    const before = this.current(thing, row);
    return this.save(thing, before, { ...before, ...fields });
  }

  remove<Kind extends ThingKind>(thing: Kind, row: Things[Kind]): void {
    const before = this.current(thing, row);
    THINGS[thing].remove(this.writable, before);
    this.note(thing, before, null);
  }

  /** Records what has been touched as one action at each table concerned, and starts afresh. */
  close(): Recorded[] {
    if (this.drafts.size === 0) return [];
    const { described, writable: store, author } = this;
    const drafts = [...this.drafts.values()];
    this.drafts = new Map();
    this.described = undefined;
    if (!described) throw new Error(`A ${drafts[0]?.change.thing} was changed by an action of no kind`);

    const { kind, note = null } = described;
    const undo = UNDO_RIGHTS[kind];
    const witness = { store, table: author.table, changes: drafts.map(({ change }) => change) };
    requireRoomFor(store, witness.changes, 'made');
    return [...new Set(drafts.map(({ tableId }) => tableId))].map((tableId) => {
      const { userId, homeId, privateThreadId } = author;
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
        toldIn: here.some(({ moments }) => moments) ? (privateThreadId ?? homeId) : null,
        privateThreadId,
      });
      const touches = here.map(({ change, ...told }) =>
        store.touches.add({
          actionId: action.id,
          thing: change.thing,
          ...told,
          ...readersOf(change),
          ...(undo === 'never' ? { before: null, after: null } : patchOf(change)),
        }),
      );
      return { action, touches };
    });
  }

  private current<Kind extends ThingKind>(thing: Kind, row: Things[Kind]): Things[Kind] {
    return (this.latest.get(`${thing} ${THINGS[thing].keyOf(row)}`) as Things[Kind] | null | undefined) ?? row;
  }

  private save<Kind extends ThingKind>(thing: Kind, before: Things[Kind] | null, row: Things[Kind]): Things[Kind] {
    const after = THINGS[thing].stamp?.(row, before, this.now) ?? row;
    THINGS[thing].save(this.writable, after, before);
    this.note(thing, before, after);
    return after;
  }

  private note<Kind extends ThingKind>(thing: Kind, before: Things[Kind] | null, after: Things[Kind] | null): void {
    const change = { thing, before, after } as Change<Kind>;
    const { keyOf, tableOf } = THINGS[thing];
    const key = keyOf(rowOf(change));
    if (thing === 'table' || thing === 'channel' || thing === 'gm') this.author.reload?.();
    // A table that is deleted has no journal left to hold that.
    const own = thing === 'table' && !after ? null : ((before && tableOf(before)) ?? (after && tableOf(after)));
    const tableId = own ?? this.author.table?.id ?? null;

    const name = `${thing} ${key} ${tableId}`;
    const earlier = this.drafts.get(name)?.change;
    this.drafts.set(name, { key, tableId, change: (earlier ? { ...earlier, after } : change) as Change });
    this.latest.set(`${thing} ${key}`, after);
    this.changes.push(change as Change);
    scheduleReminder(this, change as Change);
  }
}

/** A character that comes or goes is read of by the table, as is a clock that is revealed. */
function readersOf<Kind extends ThingKind>(change: Change<Kind>): Pick<Touch, 'audience' | 'ownerId' | 'gmGeneration'> {
  const { tableOf, readersOf } = THINGS[change.thing];
  const row =
    change.thing !== 'clock' && change.before && tableOf(change.before) !== null ? change.before : rowOf(change);
  return readersOf?.(row) ?? { audience: 'table', ownerId: null, gmGeneration: null };
}

/** What undo needs. A thing that was removed is kept whole. */
function patchOf<Kind extends ThingKind>({ thing, before, after }: Change<Kind>): Pick<Touch, 'before' | 'after'> {
  const { fieldsOf } = THINGS[thing];
  return before && after ? differences(fieldsOf(before), fieldsOf(after)) : { before, after: after && fieldsOf(after) };
}
