import Sqlite from 'better-sqlite3';
import { readGameFile } from '../dist/files/game-file.js';
import { shippedGames } from '../dist/files/shipped-games.js';
import { compileGame } from '../dist/games/from-file/compile.js';
import { median, percentile, printTable } from './report.ts';
import { load, startRig } from './rig.ts';
import { anyOf, below, channelOf, gameAt, guildIdOf, NEW, sheetTextAt, skillAt, userAt } from './world.ts';

const [GAMES, ROUNDS, MOST] = [1000, 11, 1.25];

/** Every shipped game that has values to check, in turn. */
const MODELS = shippedGames.filter(({ catalog }) => catalog.entered.length > 0);

const numbersFrom = (first) => Array.from({ length: GAMES }, (_, index) => first + index);

const codedTable = (number) => ({
  number,
  system: gameAt(number).name,
  sheet: sheetTextAt(number),
  skill: () => skillAt(number),
});

/** Stores what `/game add` would, which starts a worker for each file and would take minutes. */
function fileTables(path, numbers) {
  const sqlite = new Sqlite(path);
  const keep = sqlite.prepare('insert into editions (id, definition, source) values (?, ?, ?)');
  const own = sqlite.prepare('insert into own_games (user_id, name, system, edition) values (?, ?, ?, ?)');
  const tables = sqlite.transaction(() =>
    numbers.map((number) => {
      const text = MODELS[number % MODELS.length].source.replace(/^name: .*/m, `name: Game ${number}`);
      const { id, source, definition } = readGameFile(text);
      const game = compileGame(definition, id);
      keep.run(id, JSON.stringify(definition), source);
      own.run(userAt(number, 0).id, game.name, game.id, id);
      // About as many entries as a coded game's sheet has here.
      const entered = new Set(Array.from({ length: 14 }, () => anyOf(game.catalog.entered)));
      const sheet = [...entered].map(({ name, bounds }) => `${name} ${bounds.max}`).join(', ');
      return { number, system: game.name, sheet, skill: () => anyOf(game.subjects).name };
    }),
  )();
  sqlite.close();
  return tables;
}

const visit = ({ standIn }, { number }, seat) =>
  standIn.visit(userAt(number, seat), { ...channelOf(number), guildId: guildIdOf(number % NEW.tables) });

async function check(rig, table) {
  const values = { skill: table.skill(), bonus: below(4) === 0 ? 1 + below(3) : undefined };
  const { original } = await visit(rig, table, 1).run('/check', values).answered;
  if (!original?.content.includes('**')) throw new Error(`Not a roll in ${table.system}: ${original?.content}`);
}

async function eachOf(tables, act) {
  const waiting = [...tables];
  await Promise.all(
    Array.from({ length: 32 }, async () => {
      while (waiting.length > 0) await act(waiting.pop());
    }),
  );
}

function requireStored(path) {
  const sqlite = new Sqlite(path, { readonly: true });
  const played = sqlite
    .prepare(
      'select count(distinct edition) from characters where id in (select character_id from rolls) and table_id not null',
    )
    .pluck()
    .get();
  sqlite.close();
  if (played !== GAMES) throw new Error(`${played} games have a stored roll, and not ${GAMES}`);
}

/** One bot serves both kinds of table. They take turns, so that a change in the machine's speed falls on both. */
export async function compareGames() {
  const rig = await startRig('tableside', NEW);
  const runs = [
    ['The coded games', numbersFrom(NEW.tables).map(codedTable)],
    ['Games from files', fileTables(rig.path, numbersFrom(NEW.tables + GAMES))],
  ].map(([label, tables]) => ({ label, tables, results: { 64: [], 1: [] }, act: () => check(rig, anyOf(tables)) }));
  // Mixed, so that neither kind has the newer rows.
  const all = runs[0].tables.flatMap((table, index) => [table, runs[1].tables[index]]);
  await eachOf(all, async (table) => {
    await visit(rig, table, 0).run('/table open', { system: table.system }).answered;
    await visit(rig, table, 1).run('/character create', { name: 'Hero', sheet: table.sheet }).answered;
    await check(rig, table);
  });
  requireStored(rig.path);

  for (const { act } of runs) await load(rig, 64, 3, act);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [clients, seconds] of [
      [64, 1.2],
      [1, 0.5],
    ]) {
      for (const { act, results } of round % 2 === 0 ? runs : runs.toReversed()) {
        results[clients].push(await load(rig, clients, seconds, act));
      }
    }
  }
  const { megabytes } = await rig.usage();
  await rig.stop();

  const ratios = [64, 1].flatMap((clients) => {
    const middle = ({ results }, key) => median(results[clients].map((result) => result[key]));
    const timesCoded = ({ results }, cost) =>
      median(results[clients].map((result, round) => cost(result) / cost(runs[0].results[clients][round])));
    const costs = (run) => [timesCoded(run, ({ rate }) => 1 / rate), timesCoded(run, ({ cpu }) => cpu)];
    printTable(
      `/check, at ${GAMES} tables of the coded games and in ${GAMES} games from files, ${clients === 1 ? 'one client' : `${clients} clients`}`,
      ['Tables', 'Checks a second', 'Time, × coded', 'CPU each, µs', 'CPU, × coded', 'p50, ms', 'p99, ms'],
      runs.map((run) => {
        const latencies = run.results[clients].flatMap((result) => result.latencies);
        const [time, cpu] = costs(run);
        const waits = [median(latencies), percentile(latencies, 0.99)];
        return [run.label, middle(run, 'rate'), time, middle(run, 'cpu'), cpu, ...waits];
      }),
    );
    return costs(runs[1]);
  });
  const highest = Math.max(...ratios);
  printTable(
    "A check in a file's game, against one in a coded game",
    ['The highest of those ratios', 'At most', 'Verdict', 'Memory, MB'],
    [[highest, MOST, highest <= MOST ? 'met' : 'MISSED', megabytes]],
  );
}
