import { LRUCache } from 'lru-cache';
import { expect } from 'vitest';
import { drawLive } from '../../src/commands/framework/live.ts';
import { CLOSED_TALLIES_KEPT } from '../../src/play/live/redraws.ts';
import { createStore } from '../../src/store/store.ts';
import { buttonsOf, controlsOf } from '../support/people.ts';

// What has to hold after every step of the model test. Each rule names itself when it fails.

/** Each query is prepared once for each connection. */
const statements = new WeakMap();

function rows({ sqlite }, sql) {
  const prepared = statements.get(sqlite) ?? statements.set(sqlite, new Map()).get(sqlite);
  if (!prepared.has(sql)) prepared.set(sql, sqlite.prepare(sql));
  return prepared.get(sql).all();
}

/** What has been worked out from each connection's database since it was last written to. */
const derived = new WeakMap();

/** Triggers tell of every write, whatever makes it. Only a receipt, which each step leaves, is not one. */
function watchWrites(game) {
  const known = new Map();
  game.sqlite.function('forget', () => known.clear());
  const names = "select name from sqlite_master where type = 'table' and name not in ('receipts', 'sqlite_sequence')";
  for (const { name } of rows(game, names)) {
    for (const write of ['insert', 'update', 'delete'])
      game.sqlite.exec(`create temp trigger ${name}_${write} after ${write} on ${name} begin select forget(); end`);
  }
  return known;
}

/** Many steps write nothing, and `derive` then need not run again. It may read nothing but the database. */
function untilWritten(game, key, derive) {
  const known = derived.get(game.sqlite) ?? derived.set(game.sqlite, watchWrites(game)).get(game.sqlite);
  if (!known.has(key)) known.set(key, derive());
  return known.get(key);
}

const PLACES = `
  select 'roll' kind, roll_id id, message_id messageId, 0 isOld from roll_messages
  union all select 'fight', id, message_id, 0 from fights
  union all select 'clock', id, message_id, 0 from clocks where not hidden
  union all select 'seatRequest', id, message_id, 0 from seat_requests
  union all select 'request', id, message_id,
    closed and row_number() over (partition by table_id, home_id, closed order by id desc) > ${CLOSED_TALLIES_KEPT} from requests`;

const lookOf = ({ content, embeds = [], components = [] }, isOld) =>
  JSON.stringify([
    content,
    embeds.map((embed) => JSON.stringify(embed, sortedKeys)),
    isOld
      ? []
      : controlsOf({ components }).map(({ label, custom_id, options }) => [
          label,
          custom_id,
          options?.map((each) => [each.label, each.description]),
        ]),
  ]);

/** Each public live message equals a fresh drawing of committed state, and no other one at a table has buttons. */
export class LiveMessages {
  /** Posted messages keep an erased user's name until they next change. By message, its drawing at that moment. */
  keptAsPosted = new Map();

  constructor(game) {
    this.game = game;
  }

  /** The rolls, tallies and cards that show something of this user's. */
  showing(userId) {
    const theirs = rows(
      this.game,
      `select ifnull(detail ->> 'leaderId', id) id, request_id from rolls where '${userId}' in (user_id, owner_id, target_owner_id)`,
    );
    const runs = rows(this.game, `select id from fights join gms using (table_id) where user_id = '${userId}'`);
    return new Set([
      ...theirs.flatMap(({ id, request_id }) => [`roll ${id}`, `request ${request_id}`]),
      ...runs.map(({ id }) => `fight ${id}`),
    ]);
  }

