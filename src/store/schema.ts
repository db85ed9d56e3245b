import { type SQL, sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Definition } from '../games/from-file/definition.ts';
import type { Homebrew, Rulebook } from '../rules/game.ts';
import type { PrepKind } from '../rules/prep/kinds.ts';
import type { Item, Sheet } from '../rules/sheet/sheet.ts';
import type {
  BuildState,
  Combatant,
  Conversation,
  Hit,
  Owed,
  RequestKinds,
  RollDetail,
  RollInput,
  Visibility,
} from './documents.ts';
import type { ActionKind, Fact, Fields, Moment, Right, ThingKind } from './facts.ts';
import { json, sharedJson } from './json.ts';

// Discord's ids exceed 2^53, so they are text. Our own are never reused, since buttons carry them for years.
const id = () => integer().primaryKey({ autoIncrement: true });
const flag = () => integer({ mode: 'boolean' }).notNull();
const tableId = () => integer().references(() => tables.id, { onDelete: 'cascade' });
/** A channel or a thread of a table. `homeId` is the channel itself, or the thread's parent. */
const scene = () => ({ tableId: tableId().notNull(), channelId: text().notNull(), homeId: text().notNull() });
/** A seated character has its table's edition. */
const game = () => ({ system: text().notNull(), edition: text() });
/** For what waits on people: by when it should be done, and when they were last nudged. */
const deadline = () => ({ dueAt: integer(), nudgedAt: integer() });
/** Set for what was done in a private thread, which the rest of its table may not be able to read. */
const privateThreadId = () => text();
const isSet = (column: unknown): SQL => sql`${column} is not null`;

export const tables = sqliteTable(
  'tables',
  {
    id: id(),
    guildId: text().notNull(),
    name: text().notNull(),
    ...game(),
    /** Goes up when a GM is removed or replaced. Each secret carries the number that it was made under. */
    gmGeneration: integer().notNull(),
    closedAt: integer(),
    /** When the bot was removed from the server. */
    removedAt: integer(),
    /** Set where the server has the commands without the bot, and so never says that it has removed them. To the day. */
    usedAt: integer(),
    houseRules: sharedJson<Rulebook['houseRules']>().notNull(),
    homebrew: sharedJson<readonly Homebrew[]>().notNull(),
  },
  (t) => [
    index('tables_guild').on(t.guildId, t.removedAt),
    index('tables_edition').on(t.edition).where(isSet(t.edition)),
  ],
);

export const channels = sqliteTable('channels', { id: text().primaryKey(), tableId: tableId().notNull() }, (t) => [
  index('channels_table').on(t.tableId),
]);

export const gms = sqliteTable(
  'gms',
  {
    tableId: tableId().notNull(),
    userId: text().notNull(),
    /** The generations whose secrets this GM may see. A former GM keeps them, in case they come back. */
    gmGenerations: json<readonly number[]>().notNull(),
    active: flag(),
  },
  (t) => [primaryKey({ columns: [t.tableId, t.userId] }), index('gms_user').on(t.userId)],
);

export const characters = sqliteTable(
  'characters',
  {
    id: id(),
    /** Null for an NPC. */
    ownerId: text(),
    tableId: integer().references(() => tables.id, { onDelete: 'set null' }),
    /** Set on a copy of an NPC, which lasts as long as its fight. */
    fightId: integer().references(() => fights.id, { onDelete: 'cascade' }),
    gmGeneration: integer().notNull(),
    ...game(),
    name: text().notNull(),
    /** Among one owner's characters, the highest was chosen last. */
    recency: integer().notNull(),
    revision: integer().notNull(),
    sheet: json<Sheet>().notNull(),
  },
  (t) => [
    index('characters_owner').on(t.ownerId, t.tableId, t.recency),
    index('characters_table').on(t.tableId),
    index('characters_edition').on(t.edition).where(isSet(t.edition)),
    index('characters_fight').on(t.fightId).where(isSet(t.fightId)),
  ],
);

export const difficulties = sqliteTable(
  'difficulties',
  {
    id: id(),
    ...scene(),
    gmGeneration: integer().notNull(),
    rating: real().notNull(),
    hidden: flag(),
    skill: text(),
    ability: text(),
    lasts: text({ enum: ['cleared', 'each', 'next'] }).notNull(),
    note: text(),
    setAt: integer().notNull(),
  },
  (t) => [uniqueIndex('difficulties_channel').on(t.channelId), index('difficulties_table').on(t.tableId)],
);

