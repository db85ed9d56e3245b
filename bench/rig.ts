import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { definitions } from '../dist/discord/registration.js';
import { StandIn } from '../dist/standin/standin.js';
import { copyOf, currentVersionOf, version1Of } from './databases.ts';
import { FOLDER, RELEASE_PROGRAM } from './release.ts';
import { guildIdOf } from './world.ts';

function programOf(name) {
  if (name === 'tableside') return 'dist/cli.js';
  if (name === 'release') return RELEASE_PROGRAM;
  const outfile = `${FOLDER}/${name}.js`;
  buildSync({
    entryPoints: [`bench/references/${name}.ts`],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

/** A bot in its own process, on its own stand-in and its own copy of a database. */
export async function startRig(name, database, { logLevel = 'info', ...options } = {}) {
  const standIn = await new StandIn({ deadline: 60_000, memory: 2000, ...options }).start();
  standIn.register(definitions());
  standIn.on('rejection', ({ line, code, message }) => {
    // A busy run outlives the stand-in's memory of old messages.
    if (code !== 10008) throw new Error(`Discord would have refused ${line}: ${message}`);
  });
  for (let table = 0; table < database.tables; table++) standIn.guildIds.add(guildIdOf(table));

  const env = {
    DISCORD_TOKEN: standIn.token,
    DISCORD_API_URL: standIn.apiUrl,
    DATABASE_PATH: copyOf(name === 'tableside' ? currentVersionOf(database) : version1Of(database)),
    BACKUP_PATH: 'off',
    LOG_LEVEL: logLevel,
  };
  const program = programOf(name);
  const profiling = process.env.PROFILE && name === 'tableside' ? ['--cpu-prof', `--cpu-prof-dir=${FOLDER}`] : [];
  const started = performance.now();
  const child = fork(program, ['bot'], {
    env,
    execArgv: ['--import', './bench/probe.js', ...profiling],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });

  /** The bot's own milliseconds for each interaction, from its debug log. */
  const ownTimes = new Map();
  const refused = new Set();
  await new Promise((resolve, reject) => {
    child.once('exit', (code) => reject(new Error(`${name} exited with ${code}`)));
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (!line.startsWith('{')) return resolve();
      const { level, id, ms, refusal } = JSON.parse(line);
      if (level >= 50) throw new Error(line);
      if (id) ownTimes.set(id, ms);
      if (refusal) refused.add(id);
    });
  });

  return {
    standIn,
    ownTimes,
    refused,
    started,
    path: env.DATABASE_PATH,
    /** `watch` starts to follow the event loop, and `reset` starts the peaks afresh. */
    async usage(question = 'usage') {
      child.send(question);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
      await standIn.stop();
    },
  };
}

/** Each client acts again as soon as it is answered. */
export async function load(rig, clients, seconds, act) {
  const latencies = [];
  const before = await rig.usage();
  const started = performance.now();
  const end = started + seconds * 1000;
  await Promise.all(
    Array.from({ length: clients }, async () => {
      for (let sent = performance.now(); sent < end; sent = performance.now()) {
        await act();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const rate = (1000 * latencies.length) / (performance.now() - started);
  const after = await rig.usage();
  return { rate, latencies, cpu: (after.cpuMicroseconds - before.cpuMicroseconds) / latencies.length, ...after };
}