  check(erased = new Set()) {
    const { game } = this;
    if (this.store?.sqlite !== game.sqlite) this.store = createStore(game.sqlite);
    const live = rows(game, PLACES).filter(({ messageId }) => messageId);
    for (const { kind, id, messageId, isOld } of live) {
      const fresh = untilWritten(game, `${kind} ${id}`, () => lookOf(drawLive(this.store, { kind, id }), isOld));
      if (erased.has(`${kind} ${id}`) || (isOld && this.keptAsPosted.has(messageId)))
        this.keptAsPosted.set(messageId, fresh);
      const shown = lookOf(game.standIn.messages.byId.get(messageId), isOld);
      if (shown !== fresh && this.keptAsPosted.get(messageId) !== fresh)
        expect(shown, `live messages: ${kind} ${id}`).toBe(fresh);
    }
    const known = new Set(live.map(({ messageId }) => messageId));
    // Away from a table, nothing but the push itself can change a roll, and that redraws the message it is on.
    const needsKeepingUp = ({ label, custom_id }) => {
      const [route, rollId] = custom_id.split(':');
      return route === 'push'
        ? game.count('rolls', `id = ${rollId} and table_id not null`) > 0
        : !['Roll again', 'Build a character', 'Take up my character', 'Rest…'].includes(label);
    };
    const strays = [...game.standIn.messages.byId.values()].filter(
      (message) => !message.onlyFor && !known.has(message.id) && buttonsOf(message).some(needsKeepingUp),
    );
    expect(
      strays.map(({ content }) => content),
      'live messages: buttons that nothing keeps up',
    ).toEqual([]);
  }
}

const sortedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

const STATE = {
  tables: '*',
  channels: '*',
  gms: '*',
  characters: 'id, owner_id, table_id, fight_id, name, recency, edition, sheet',
  difficulties: '*',
  requests: 'id, closed, detail, who, due_at',
  fights: 'id, round, turn, combatants',
  seat_requests: 'id, approved',
  saved_rolls: '*',
  own_games: '*',
  library: '*',
  clocks: 'id, name, size, filled, hidden',
  rolls: 'id, voided, revealed, shared, hit, offers_seat',
};

/** A step changes few sheets, and the rest are then the same objects, which compare at once. */
const sheets = new LRUCache({ max: 500, memoMethod: (text) => JSON.parse(text) });

/** All that play can change, read without the journal's help. */
export function stateOf(game) {
  const parsed = (row) => (row.sheet ? { ...row, sheet: sheets.memo(row.sheet) } : row);
  return untilWritten(game, 'state', () =>
    Object.fromEntries(
      Object.entries(STATE).map(([table, columns]) => [
        table,
        rows(game, `select ${columns} from ${table} order by 1, 2`).map(parsed),
      ]),
    ),
  );
}

/** `state` without the dice that were rolled since `before`, which stay, and the closed requests that hold them. */
export function withoutNewDice(state, before) {
  const isOld =
    (table) =>
    ({ id }) =>
      id <= (before[table].at(-1)?.id ?? 0);
  const hasDice = state.rolls.length > before.rolls.length;
  return {
    ...state,
    rolls: state.rolls.filter(isOld('rolls')),
    requests: state.requests.filter((request) => !hasDice || !request.closed || isOld('requests')(request)),
  };
}

/** An action and then /undo restores the state, or /undo changes nothing without asking. */
export async function checkUndo(game, person, before) {
  const after = stateOf(game);
  let outcome = await person.run('/undo');
  if (outcome.text.startsWith('Your last change here was to create')) {
    expect(stateOf(game), 'undo: asks first').toEqual(after);
    outcome = await outcome.press('Delete');
  }
  if (game.refusalOf(outcome) || outcome.buttons.includes('Undo that')) {
    expect(stateOf(game), 'undo: changes nothing unasked').toEqual(after);
    return false;
  }
  // A table that was opened on the way stays open.
  const { channels, gms, tables: kept } = after.channels.length > before.channels.length ? after : before;
  const tables = kept.map((table) => {
    const { house_rules = '{}', homebrew = '[]' } = before.tables.find(({ id }) => id === table.id) ?? {};
    return { ...table, house_rules, homebrew };
  });
  expect(withoutNewDice(stateOf(game), before), 'undo: restores the state').toEqual({
    ...before,
    tables,
    channels,
    gms,
  });
  return true;
}

const TURNS = `
  select fights.id, message_id messageId, round, step, owner_id ownerId from fights left join characters on characters.id = turn`;