/** Anything that gathers one roll from each of several characters. */
export const requests = sqliteTable(
  'requests',
  {
    id: id(),
    kind: text().$type<keyof RequestKinds>().notNull(),
    ...scene(),
    messageId: text(),
    gmGeneration: integer().notNull(),
    skill: text().notNull(),
    label: text().notNull(),
    ability: text(),
    visibility: text().$type<Visibility>().notNull(),
    closed: flag(),
    createdAt: integer().notNull(),
    /** The characters that it asks, if not the whole party. */
    who: json<readonly number[]>(),
    ...deadline(),
    houseRules: json<Rulebook['houseRules']>().notNull(),
    /** Its shape depends on `kind`. */
    detail: json<RequestKinds[keyof RequestKinds]>().notNull(),
  },
  (t) => [
    index('requests_scene').on(t.channelId, t.skill, t.closed, t.kind),
    index('requests_table').on(t.tableId, t.closed),
    index('requests_topic').on(t.tableId, sql`detail ->> 'topic'`, t.gmGeneration).where(sql`${t.kind} = 'lore'`),
  ],
);

export const rolls = sqliteTable(
  'rolls',
  {
    id: id(),
    tableId: tableId(),
    /** Who rolled. Null, like the names and the note, once they have had their data deleted. */
    userId: text(),
    /** Whose character it was, where a GM rolled for them. */
    ownerId: text(),
    characterId: integer(),
    name: text(),
    note: text(),
    targetName: text(),
    targetOwnerId: text(),
    requestId: integer(),
    /** Set only where the roll used up a difficulty. */
    difficultyId: integer(),
    at: integer().notNull(),
    visibility: text().$type<Visibility>().notNull(),
    revealed: flag(),
    voided: flag(),
    /** Set while its damage is off its target. */
    hit: json<Hit>(),
    /** The ammunition that it took, until that is given back. */
    spent: text(),
    /** The lore that it reached has been told to the table. */
    shared: flag(),
    /** Its character has no seat here, and its message offers Join. */
    offersSeat: flag(),
    /** Kept where Roll again is offered. Like the note, these are the roller's words. */
    again: json<RollInput>(),
    privateThreadId: privateThreadId(),
    detail: json<RollDetail>().notNull(),
  },
  (t) => [
    // With the user, so that theirs can be picked out of a block without reading any roll.
    index('rolls_table').on(t.tableId, t.id, t.userId),
    index('rolls_away').on(t.userId, t.tableId).where(sql`${t.tableId} is null`),
    index('rolls_owner').on(t.ownerId).where(isSet(t.ownerId)),
    index('rolls_target').on(t.targetOwnerId).where(isSet(t.targetOwnerId)),
    index('rolls_difficulty').on(t.difficultyId).where(isSet(t.difficultyId)),
    index('rolls_answers').on(t.requestId).where(isSet(t.requestId)),
    uniqueIndex('rolls_request')
      .on(t.requestId, t.characterId)
      .where(sql`${t.requestId} is not null and ${t.voided} = 0`),
  ],
);

/**
 * The blocks of ids in which a user has rolls at a table. It serves as an index of rolls by user, which would have each
 * roll write a page of its own. Triggers on `rolls` keep it, so a migration that rebuilds that has to make them again.
 */
export const rollers = sqliteTable(
  'rollers',
  { userId: text().notNull(), tableId: integer().notNull(), block: integer().notNull() },
  (t) => [primaryKey({ columns: [t.userId, t.tableId, t.block] })],
);

/** Where a roll at a table was posted. Apart from the roll, so that noting it only ever appends. */
export const rollMessages = sqliteTable(
  'roll_messages',
  {
    rollId: integer()
      .primaryKey()
      .references(() => rolls.id, { onDelete: 'cascade' }),
    channelId: text().notNull(),
    messageId: text().notNull(),
  },
  (t) => [index('roll_messages_message').on(t.messageId)],
);

/** A character that waits for a GM's approval. It stands for as long as the character is at this `revision`. */
export const seatRequests = sqliteTable(
  'seat_requests',
  {
    id: id(),
    ...scene(),
    messageId: text(),
    characterId: integer().notNull(),
    revision: integer().notNull(),
    approved: flag(),
  },
  (t) => [
    index('seat_requests_character').on(t.characterId),
    index('seat_requests_table').on(t.tableId),
    index('seat_requests_channel').on(t.channelId),
  ],
);

