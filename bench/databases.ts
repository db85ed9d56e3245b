import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { cryptoDice } from '../dist/dice/index.js';
import { Context } from '../dist/play/context.js';
import { createCharacter, ownershipFor } from '../dist/play/creation.js';
import { setDifficulty } from '../dist/play/difficulty.js';
import { carryOut } from '../dist/play/orders.js';
import { rewriteSheet } from '../dist/play/sheets.js';
import { addHomebrew } from '../dist/play/table-rules.js';
import { openTable } from '../dist/play/tables.js';
import { defaultRulebook, games } from '../dist/rules/games.js';
import { paperFromText } from '../dist/rules/sheet/paper.js';
import { openDatabase } from '../dist/store/database.js';
import { createStore } from '../dist/store/store.js';

export const FOLDER = '.bench';
const COPIES = `${FOLDER}/copies`;

export const PLAYERS = 5;
export const NEW = { name: 'new', tables: 64, rolls: 0 };
/** Ten characters a table. Table 0 holds a tenth of the rolls. */
export const LARGE = { name: 'large', tables: 10_000, rolls: 1_000_000 };
/** Tables 0 and 1 are one short of every limit, so that a command can still add to them. */
export const FULLEST = { name: 'fullest', tables: 2, rolls: 0, isFull: true };

export const below = (count) => Math.floor(Math.random() * count);
export const anyOf = (list) => list[below(list.length)];

export const guildIdOf = (table) => String((50_000_000_000n + BigInt(table)) << 22n);
export const channelOf = (table) => ({
  id: String(400_000_000_000_000_000n + BigInt(table)),
  name: 'game',
  guildId: guildIdOf(table),
});
/** Seat 0 is the GM. */
export const userAt = (table, seat) => ({
  id: String(300_000_000_000_000_000n + BigInt(table * 100 + seat)),
  name: `seat${seat}`,
});

/** Even tables play the first game, and odd ones the second. */
const gameAt = (table) => games[table % 2];
const SKILLS = games.map((game) =>
  game
    .skills(defaultRulebook(game))
    .all.filter(({ everyday, statistics }) => everyday && (statistics?.length ?? 1) === 1)
    .map(({ name }) => name),
);
export const skillAt = (table) => anyOf(SKILLS[table % 2]);

export function sheetTextAt(table) {
  const skills = [...new Set(Array.from({ length: 2 + below(7) }, () => skillAt(table)))];
  const effects = below(3) === 0 ? [`Effect Gifted +1 on ${skills[0]}`] : [];
  const own =
    table % 2 === 0
      ? [
          ...['STR', 'AGI', 'DEX', 'INT', 'WIS'].map((name) => `${name} ${1 + below(8) / 2}`),
          `Warrior ${1 + below(15)}`,
          'PWS Medium',
          `Armor ${below(4)}`,
          ...skills.map((name) => `${name} ${2 + below(3)}`),
        ]
      : [
          `Level ${1 + below(10)}`,
          ...['Mental', 'Agility', 'Might', 'Persona', 'Crafting'].map((name) => `${name} ${3 + below(5)}`),
          ...skills.map((name) => `${name} ${below(3)}`),
        ];
  return [...own, ...effects, `Health ${500 + below(500)}`].join(', ');
}

const longName = (word, number) =>
  `${word} ${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`.padEnd(64, 'x');
const count = (length, make) => Array.from({ length }, (_, index) => make(index));

function fill(store, { tables, rolls, isFull }) {
  const services = { store, dice: cryptoDice, now: Date.now };
  const as = (table, seat, isAway) => {
    const { id, guildId } = channelOf(table);
    return new Context(services, {
      userId: userAt(table, seat).id,
      guildId: isAway ? null : guildId,
      channelId: id,
      homeId: id,
      managesChannels: false,
    });
  };
  const create = (ctx, table, name, npc) =>
    createCharacter(ctx, ownershipFor(ctx, { npc }), paperFromText(sheetTextAt(table)), {
      name,
      system: gameAt(table).id,
    }).character;

  for (let table = 0; table < tables; table++) {
    openTable(as(table, 0), gameAt(table).id);
    if (table % 4 >= 2) setDifficulty(as(table, 0), { rating: String(8 + below(12)) });
    const cast = count(isFull ? 24 : PLAYERS, (index) => create(as(table, index + 1), table, `Hero ${index + 1}`));
    for (const seat of [1, 2, 3]) create(as(table, seat, true), table, 'Spare');
    cast.push(...['Ork', 'Wolf'].map((name) => create(as(table, 0), table, name, true)));
    if (!isFull) continue;

    const homebrew = count(198, (index) => longName('Skill', index));
    for (const name of homebrew) addHomebrew(as(table, 0), 'skill', { name, abilities: table % 2 ? 'Mental' : 'INT' });
    const entries = [
      ...homebrew.map((name) => `${name} 2`),
      ...count(23, (index) => `Effect ${longName('Gift', index)} +1, Counter ${longName('Store', index)} 5/9`),
    ];
    for (const character of cast) rewriteSheet(as(table, 0), character, entries.join(), 'set');
    for (let npc = 0; npc < 196; npc++) create(as(table, 0), table, longName('Foe', npc), true);
  }
  for (let roll = 0; roll < rolls; roll++) {
    const table = roll % 10 === 0 ? 0 : 1 + below(tables - 1);
    carryOut(as(table, 1 + below(PLAYERS)), { kind: 'check', what: skillAt(table) });
  }
}

/** Built once, through the bot's own code, and kept until the migrations change. */
export function originalOf(database) {
  mkdirSync(FOLDER, { recursive: true });
  const version = JSON.parse(readFileSync('migrations/meta/_journal.json', 'utf8')).entries.at(-1).when;
  const path = `${FOLDER}/${database.name}-${version}.db`;
  if (existsSync(path)) return path;
  console.error(`Building the ${database.name} database…`);
  for (const suffix of ['', '-wal', '-shm']) rmSync(`${path}.partial${suffix}`, { force: true });
  const sqlite = openDatabase(`${path}.partial`);
  sqlite.pragma('cache_size=-1000000');
  sqlite.transaction(() => fill(createStore(sqlite), database))();
  sqlite.close();
  renameSync(`${path}.partial`, path);
  return path;
}

let copies = 0;

export function copyOf(database) {
  mkdirSync(COPIES, { recursive: true });
  const path = `${COPIES}/${++copies}.db`;
  copyFileSync(originalOf(database), path);
  // Or the bot's first commits would wait for the copy to reach the disk.
  const file = openSync(path, 'r+');
  fsyncSync(file);
  closeSync(file);
  return path;
}

export const removeCopies = () => rmSync(COPIES, { recursive: true, force: true });
