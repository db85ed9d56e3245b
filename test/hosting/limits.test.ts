import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { file } from '../support/game.ts';
import { eventually, hostedTable } from '../support/process.ts';

// The bot gets a small heap and Discord's real three seconds: past either, these tests fail.
const capped = () => hostedTable({ deadline: 3000, asShipped: true, nodeOptions: ['--max-old-space-size=96'] });

const nameOf = (number, length = 64) =>
  `${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`.padEnd(length, 'x');

/** `attempt(n)` must work at `limit`, and be refused by name one past it. */
async function expectLimit(limit, named, attempt, from = limit) {
  for (let count = from; count <= limit; count++) {
    expect((await attempt(count)).text).toMatch(new RegExp(`^(?!.*(${named}|Sorry)).`, 's'));
  }
  const refused = await attempt(limit + 1);
  // Only its own answer, since the public part of the attempt before may still be on its way.
  expect([Boolean(refused.message.onlyFor), refused.privateText]).toEqual([true, expect.stringMatching(named)]);
}

/** Adds copies of a table's latest row, as an earlier version with no limit could have. */
function copyLatest(game, table, copies, changed = {}) {
  const sqlite = new Sqlite(game.path);
  const columns = sqlite
    .pragma(`table_info(${table})`)
    .map(({ name }) => name)
    .filter((name) => name !== 'id');
  const values = columns.map((name) => changed[name] ?? `"${name}"`);
  sqlite.exec(`with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ${copies})
    insert into ${table} (${columns.map((name) => `"${name}"`)})
    select ${values} from counter, (select * from ${table} order by id desc limit 1)`);
  sqlite.close();
}

/** Every file of an export, once the last has come. */
async function exported(game, person, line, last = 'rolls.csv') {
  const files = new Map();
  game.standIn.on('message', (message) => {
    for (const { name, data } of message.files) files.set(name, data);
  });
  await person.run(line);
  await eventually(() => expect([...files.keys()]).toContain(last));
  return files;
}

test('text', async () => {
  const game = await capped();
  const { p1 } = game;
  await expectLimit(64, '64 characters at most', (length) => p1.run(`/character rename name:${'🎲'.repeat(length)}`));
  await expectLimit(200, '200 characters at most', (length) => p1.run(`/check skill:Climb note:${'_'.repeat(length)}`));
  await expectLimit(4000, '4,000 characters at most', (length) =>
    p1.run(`/character set sheet:${'STR 4'.padEnd(length, ',')}`),
  );
  await expectLimit(200, '200 characters at most', (length) =>
    p1.run(`/roll dice:${'d4+'.repeat(66)}${'1'.repeat(length - 198)}`),
  );
  const away = p1.in(game.newChannel());
  await away.run('/character create name:Wordy sheet:STR 3');
  await expectLimit(12, '12 KiB', (count) => away.run(`/character set sheet:Note ${`${count} `.padEnd(1000, 'x')}`), 1);
  await expectLimit(20, '20 deep', (depth) => p1.run(`/roll dice:${'('.repeat(depth)}d6${')'.repeat(depth)}`));
  await expectLimit(50, '50 characters at most can', (count) =>
    game.gm.run('/character import', {
      file: file('many.csv', `Name,STR${Array.from({ length: count }, (_, row) => `\nOrk ${row},3`).join('')}`),
    }),
  );
  await expectLimit(10_000, '10,000 lines or filled cells', (count) =>
    p1.run('/character import', { file: file('long.txt', `Name Long${'\nSkills'.repeat(count - 1)}`) }),
  );
  await expectLimit(256 * 1024, '256 KiB', (size) =>
    p1
      .in(game.newChannel())
      .run('/character import', { file: file('big.txt', 'Name Big, STR 3\n'.padEnd(size, '\n')) }),
  );
});