/** The journal: one row for each interaction that changed something, at each table that it concerned. */
export const actions = sqliteTable(
  'actions',
  {
    id: id(),
    /** Null for what was done away from any table. */
    tableId: tableId(),
    /** Null for what the bot did by itself, and once a user has had their data deleted. */
    userId: text(),
    /** The channel that it was done in, or the thread's parent. */
    homeId: text(),
    at: integer().notNull(),
    kind: text().$type<ActionKind>().notNull(),
    /** The right that it takes to undo this. */
    undo: text().$type<Right | 'never'>().notNull(),
    /** False once it is undone, and on an undo itself. */
    stands: flag(),
    /** The user's own words, such as the reason for an award. */
    note: text(),
    /** Set where it has something for a recap: the private thread that it was done in, or else its `homeId`. */
    toldIn: text(),
    privateThreadId: privateThreadId(),
  },
  (t) => [
    index('actions_table').on(t.tableId),
    index('actions_told').on(t.tableId).where(isSet(t.toldIn)),
    index('actions_user').on(t.userId, t.tableId),
    index('actions_home').on(t.userId, t.homeId).where(isSet(t.homeId)),
  ],
);

/** One thing that an action touched. */
export const touches = sqliteTable(
  'touches',
  {
    id: id(),
    actionId: integer()
      .notNull()
      .references(() => actions.id, { onDelete: 'cascade' }),
    thing: text().$type<ThingKind>().notNull(),
    key: text().notNull(),
    /** Whose sheet or words this holds. It is deleted with their data. */
    ownerId: text(),
    /** Everyone at the table, the GMs of one generation, or the owner. */
    audience: text({ enum: ['table', 'gm', 'own'] }).notNull(),
    gmGeneration: integer(),
    facts: json<readonly Fact[]>().notNull(),
    moments: json<readonly Moment[]>(),
    /** The fields that differ, kept only where the action can be undone. Null where the thing was not there. */
    before: json<Fields>(),
    after: json<Fields>(),
  },
  (t) => [index('touches_action').on(t.actionId), index('touches_owner').on(t.ownerId).where(isSet(t.ownerId))],
);

/** The sheet that a character last left a table with. */
export const departures = sqliteTable(
  'departures',
  {
    characterId: integer()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    tableId: tableId().notNull(),
    sheet: json<Sheet>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.characterId, t.tableId] }), index('departures_table').on(t.tableId)],
);

/** What the bot has to do by itself, and when. A request or a fight has one at most: the next word of its deadline. */
export const jobs = sqliteTable(
  'jobs',
  {
    id: id(),
    dueAt: integer().notNull(),
    kind: text({ enum: ['delete table', 'request', 'fight'] }).notNull(),
    subjectId: integer().notNull(),
  },
  (t) => [index('jobs_due').on(t.kind, t.dueAt), index('jobs_subject').on(t.subjectId, t.kind)],
);

export const fights = sqliteTable(
  'fights',
  {
    id: id(),
    ...scene(),
    messageId: text(),
    round: integer().notNull(),
    /** Whose turn it is; null until the first Next, while the order is still forming. */
    turn: integer(),
    /** Goes up whenever the turn changes, so that a second press of the same button is known. */
    step: integer().notNull(),
    /** How many attacks have been made from this turn's card, so that a second choice of the same target is known. */
    attacks: integer().notNull().default(0),
    /** How long each turn may take, in milliseconds. */
    turnTime: integer(),
    ...deadline(),
    combatants: sharedJson<readonly Combatant[]>().notNull(),
  },
  (t) => [uniqueIndex('fights_scene').on(t.channelId, t.tableId), index('fights_table').on(t.tableId)],
);

/** Progress that a GM ticks off, such as a chase. */
export const clocks = sqliteTable(
  'clocks',
  {
    id: id(),
    ...scene(),
    messageId: text(),
    gmGeneration: integer().notNull(),
    name: text().notNull(),
    size: integer().notNull(),
    filled: integer().notNull(),
    hidden: flag(),
  },
  (t) => [index('clocks_table').on(t.tableId)],
);

/** What a channel or a thread remembers. It is no part of play, so the journal does not follow it. */
export const memories = sqliteTable(
  'memories',
  {
    ...scene(),
    /** The characters that a thread asks, if not the whole party. */
    who: json<readonly number[]>(),
    /** The last action that a recap shared here has told of. */
    recappedTo: integer(),
  },
  (t) => [primaryKey({ columns: [t.tableId, t.channelId] })],
);

