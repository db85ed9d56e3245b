import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { Bot } from '../../src/discord/bot.ts';
import { StandIn } from '../../src/standin/standin.ts';
import { openDatabase } from '../../src/store/database.ts';
import { scriptable } from './dice.ts';
import { schemaProblems } from './openapi.ts';
import { populate } from './people.ts';

export const HOUR = 60 * 60 * 1000;
export const DAY = 24 * HOUR;
export const LAILYN =
  '/character create name:Lailyn sheet:STR 3, DEX 2.5, Warrior 5, PWS Medium, PWS Polearm, Stealth 3, Thieving Tools 2, SP 1, Health 30';
export const TEODRIC =
  '/character create name:Teodric sheet:Level 3, Mental 5, Might 4, Psyche 2, Survival 0, Intimidate (Might) total 4, Talents 6';

const freeBytes = ({ bavail, bsize }) => bavail * bsize;
/** In memory where there is room, since no test cuts the power, and every commit would wait for the disk. */
const SCRATCH = existsSync('/dev/shm') && freeBytes(statfsSync('/dev/shm')) > 2 ** 31 ? '/dev/shm' : tmpdir();

export function scratchFolder() {
  const folder = mkdtempSync(join(SCRATCH, 'tableside-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let blank;

/** The path of a new database: a copy of the first, which spares migrating each. */
function newDatabase() {
  const path = join(scratchFolder(), 'test.db');
  if (blank) writeFileSync(path, blank, { mode: 0o600 });
  else {
    openDatabase(path).close();
    blank = readFileSync(path);
  }
  return path;
}

/** A stand-in that fails the test if the bot sends it anything that Discord would refuse. */
export async function strictStandIn(options) {
  const standIn = await new StandIn({ deadline: 20_000, ...options }).start();
  standIn.setMaxListeners(0);
  const rejections = [];
  const requests = [];
  standIn.on('rejection', (rejection) => rejections.push(rejection));
  standIn.on('request', (request) => requests.push(request));
  onTestFinished(async () => {
    await standIn.stop();
    expect(rejections).toEqual([]);
    expect(requests.flatMap(schemaProblems)).toEqual([]);
  });
  /** For a test that expects rejections: their codes, which then no longer count against it. */
  const takeRejections = () => rejections.splice(0).map(({ code }) => code);
  return { standIn, requests, takeRejections };
}

/** The real bot and client on a stand-in, with a database on disk. Only the dice and the clock are faked. */
export async function openGame({ path = newDatabase(), ...options } = {}) {
  const edge = await strictStandIn(options);
  const { standIn } = edge;
  const logs = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(JSON.parse(line)) });
  const dice = scriptable(7);

  const game = {
    ...edge,
    path,
    logs,
    time: Date.UTC(2027, 0, 1),
    /** The next faces to come up. */
    rolling: dice.script,
    /** The code of an outcome's refusal, if it was one. */
    refusalOf: ({ exchange }) => logs.findLast(({ id }) => id === exchange.id)?.refusal,
    takeErrors: () => logs.splice(0).filter(({ level }) => level >= 50),
    count: (table, where = 'true') => game.sqlite.prepare(`select count(*) from ${table} where ${where}`).pluck().get(),
    /** The database and its write-ahead log, as they are on disk. */
    bytes: () => ['', '-wal'].map((suffix) => readFileSync(path + suffix, 'latin1')).join(''),
    /** Resolves once the last copies of erased data have been cleared. */
    scrubbed: () =>
      vi.waitFor(() => expect(game.count('settings', "key = 'unscrubbed'")).toBe(0), { timeout: 20_000, interval: 5 }),
    sheetOf: (name) => JSON.parse(game.sqlite.prepare('select sheet from characters where name = ?').pluck().get(name)),
    /** Everything that a refusal must leave as it was. */
    stored() {
      const names = game.sqlite
        .prepare(
          "select name from sqlite_master where type = 'table' and name not in ('receipts', 'pending', 'settings', 'sqlite_sequence')",
        )
        .pluck()
        .all();
      return JSON.stringify(names.map((name) => game.sqlite.prepare(`select * from ${name}`).raw().all()));
    },
    async start() {
      game.sqlite = openDatabase(path);
      game.bot = new Bot({
        token: standIn.token,
        apiUrl: standIn.apiUrl,
        sqlite: game.sqlite,
        register: true,
        log,
        dice,
        now: () => game.time,
      });
      await game.bot.start();
      await game.bot.idle();
    },
    async stop() {
      await game.bot.stop();
      game.sqlite.close();
    },
    async restart() {
      await game.stop();
      await game.start();
    },
    /** Expects a private answer that matches, and no change at all. */
    async refuses(act, pattern) {
      const before = game.stored();
      const outcome = await act();
      expect(outcome.publicText).toBe('');
      expect(outcome.privateText).toMatch(pattern);
      expect(game.stored()).toBe(before);
      return outcome;
    },
  };
  Object.assign(game, populate({ standIn, settled: () => game.bot.idle(), refusalOf: game.refusalOf }));
  await game.start();
  onTestFinished(async () => {
    await game.stop();
    expect(game.takeErrors()).toEqual([]);
    expect(dice.left()).toEqual([]);
  });
  return game;
}

/** An Iron & Aether table with Lailyn (p1), Sandor (p2) and an Ork. */
export async function ironTable(options) {
  const game = await openGame(options);
  await game.gm.run('/table open system:Iron & Aether name:Ashen Road');
  await game.p1.run(LAILYN);
  await game.p2.run('/character create name:Sandor sheet:STR 3, Warrior 5, PWS Polearm, Climb 2, Armor 2, Health 40');
  await game.gm.run(
    '/character create name:Ork npc:True sheet:Creature, STR 4, AGI 1, DEX 1, Large 2, Armor 2, Health 20',
  );
  return game;
}

/** An Essence and Energy table with Teodric (p1) and Maren (p2). */
export async function essenceTable(options) {
  const game = await openGame(options);
  await game.gm.run('/table open system:Essence and Energy name:Old Tower');
  await game.p1.run(TEODRIC);
  await game.p2.run('/character create name:Maren sheet:Agility 4, Acrobatics 1');
  return game;
}

export const file = (name, text) => ({ name, data: Buffer.from(text) });

/** More than a message's menus hold. */
export const VAST_SKILLS = Array.from(
  { length: 130 },
  (_, index) => `Art ${String.fromCharCode(97 + index / 26, 97 + (index % 26))}`,
);
export const VAST = {
  file: file(
    'a.json',
    JSON.stringify({
      name: 'Vast',
      values: [{ names: ['Body', 'Mind'], max: 5, rolled: false }],
      skills: { Body: VAST_SKILLS.slice(0, 65), Mind: VAST_SKILLS.slice(65) },
      rolls: { check: { dice: '1d6 + @skill' } },
    }),
  ),
};