/** Each fight's card is of its round, its turn and its player, by the database alone. A turn that ends leaves a card. */
export function checkCards(game, pressedId = '') {
  for (const { id, messageId, round, step, ownerId } of rows(game, TURNS)) {
    if (!messageId && !pressedId.startsWith(`next:${id}:`)) continue;
    const card = game.standIn.messages.byId.get(messageId);
    expect(card?.content, `cards: fight ${id}`).toMatch(new RegExp(`^\\*\\*Round ${round}\\*\\*.*${ownerId ?? ''}`));
    expect(
      buttonsOf(card).map(({ custom_id }) => custom_id),
      `cards: fight ${id}`,
    ).toContain(`next:${id}:${step}`);
  }
}

const KEPT_BY_PLAY = /^(Dying (DR|Successes|Failures)|Temporary Health|Quick Rests)$/;

/** Points, spent or not, and room for Health. Spending never raises it. */
function worthOf({ stats, counters, effects }) {
  const sum = (values) => values.reduce((total, value) => total + (value ?? 0), 0);
  const {
    sp,
    actionPoints,
    toolPoints,
    talents,
    picks,
    level,
    classes = [],
    skills = {},
    abilities,
    statistics,
    values,
  } = stats;
  // An Action Skill's first point is free, and a Tool's is not: counting one less for both errs on the safe side.
  const trained = Object.values(skills).map((value) => (value.points === undefined ? value - 1 : value.points));
  const ranges = counters
    .filter(({ name }) => !KEPT_BY_PLAY.test(name))
    .map(({ value, max }) => 1 + (max ?? 0) + (max === null ? 0 : Math.max(0, value - max)));
  return sum([
    sp,
    actionPoints,
    toolPoints,
    talents,
    picks,
    level,
    effects.length,
    ...classes.map(({ levels }) => levels),
    ...trained,
    ...ranges,
    ...Object.values(abilities ?? statistics ?? values),
  ]);
}

/** At a locked table, nobody holds points or Health that a GM did not see arrive. */
export class Points {
  /** By seated character: the most that it has been worth with a GM's knowledge. */
  allowed = new Map();
  hasSat = new Set();

  /** `gaveNoSheet` tells a blank sheet in a game where even that has counters. */
  check(person, before, after, gaveNoSheet = false) {
    const seated = after.characters.filter(({ owner_id, table_id }) => owner_id && table_id);
    for (const { id, owner_id, table_id, sheet } of seated) {
      const table = before.tables.find((each) => each.id === table_id);
      const byGm = before.gms.some((gm) => gm.table_id === table_id && gm.user_id === person.id && gm.active);
      const was = before.characters.find((each) => each.id === id);
      const worth = worthOf(sheet);
      const isNewcomer =
        !was && !this.hasSat.has(`${owner_id} ${table_id}`) && (gaveNoSheet || sheet.counters.length === 0);
      const isWatched = byGm || isNewcomer || JSON.parse(table?.house_rules ?? '{}').sheets !== 'locked';
      const [allowed, wasWorth] =
        was?.table_id === table_id ? [this.allowed.get(id) ?? worthOf(was.sheet), worthOf(was.sheet)] : [0, 0];
      this.allowed.set(id, isWatched ? allowed + Math.max(0, worth - wasWorth) : allowed);
      expect(worth, `points: character ${id}`).toBeLessThanOrEqual(this.allowed.get(id));
    }
    for (const { owner_id, table_id } of [...before.characters, ...seated]) this.hasSat.add(`${owner_id} ${table_id}`);
  }

  /** Someone whose data is gone can't be told from a newcomer. */
  forget(userId) {
    for (const seat of this.hasSat) if (seat.startsWith(userId)) this.hasSat.delete(seat);
  }
}

/** After /privacy delete, the user's id and marker are nowhere in the database or its log. */
export async function checkErased(game, texts) {
  await game.scrubbed();
  const bytes = game.bytes();
  const around = (text) => bytes.slice(Math.max(0, bytes.indexOf(text) - 150), bytes.indexOf(text) + 100);
  expect(texts.filter((text) => bytes.includes(text)).map(around), 'erasure: still in the files').toEqual([]);
}
