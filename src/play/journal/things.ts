import { isDeepStrictEqual } from 'node:util';
import { type Sheet, withoutEmptyParts } from '../../rules/sheet/sheet.ts';
import type {
  Channel,
  Character,
  Clock,
  Fields,
  Fight,
  Gm,
  OwnGame,
  Prepared,
  Queries,
  Roll,
  RollRequest,
  SavedRoll,
  SeatRequest,
  StandingDifficulty,
  Stash,
  Store,
  Table,
  ThingKind,
  Touch,
} from '../../store/index.ts';

/** Everything that an action can touch. */
export type Things = Readonly<{
  table: Table;
  channel: Channel;
  gm: Gm;
  character: Character;
  seatRequest: SeatRequest;
  difficulty: StandingDifficulty;
  request: RollRequest;
  fight: Fight;
  roll: Roll;
  stash: Stash;
  clock: Clock;
  savedRoll: SavedRoll;
  prepared: Prepared;
  ownGame: OwnGame;
}>;

/** One thing before and after. It is null before it is made, and after it is removed. */
export type Change<Kind extends ThingKind = ThingKind> = {
  [Each in Kind]: Readonly<{ thing: Each; before: Things[Each] | null; after: Things[Each] | null }>;
}[Kind];

/** How the journal keeps one kind of thing. */
type Keeping<Row> = Readonly<{
  keyOf(row: Row): string;
  get(store: Queries, key: string): Row | undefined;
  add(store: Store, row: Omit<Row, 'id'>): Row;
  save(store: Store, row: Row, stored?: Row | null): unknown;
  remove(store: Store, row: Row): unknown;
  tableOf(row: Row): number | null;
  /** Who may read of a change to it, and whose data that is. The table's own, if left out. */
  readersOf?(row: Row): Pick<Touch, 'audience' | 'ownerId' | 'gmGeneration'>;
  /** The parts that can change, and be undone, apart from each other. */
  fieldsOf(row: Row): Fields;
  withFields?(row: Row, fields: Fields): Row;
  /** Moves on any counter by which old buttons and forms are known. Undo never turns one back. */
  stamp?(row: Row, before: Row | null, now: number): Row;
}>;

type ById<Row> = {
  get(id: number): Row | undefined;
  add(row: Omit<Row, 'id'>): Row;
  save(row: Row, stored?: Row | null): Row;
  remove(id: number): unknown;
};

function byId<Row extends Readonly<{ id: number }>>(rows: (store: Store) => ById<Row>) {
  return {
    keyOf: ({ id }: Row) => String(id),
    get: (store: Queries, key: string) => rows(store as Store).get(Number(key)),
    add: (store: Store, row: Omit<Row, 'id'>) => rows(store).add(row),
    save: (store: Store, row: Row, stored?: Row | null) => rows(store).save(row, stored),
    remove: (store: Store, { id }: Row) => rows(store).remove(id),
  };
}

const itsTable = ({ tableId }: Readonly<{ tableId: number | null }>) => tableId;
const ownedBy = (ownerId: string | null, audience: Touch['audience']) => ({ audience, ownerId, gmGeneration: null });

function hasNoId(): never {
  throw new Error('That kind of thing comes with its own key, so it is put and not added');
}

const STAT = 'stats.';

const character: Keeping<Character> = {
  ...byId((store) => store.characters),
  tableOf: itsTable,
  readersOf: ({ ownerId, tableId, gmGeneration }) =>
    ownerId === null ? { audience: 'gm', ownerId, gmGeneration } : ownedBy(ownerId, tableId === null ? 'own' : 'table'),
  fieldsOf({ name, tableId, recency, sheet: { version: _, stats, ...parts } }) {
    const ofGame = Object.entries(stats as Fields).map(([key, value]) => [STAT + key, value]);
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
    } as Sheet);
    return {
      ...row,
      name,
      tableId,
      recency,
      sheet: isDeepStrictEqual(sheet, row.sheet) ? row.sheet : sheet,
    } as Character;
  },
  stamp(row, before) {
    const isSame = before?.sheet === row.sheet && before.name === row.name && before.tableId === row.tableId;
    return isSame ? row : { ...row, revision: row.revision + 1 };
  },
};

const fight: Keeping<Fight> = {
  ...byId((store) => store.fights),
  tableOf: itsTable,
  // The round and the turn are one field, or a Next could be undone when the same turn comes round again.
  fieldsOf: ({ combatants, round, turn }) => ({ combatants, position: [round, turn] }),
  withFields(row, { combatants, position }) {
    const [round, turn] = position as [number, number | null];
    return { ...row, combatants, round, turn } as Fight;
  },
  stamp(row, before, now) {
    if (before?.round === row.round && before.turn === row.turn) return row;
    return { ...row, step: row.step + 1, attacks: 0, nudgedAt: null, dueAt: row.turnTime && now + row.turnTime };
  },
};

export const THINGS: { readonly [Kind in ThingKind]: Keeping<Things[Kind]> } = {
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
    ...byId<RollRequest>((store) => store.requests),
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
    readersOf: ({ hidden, gmGeneration }) =>
      hidden ? { audience: 'gm', ownerId: null, gmGeneration } : ownedBy(null, 'table'),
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
    ...byId<Prepared>((store) => store.library),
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
export const rowOf = <Kind extends ThingKind>({ before, after }: Change<Kind>): Things[Kind] =>
  (after ?? before) as Things[Kind];
