import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANTERN_ROAD } from '../games/support.ts';
import { scratchFolder } from '../support/game.ts';
import { finished, preloading } from '../support/hosting.ts';
import { hostedGame, hostedTable, launch } from '../support/process.ts';

test.each([
  [['bot'], {}, /^DISCORD_TOKEN is not set/],
  [['bot'], { DISCORD_TOKEN: 'x' }, /^Could not reach Discord/],
  [['bot'], { PORT: 'x', LOG_LEVEL: 'loud' }, /^LOG_LEVEL must.*\nPORT must/],
  [['backup', 'copy.db'], {}, /no database at/],
  [['restore'], {}, /^Say which backup/],
  [['restore', 'copy.db'], {}, /^There is no backup at copy.db/],
  [['check-game'], {}, /^Say which file/],
  [['check-game', 'none.yaml'], {}, /no such file/],
  [['dance'], {}, /no command called "dance"/],
])('%j with %j ends with a plain message', async (args, settings, message) => {
  const [code, output] = await finished(launch(args, settings));
  expect([code, output]).toEqual([1, expect.stringMatching(message)]);
  expect(output).not.toContain('    at ');
});

test("check-game prints a game's odds, or its mistakes", async () => {
  const path = join(scratchFolder(), 'game.yaml');
  writeFileSync(path, LANTERN_ROAD);
  expect(await finished(launch(['check-game', path], {}, { asShipped: true }))).toEqual([
    0,
    expect.stringMatching(/Triumph.*2d6 \+ 1.*2\.8%.*25\.0%.*44\.4%.*27\.8%/s),
  ]);
  writeFileSync(path, LANTERN_ROAD.replace('@Grit', '@Girt'));
  expect(await finished(launch(['check-game', path]))).toEqual([
    1,
    'Line 7: No value is called @Girt. Did you mean @Grit?\n',
  ]);
});

test("without SQLite's binary, it says how to get it", async () => {
  const settings = preloading("process.dlopen = () => { throw new Error('No binary'); };");
  expect(await finished(launch(['practice'], settings, { asShipped: true }))).toEqual([
    1,
    expect.stringMatching(/^SQLite's binary is missing.*--allow-scripts=better-sqlite3/s),
  ]);
});

test('a rejected token ends with a plain message that does not repeat it', async () => {
  const game = await hostedGame({ settings: { DISCORD_TOKEN: 'not-the-token' } });
  expect(await finished(game.launch('bot'))).toEqual([
    1,
    expect.stringMatching(/^Discord rejected the token\. Reset it[^\n]*\n$/),
  ]);
  expect(game.takeRejections()).toEqual([0]);
});

test('with a token in .env, the bare command runs the bot, which draws charts and prints its invite link', async () => {
  const game = await hostedGame();
  writeFileSync(join(game.folder, '.env'), `DISCORD_TOKEN="${game.standIn.token}"\r\nDATABASE_PATH=\r\n`);
  const bot = launch([], { DISCORD_API_URL: game.standIn.apiUrl }, { cwd: game.folder, asShipped: true });
  await bot.printed(/oauth2\/authorize\?client_id=\d+&scope=bot\+applications.commands&permissions=274877959168/);
  expect((await game.p1.run('/odds dice:2d6')).files).toMatchObject([{ name: 'odds.png' }]);
  expect(statSync(join(game.folder, 'data/tableside.db')).mode & 0o077).toBe(0);
});

test('without a token, it opens the practice table, which keeps its game until --fresh', async () => {
  const cwd = scratchFolder();
  const open = async (...args) => {
    const run = launch(args, { PORT: '0' }, { cwd, asShipped: true });
    const [url] = await run.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    await run.printed(/DISCORD_TOKEN/);
    const act = (line) => fetch(`${url}api/act`, { method: 'POST', body: JSON.stringify({ kind: 'command', line }) });
    const said = async () =>
      (await (await fetch(`${url}api/view`)).json()).messages.map(({ content }) => content).join('\n');
    return { run, url, act, said };
  };
  const first = await open();
  for (const asset of ['', 'main.js', 'style.css']) expect((await fetch(first.url + asset)).status).toBe(200);
  await first.act('/character create name:Pell');
  expect(await first.run.stop('SIGINT')).toBe(0);

  const second = await open('practice');
  await second.act('/check skill:Climb');
  expect(await second.said()).toMatch(/\*\*Pell\*\* joins.*Pell · Climb/s);
  expect(await finished(launch(['practice', '--fresh'], { PORT: '0' }, { cwd }))).toEqual([
    1,
    expect.stringMatching(/^Another Tableside process/),
  ]);
  expect(existsSync(join(cwd, 'data/practice/practice.db'))).toBe(true);
  await second.run.stop();
  expect(await (await open('practice', '--fresh')).said()).not.toContain('Pell');
  expect(existsSync(join(cwd, 'data/tableside.db'))).toBe(false);
});

test('commands are registered only when they changed, and shards are automatic', async () => {
  const game = await hostedGame({ shards: 3 });
  const registrations = () => game.requests.filter(({ method }) => method === 'PUT').length;
  await game.start();
  await game.bot.stop();
  await game.start();
  expect([registrations(), game.standIn.gateway.identifies]).toEqual([1, 6]);
  for (const shard of [0n, 1n, 2n]) {
    const channel = game.newChannel({ guildId: String((300_000_000_000n + shard) << 22n) });
    expect((await game.p1.in(channel).run('/roll dice:7')).publicText).toContain(': **7**');
  }
  await game.bot.stop();
  await game.launch('bot', '--register').printed(/running/);
  expect(registrations()).toBe(2);
});

test('a backup made while the bot runs restores to that moment', async () => {
  const game = await hostedTable();
  const copy = join(game.folder, 'backups', 'monday.db');
  await game.gm.run('/award amount:4');
  expect(await game.launch('backup', copy).exited).toBe(0);
  const saved = readFileSync(copy);
  expect(await finished(game.launch('backup', copy))).toEqual([1, expect.stringContaining('never overwrites')]);
  expect(readFileSync(copy).equals(saved)).toBe(true);
  await game.gm.run('/award amount:100');

  await game.bot.stop('SIGKILL');
  expect(await game.launch('restore', copy).exited).toBe(0);
  expect(readFileSync(copy).equals(saved)).toBe(true);
  await game.start();
  expect((await game.gm.run('/award amount:1')).publicText).toContain('gains 1 SP (now 6)');
});

test('doctor checks the database, the token and the commands', async () => {
  const game = await hostedTable();
  expect(await finished(game.launch('doctor'))).toEqual([
    0,
    expect.stringMatching(/^ok +Database.*\nok +Token.*\nok +Commands/),
  ]);
  await game.bot.stop();
  game.standIn.register(game.standIn.commands.slice(1));
  writeFileSync(game.path, 'not a database, but long enough to have a header');
  expect(await finished(game.launch('doctor'))).toEqual([
    1,
    expect.stringMatching(/^FAIL +Database.*\nok +Token.*\nFAIL +Commands.*--register/),
  ]);
  expect(game.standIn.gateway.identifies).toBe(1);
});
