import { expect, test } from 'vitest';
import { file } from '../support/game.ts';
import { hostedTable } from '../support/process.ts';

// The bot gets a small heap and Discord's real three seconds: past either, these tests fail.
const capped = () => hostedTable({ deadline: 3000, nodeOptions: ['--max-old-space-size=96'] });

const nameOf = (number, length = 64) =>
  `${String.fromCharCode(97 + (number % 26), 97 + Math.floor(number / 26))}`.padEnd(length, 'x');

/** `attempt(n)` must work at `limit`, and be refused by name one past it. */
async function expectLimit(limit, named, attempt, from = limit) {
  for (let count = from; count <= limit; count++) {
    expect((await attempt(count)).text).toMatch(new RegExp(`^(?!.*(${named}|Sorry)).`, 's'));
  }
  const refused = await attempt(limit + 1);
  expect([refused.publicText, refused.privateText]).toEqual(['', expect.stringMatching(named)]);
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
  await expectLimit(20, '20 deep', (depth) => p1.run(`/roll dice:${'('.repeat(depth)}d6${')'.repeat(depth)}`));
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
  await expectLimit(1, '50 ms', (size) => p1.run(`/odds dice:${size === 1 ? '50d100' : '200d100'}`));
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
  await expectLimit(25, '25 counters', (count) => p1.run(`/track name:${nameOf(count)} change:5`), 2);
  await expectLimit(200, '200 homebrew', (count) => gm.run(`/homebrew skill name:${nameOf(count)} ability:INT`), 1);
  for (let first = 1; first <= 200; first += 50) {
    await p1.run(`/character set sheet:${Array.from({ length: 50 }, (_, index) => `${nameOf(first + index)} 5`)}`);
  }

  expect((await p1.run(`/check skill:${nameOf(200)}`)).publicText).toContain('50 + 27 = **77**');
  expect(String((await p1.run('/sheet')).files[0].data)).toContain(nameOf(200));
  expect((await p1.run('/character edit')).privateText).toContain('/character set');
  expect(
    (await p1.run('/character import name:Copy', { file: (await p1.run('/character export')).files[0] })).text,
  ).toContain('Copy');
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