test('a file at the limit is read or refused in time, whatever is in it', async () => {
  const { p1 } = await capped();
  const fillers = [
    ' ',
    ',',
    '"',
    '1',
    'a',
    'a\n',
    ', \n',
    '“',
    'STR 3\n',
    'Counter a 1\n',
    'Effect a 1 ',
    ' 1',
    '(',
    'Stealht 3\n',
    'Homebrew a 1\n',
    'Exception Homebrew a\n',
    'advantage 1 ',
    '[',
    '\u0301',
  ];
  for (const [index, filler] of fillers.entries()) {
    for (const [name, opening] of [
      ['a.csv', `Name,c${index}\n`],
      ['a.txt', `Name t${index}\nEffect a`],
      ['b.txt', 'x'],
    ]) {
      const text = opening + filler.repeat(Math.floor(262_000 / Buffer.byteLength(filler)));
      const imported = await p1.run('/character import', { file: file(name, text) });
      expect(imported.message.content, filler).not.toContain('Sorry');
    }
  }
});

test('dice', async () => {
  const { p1 } = await capped();
  await expectLimit(1000, '1,000 dice', (count) => p1.run(`/roll dice:${count}d10000min9999kh1`));
  await expectLimit(10_000, '10,000 sides', (sides) => p1.run(`/roll dice:d${sides}`));
  await expectLimit(100, '100 times', (times) => p1.run(`/roll dice:${times}x 9d10000*999999`));
  expect((await p1.run('/roll dice:1000d2!')).privateText).toContain('explosions and rerolls included');
  expect((await p1.run('/history rolls')).privateText).toContain('Latest rolls');
  await expectLimit(1, '30 ms', (size) => p1.run(`/odds dice:${size === 1 ? '50d100' : '200d100'}`));
});

test("a user's characters and saved rolls", async () => {
  const game = await capped();
  const away = game.p2.in(game.newChannel());
  await expectLimit(
    50,
    '50 characters at most',
    (count) => away.run(`/character create name:${nameOf(count)} system:Iron & Aether`),
    1,
  );
  await expectLimit(
    100,
    '100 saved rolls',
    (count) => away.run(`/saved add name:${nameOf(count)} dice:${'1+'.repeat(99)}1`),
    1,
  );
  expect(String((await away.run('/character list')).files[0].data)).toContain(nameOf(1));
  expect(String((await away.run('/saved list')).files[0].data)).toContain(nameOf(100));
});

test("a character's effects and counters, and a table's homebrew", async () => {
  const { gm, p1 } = await capped();
  await expectLimit(
    25,
    '25 effects',
    (count) => p1.run(`/effect add name:${nameOf(count, 2).padEnd(64, '*')} bonus:1 advantage:1`),
    1,
  );
  await expectLimit(25, '25 counters', (count) => p1.run(`/character set sheet:Counter ${nameOf(count)} 5`), 2);
  await expectLimit(200, '200 homebrew', (count) => gm.run(`/homebrew skill name:${nameOf(count)} ability:INT`), 1);
  for (let first = 1; first <= 200; first += 50) {
    await p1.run(`/character set sheet:${Array.from({ length: 50 }, (_, index) => `${nameOf(first + index)} 5`)}`);
  }

  expect((await p1.run(`/check skill:${nameOf(200)}`)).publicText).toContain('50 + 27 = **77**');
  expect(String((await p1.run('/sheet share:True')).files[0].data)).toContain(nameOf(200));
  expect((await p1.run('/character edit')).privateText).toContain('/character set');
  await p1.run('/character import name:Copy', { file: (await p1.run('/character export')).files[0] });
  // The import's public part follows its answer, and nothing waits for that in another process.
  expect((await p1.run('/character list')).privateText).toContain('Copy');
  expect((await gm.run('/table show')).text).toMatch(/…and \d+ more/);
});

