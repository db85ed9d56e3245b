import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { finished, preloading, withDatabase } from '../support/hosting.ts';
import { hostedGame, hostedTable, launch } from '../support/process.ts';

const refusal = (pattern) => [1, expect.stringMatching(pattern)];

test('a database cut to 0 bytes is refused by the bot, doctor and backup, and its log is kept', async () => {
  const game = await hostedTable();
  await game.bot.stop('SIGKILL');
  truncateSync(game.path);
  const log = readFileSync(`${game.path}-wal`);
  for (const args of [['bot'], ['doctor'], ['backup', 'copy.db']]) {
    expect(await finished(game.launch(...args))).toEqual(refusal(/is empty.*tableside restore/));
  }
  expect([readFileSync(game.path).length, readFileSync(`${game.path}-wal`).equals(log)]).toEqual([0, true]);

  rmSync(game.path);
  expect(await finished(game.launch('bot'))).toEqual(refusal(/is missing, but .*-wal shows/));
});

test('a database with no tables is refused', async () => {
  const game = await hostedGame();
  withDatabase(game.path, (sqlite) => sqlite.pragma('journal_mode=WAL'));
  for (const command of ['bot', 'doctor']) expect(await finished(game.launch(command))).toEqual(refusal(/is empty/));
});

test('a crash during the first start leaves no database, and the next start makes one', async () => {
  const game = await hostedGame();
  const crash = preloading("fs.renameSync = () => process.kill(process.pid, 'SIGKILL');");
  await launch(['bot'], { ...game.settings, ...crash }).exited;
  expect([existsSync(game.path), existsSync(`${game.path}.partial`)]).toEqual([false, true]);
  await game.start();
  await game.bot.stop();
  expect(readdirSync(game.folder)).toEqual(['hosted.db', 'hosted.db.lock']);
});

test('a database has one process, by whatever link it is reached, until that one is killed', async () => {
  const game = await hostedGame();
  const link = join(game.folder, 'link.db');
  symlinkSync('hosted.db', link);
  symlinkSync('.', join(game.folder, 'here'));
  const first = launch(['bot'], { ...game.settings, DATABASE_PATH: link });
  await first.printed(/running/);
  expect(await game.launch('backup', 'copy.db').exited).toBe(0);

  const inUse = refusal(/^Another Tableside process is using/);
  for (const DATABASE_PATH of [game.path, join(game.folder, 'here/link.db')]) {
    expect(await finished(launch(['bot'], { ...game.settings, DATABASE_PATH }))).toEqual(inUse);
  }
  expect(await finished(game.launch('restore', 'copy.db'))).toEqual(inUse);
  await game.p1.run('/saved add name:Zap dice:8d6');

  await first.stop('SIGKILL');
  await game.start();
  expect((await game.p1.run('/saved list')).text).toContain('Zap');
});
