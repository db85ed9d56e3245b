import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { preloading, withDatabase } from '../support/hosting.ts';
import { eventually, hostedGame, hostedTable, launch } from '../support/process.ts';

const dated = (...dates) => dates.map((date) => `hosted-${date}.db`);

/** Starts the bot on a given day, with backups as they are by default. */
function startOn(game, date, { code = '', ...settings } = {}) {
  const clock = `const { now } = Date, shift = Date.parse('${date}T12:00Z') - now(); Date.now = () => now() + shift;`;
  return launch(['bot'], { ...game.settings, BACKUP_PATH: '', ...preloading(clock + code), ...settings });
}

async function backUpOn(game, date, settings) {
  const bot = startOn(game, date, settings);
  await bot.printed(/Backed up/);
  await bot.stop();
}

function backupsOf(game, ...files) {
  const folder = join(game.folder, 'backups');
  mkdirSync(folder);
  for (const file of files) writeFileSync(join(folder, file), 'x');
  return () => readdirSync(folder);
}

test('the bot backs up beside the database, or where it is told to, unless that is off', async () => {
  const game = await hostedTable({ settings: { BACKUP_PATH: 'off' } });
  await game.bot.stop();
  expect(existsSync(join(game.folder, 'backups'))).toBe(false);
  await backUpOn(game, '2030-03-10');
  await backUpOn(game, '2030-03-10', { BACKUP_PATH: join(game.folder, 'elsewhere') });
  for (const folder of ['backups', 'elsewhere']) {
    const file = join(game.folder, folder, 'hosted-2030-03-10.db');
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(withDatabase(file, (sqlite) => sqlite.prepare('select name from characters').pluck().all())).toEqual([
      'Lailyn',
    ]);
  }
});

test('a bot that keeps running backs up again the next day', async () => {
  const game = await hostedGame();
  const list = backupsOf(game);
  const code = `const timers = require('node:timers/promises'), { setTimeout: sleep } = timers, started = Date.now;
    let hours = 0;
    Date.now = () => started() + hours * 3600000;
    timers.setTimeout = (ms, ...rest) => (ms === 3600000 && hours < 24 ? sleep(0, hours++) : sleep(ms, ...rest));`;
  const bot = startOn(game, '2030-03-10', { code });
  await bot.printed(/2030-03-11\.db/);
  await bot.stop();
  expect([list(), bot.output.match(/Backed up/g).length]).toEqual([dated('2030-03-10', '2030-03-11'), 2]);
});

test('backups expire after seven days, and other files stay', async () => {
  const game = await hostedGame();
  const others = ['hosted-2030-01-01.db.keep', 'monday.db', 'other-2030-01-01.db'];
  const old = [...dated('2030-03-03', '2030-03-04', '2030-03-09'), 'hosted-2030-03-09.db.77.partial'];
  const list = backupsOf(game, ...old, ...others);
  await backUpOn(game, '2030-03-10');
  expect(list()).toEqual([...dated('2030-03-04', '2030-03-09', '2030-03-10'), ...others].sort());
});

test('a clock that jumps neither takes every backup, nor stops them, nor leaves one for ever', async () => {
  const game = await hostedGame();
  const list = backupsOf(game, ...dated('2030-03-08', '2030-03-09'));
  await backUpOn(game, '2020-01-01');
  expect(list()).toEqual(dated('2020-01-01', '2030-03-08', '2030-03-09'));
  await backUpOn(game, '2099-01-01');
  expect(list()).toEqual(dated('2030-03-09', '2099-01-01'));
  await backUpOn(game, '2030-03-10');
  await backUpOn(game, '2030-03-16');
  expect(list()).toEqual(dated('2030-03-10', '2030-03-16'));
});

test('without room, it says so, writes nothing and plays on', async () => {
  const game = await hostedGame();
  const list = backupsOf(game);
  const bot = startOn(game, '2030-03-10', { code: 'fs.statfsSync = () => ({ bavail: 256, bsize: 4096 });' });
  await bot.printed(/needs 101 MB free in .*, which has 1 MB.*daily backup failed/);
  expect([list(), (await game.p1.run('/roll dice:7')).publicText]).toEqual([[], expect.stringContaining('**7**')]);
});

test('play goes on during a backup, and one that is cut short leaves no file', async () => {
  const game = await hostedGame();
  const list = backupsOf(game);
  const code = `if (process.argv[1].includes('backup-process'))
    fs.renameSync = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);`;
  const bot = startOn(game, '2030-03-10', { code });
  await eventually(() => expect(list()).toEqual([expect.stringMatching(/partial$/)]));
  expect((await game.p1.run('/roll dice:7')).publicText).toContain('**7**');
  expect([await bot.stop(), list()]).toEqual([0, []]);
});