test("a table's players, NPCs and fighters", async () => {
  const game = await capped();
  await expectLimit(
    25,
    '25 players',
    (count) => game.person(`player${count}`).run(`/character create name:${nameOf(count)}`),
    2,
  );
  await expectLimit(
    200,
    '200 NPCs',
    (count) => game.gm.run(`/character create name:${nameOf(100 + count)} npc:True sheet:Health 9`),
    1,
  );
  await game.gm.run('/fight start');
  expect((await game.gm.run(`/fight add character:${nameOf(101)} count:36`)).privateText).toContain('60 at most');
  expect((await game.gm.run(`/fight add character:${nameOf(101)} count:35`)).publicText).toMatch(/and 34 more join/);
  expect(await game.gm.suggestions('/check as:')).toHaveLength(25);
});

test('charts and exports', async () => {
  const { p1, p2 } = await capped();
  const lines = ['/odds dice:d6', '/history export', '/character export', '/privacy export'];
  await expectLimit(12, '12 charts or exports a minute', (count) => p1.run(lines[count % 4]), 1);
  expect((await p2.run('/odds dice:d6')).files).toHaveLength(1);
});

test('text that is slow to normalise is refused in time, however it is written', async () => {
  const { p1 } = await capped();
  const json = (game) => `{"format":"tableside-character","version":1,"name":"A","game":"${game}"}`;
  for (const [name, text] of [
    ['a.txt', `Name A\nGame a${'\uff9e\u0301'.repeat(52_424)}`],
    ['a.txt', `Name A\nGame a${"\u0e38\u0e48'".repeat(37_000)}`],
    ['a.json', json(`a${'\\u0316\\u0301'.repeat(21_000)}`)],
  ]) {
    expect((await p1.run('/character import', { file: file(name, text) })).privateText).toContain('No game is called');
    expect((await p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
  }
});

test('an empty pool costs a die, and rolls that were stored before it did are still read', async () => {
  const game = await capped();
  const { gm, p1, p2 } = game;
  expect((await p1.run(`/roll dice:100x${'0dF+'.repeat(47)}10d6`)).privateText).toContain('1,000 dice');

  await p1.run('/roll dice:100x10d6');
  const empty = Array(47).fill({ sides: 3, dice: [], fate: true });
  const pools = Array(100)
    .fill([...empty, { sides: 6, dice: Array(10).fill({ face: 3 }) }])
    .flat();
  copyLatest(game, 'rolls', 500, { detail: `json_set(detail, '$.rolled.pools', json('${JSON.stringify(pools)}'))` });
  const lucks = Array.from({ length: 12 }, () => p1.run('/history luck'));
  expect((await p2.run('/roll dice:d20')).publicText).toContain('d20');
  for (const luck of await Promise.all(lucks)) expect(luck.message.content).toMatch(/\d+ × d6/);
  expect((await p2.run('/history rolls')).privateText).toContain('Latest rolls');
  const parts = await exported(game, gm, '/history export', 'rolls-2.csv');
  await eventually(() =>
    expect([...parts.values()].flatMap((data) => String(data).trim().split('\n').slice(1))).toHaveLength(502),
  );
});

test("a table's fights, also where there are too many already", async () => {
  const game = await capped();
  const threads = Array.from({ length: 12 }, () => game.gm.in(game.newThread()));
  await expectLimit(10, '10 fights at most.*/fight end', (count) => threads[count].run('/fight start'), 1);

  copyLatest(game, 'fights', 5, { channel_id: 'n', message_id: 'null' });
  expect((await game.p1.run('/track name:Health change:-1')).publicText).toContain('29');
  expect((await threads[1].run('/fight end')).publicText).toMatch(/over|end/i);
  expect((await threads[1].run('/undo')).privateText).toContain('10 fights at most');
  expect(game.query('select count(*) from fights')).toEqual([14]);
});

test('lore: its scale, its topics, and an export of more than one file holds', async () => {
  const game = await capped();
  const { gm } = game;
  const scaleOf = (lines) => Array.from({ length: lines }, (_, line) => `${line}: ${'語'.repeat(70)}`).join('\n');
  const ask = (topic) => gm.run(`/lore topic:${topic} skill:Climb`);
  await expectLimit(50, '50 lines at most', async (lines) => (await ask('First')).submit({ scale: scaleOf(lines) }));

  copyLatest(game, 'requests', 98, { message_id: 'null' });
  const posts = [];
  game.standIn.on('message', (message) => message.onlyFor || posts.push(message));
  await (await ask('Last')).submit({ scale: scaleOf(50) });
  const refused = await ask('One more');
  expect([refused.form, refused.privateText]).toEqual([undefined, expect.stringMatching(/100 open lore.*Close/)]);

  // The public part follows the private answer.
  await eventually(() => expect(posts.at(-1).content).toContain('Last'));
  await gm.press(posts.at(-1), 'Close');
  copyLatest(game, 'requests', 2600, { message_id: 'null' });
  const question = await ask('New');
  expect(question.privateText).toMatch(/2,000 lore topics at most.*“Last”/);
  await (await question.press('Delete it')).submit({ scale: '1: new' });

  const parts = [...(await exported(game, gm, '/table export'))].filter(([name]) => name.startsWith('table'));
  expect(parts.length).toBeGreaterThan(1);
  // Each has to fit through /table import.
  expect(parts.filter(([, data]) => Buffer.byteLength(data) > 2 * 1024 * 1024).map(([name]) => name)).toEqual([]);
  const topics = parts.flatMap(([, data]) => JSON.parse(data).lore).map(({ topic }) => topic);
  expect([topics.length, topics[0]]).toEqual([2700, 'New']);
});

test("a user's waiting questions and tables", async () => {
  const game = await capped();
  const questions = [];
  for (let count = 0; count < 26; count++) questions.push(await game.p1.run('/check skill:Thieving Tools'));
  expect(game.query('select count(*) from pending')).toEqual([25]);
  expect((await questions[0].press('DEX')).privateText).toContain('latest 25 questions');
  await questions[1].press('DEX');
  expect(game.query('select count(*) from rolls')).toEqual([1]);

  const open = () => game.gm.in(game.newChannel()).run('/table open system:Essence and Energy');
  await expectLimit(50, '50 open tables.*/table close', open, 2);
  await (await game.gm.run('/table close')).press('Close the table');
  expect((await open()).publicText).toContain('Essence and Energy');
  expect((await game.gm.run('/table link table:#1')).privateText).toContain('50 open tables');
});

test('the oldest rolls and changes go once a history is past its limit, and no others', async () => {
  const game = await capped();
  const away = game.p2.in(game.newChannel());
  const count = (table, where) => game.query(`select count(*) from ${table} where ${where}`)[0];
  await game.p3.in(game.newChannel()).run('/roll dice:d4');
  await away.run('/roll dice:d6');
  copyLatest(game, 'rolls', 250_030, { detail: "'{}'" });
  await game.p1.run('/track name:Health change:-1');
  copyLatest(game, 'actions', 250_030);
  await game.bot.stop();

  // As after an upgrade: the bot has not seen these histories grow.
  const sqlite = new Sqlite(game.path);
  sqlite.exec("delete from settings where key like '% trimmed up to'");
  sqlite.close();
  await game.start();
  await eventually(() => expect(count('settings', "key like '% trimmed up to'")).toBe(4));
  expect(count('rolls', 'true')).toBe(250_032);

  await away.run('/roll dice:d8');
  await game.p1.run('/track name:Health change:-1');
  await game.bot.stop();
  await game.start();
  await eventually(() => expect(count('actions', 'table_id = 1')).toBe(250_000));
  expect(count('rolls', `user_id = '${away.id}'`)).toBe(250_000);
  expect(game.query('select id from rolls order by id limit 2')).toEqual([1, 34]);
  expect((await game.p1.run('/undo')).publicText).toContain('29');
});
