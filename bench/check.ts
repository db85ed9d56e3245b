import { median, percentile, printTable } from './report.ts';
import { load, startRig } from './rig.ts';
import { below, channelOf, LARGE, NEW, PLAYERS, skillAt, userAt } from './world.ts';

const ROUNDS = 15;

export async function anyCheck({ standIn }, tables) {
  const table = below(tables);
  const visitor = standIn.visit(userAt(table, 1 + below(PLAYERS)), channelOf(table));
  const { original } = await visitor.run('/check', {
    skill: skillAt(table),
    bonus: below(4) === 0 ? 1 + below(3) : undefined,
  }).answered;
  if (!original?.content.includes('= **')) throw new Error(`Not a roll: ${original?.content}`);
}

/** The bots take turns, so that a change in the machine's speed falls on all of them. */
export async function compareChecks() {
  const entrants = [
    ['The usual way', 'usual', NEW],
    ['An empty discord.js bot', 'empty', NEW],
    ['The limit', 'limit', NEW],
    ['Tableside 0.1.0', 'release', NEW],
    ['Tableside', 'tableside', NEW],
    ['Tableside, large database', 'tableside', LARGE],
  ];
  const runs = [];
  for (const [label, name, database] of entrants) {
    const rig = await startRig(name, database);
    runs.push({ label, rig, results: { 64: [], 1: [] }, act: () => anyCheck(rig, database.tables) });
  }
  for (const { rig, act } of runs) await load(rig, 64, 8, act);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [clients, seconds] of [
      [64, 1],
      [1, 0.2],
    ]) {
      for (const { rig, act, results } of runs) results[clients].push(await load(rig, clients, seconds, act));
    }
  }
  for (const { rig } of runs) await rig.stop();

  for (const clients of [64, 1]) {
    const middle = ({ results }, key) => median(results[clients].map((result) => result[key]));
    const timesUsual = ({ results }, key) =>
      median(results[clients].map((result, round) => result[key] / runs[0].results[clients][round][key]));
    const rows = runs.map((run) => {
      const latencies = run.results[clients].flatMap((result) => result.latencies);
      return [
        run.label,
        middle(run, 'rate'),
        timesUsual(run, 'rate'),
        middle(run, 'cpu'),
        timesUsual(run, 'cpu'),
        median(latencies),
        percentile(latencies, 0.99),
        middle(run, 'megabytes'),
      ];
    });
    printTable(
      `/check, ${clients === 1 ? 'one client' : `${clients} clients`}`,
      ['Bot', 'Checks a second', '× usual', 'CPU each, µs', '× usual', 'p50, ms', 'p99, ms', 'Memory, MB'],
      rows,
    );
  }
}
