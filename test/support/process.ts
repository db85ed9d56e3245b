import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { inject, onTestFinished, vi } from 'vitest';
import { LAILYN, scratchFolder, strictStandIn } from './game.ts';
import { populate } from './people.ts';

/** TABLESIDE_CLI points these tests at an installed copy. */
const CLI = process.env.TABLESIDE_CLI ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/**
 * The built program, with only these settings. Unless they say otherwise, its "Discord" is a closed loopback port.
 * It is loaded from a bundle, unless `asShipped` asks for its own files.
 */
export function launch(args, settings, { cwd = scratchFolder(), nodeOptions = [], asShipped = false } = {}) {
  const program = asShipped || process.env.TABLESIDE_CLI ? [CLI] : inject('bundled');
  const child = spawn(process.execPath, [...nodeOptions, ...program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, DISCORD_API_URL: 'http://127.0.0.1:1/api', BACKUP_PATH: 'off', ...settings },
  });
  const run = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      run.output += chunk;
    });
  }
  run.printed = (pattern) =>
    eventually(() => {
      const match = pattern.exec(run.output);
      if (!match) throw new Error(`Expected ${pattern} in: ${run.output}`);
      return match;
    });
  run.stop = (signal = 'SIGTERM') => child.kill(signal) && run.exited;
  onTestFinished(() => void child.kill('SIGKILL'));
  return run;
}

/** The bot in its own process, on a stand-in. */
export async function hostedGame({ nodeOptions, asShipped, settings: more, ...options } = {}) {
  const edge = await strictStandIn(options);
  const folder = scratchFolder();
  const path = join(folder, 'hosted.db');
  const settings = {
    DISCORD_TOKEN: edge.standIn.token,
    DISCORD_API_URL: edge.standIn.apiUrl,
    DATABASE_PATH: path,
    ...more,
  };
  const settled = (exchange) =>
    eventually(() => {
      if (exchange.original?.isLoading) throw new Error('Still thinking');
    });
  const game = {
    ...edge,
    ...populate({ standIn: edge.standIn, settled }),
    folder,
    path,
    settings,
    launch: (...args) => launch(args, settings, { cwd: folder, nodeOptions, asShipped }),
    async start() {
      game.bot = game.launch('bot');
      await game.bot.printed(/Tableside is running/);
    },
    query(sql) {
      const sqlite = new Sqlite(path, { readonly: true });
      try {
        return sqlite.prepare(sql).pluck().all();
      } finally {
        sqlite.close();
      }
    },
  };
  return game;
}

export async function hostedTable(options) {
  const game = await hostedGame(options);
  await game.start();
  await game.gm.run('/table open system:Iron & Aether');
  await game.p1.run(LAILYN);
  return game;
}