/** A player's character from a table's file. It is nobody's until that player takes it up. */
export const arrivals = sqliteTable(
  'arrivals',
  {
    id: id(),
    tableId: tableId().notNull(),
    userId: text().notNull(),
    name: text().notNull(),
    sheet: json<Sheet>().notNull(),
  },
  (t) => [index('arrivals_table').on(t.tableId), index('arrivals_user').on(t.userId)],
);

/** What the party holds in common. Apart from its table, whose row every roll reads. */
export const stashes = sqliteTable('stashes', {
  id: integer()
    .primaryKey()
    .references(() => tables.id, { onDelete: 'cascade' }),
  items: json<readonly Item[]>().notNull(),
});

/** A character that is being built, or a level or a purchase that is being chosen. It is no part of play until it is finished. */
export const builds = sqliteTable(
  'builds',
  {
    id: id(),
    userId: text().notNull(),
    tableId: tableId(),
    /** Null for a new character. */
    characterId: integer().references(() => characters.id, { onDelete: 'cascade' }),
    ...game(),
    /** Goes up with every press, so that a second press of the same button is known. */
    revision: integer().notNull(),
    at: integer().notNull(),
    state: json<BuildState>().notNull(),
  },
  (t) => [
    index('builds_user').on(t.userId),
    index('builds_table').on(t.tableId),
    index('builds_character').on(t.characterId),
    index('builds_age').on(t.at),
  ],
);

export const savedRolls = sqliteTable(
  'saved_rolls',
  { id: id(), userId: text().notNull(), name: text().notNull(), dice: text().notNull() },
  (t) => [index('saved_rolls_user').on(t.userId)],
);

/** A GM's prep. It is theirs alone, and no part of any table until it is used. */
export const library = sqliteTable(
  'library',
  {
    id: id(),
    userId: text().notNull(),
    kind: text().$type<PrepKind>().notNull(),
    name: text().notNull(),
    /** The name as it is compared and searched. */
    key: text().notNull(),
    /** An NPC has a game and a sheet, and anything else its text. */
    system: text(),
    edition: text(),
    sheet: json<Sheet>(),
    text: text(),
  },
  (t) => [
    // It holds all that a list shows, so that no list reads a sheet.
    index('library_names').on(t.userId, t.key, t.kind, t.system, t.name),
    index('library_edition').on(t.edition).where(isSet(t.edition)),
  ],
);

/** Versions of games from files. Each is shared by all who use it, never changes, and goes when the last of them does. */
export const editions = sqliteTable('editions', {
  id: text().primaryKey(),
  definition: json<Definition>().notNull(),
  source: text().notNull(),
});

/** The games that a user has added. */
export const ownGames = sqliteTable(
  'own_games',
  { id: id(), userId: text().notNull(), name: text().notNull(), system: text().notNull(), edition: text().notNull() },
  (t) => [index('own_games_user').on(t.userId), index('own_games_edition').on(t.edition)],
);

/** Commands that wait for a button or a form. */
export const pending = sqliteTable(
  'pending',
  {
    id: id(),
    userId: text().notNull(),
    channelId: text().notNull(),
    homeId: text().notNull(),
    at: integer().notNull(),
    /** The channel has left its table since, so the question is no longer the one that was asked. */
    lapsed: flag(),
    /** The other users whose characters it names or holds. */
    concerns: json<readonly string[]>().notNull(),
    conversation: json<Conversation>().notNull(),
  },
  (t) => [index('pending_user').on(t.userId), index('pending_home').on(t.homeId)],
);

/** What an interaction that took effect has yet to show. A row goes once Discord has taken all of it. */
export const outbox = sqliteTable('outbox', {
  id: integer().primaryKey(),
  at: integer().notNull(),
  owed: json<Owed>().notNull(),
});

/** Who has had their data deleted, so that a restore does not bring it back. */
export const erasures = sqliteTable('erasures', {
  id: id(),
  userHash: text().notNull(),
  /** Kept only until the last of their history is gone, which takes several commits. */
  userId: text(),
  at: integer().notNull(),
  /** What they have done since is not part of it. */
  lastRollId: integer().notNull(),
  lastActionId: integer().notNull(),
  lastCharacterId: integer().notNull(),
  lastPreparedId: integer().notNull().default(0),
});

/** Interactions that have taken effect. The id is the snowflake's 64 bits, so new rows land at the end of the table. */
export const receipts = sqliteTable('receipts', {
  id: integer().$type<bigint>().primaryKey(),
  at: integer().notNull(),
});

export const settings = sqliteTable('settings', { key: text().primaryKey(), value: text().notNull() });
