import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ironTable, openGame } from '../support/game.ts';

/** Rolls with scripted faces, and gives the reply. */
const roller =
  (game, person = game.p1) =>
  (dice, ...faces) => {
    game.rolling(...faces);
    return person.run(`/roll dice:${dice}`);
  };

test('totals are judged, counted and explained', async () => {
  const game = await ironTable();
  const roll = roller(game);
  for (const [dice, faces, ...shown] of [
    ['2d6>=7', [2, 6], '2d6 [2, 6] = **8** vs DR 7 · Success', '1 over'],
    ['3d6<=12', [6, 4, 2], '= **12** vs 12 or less · Success'],
    ['1d20+5>15', [10], '= **15** vs more than 15 · Failure'],
    ['1d20+5 dr:Moderate', [10], '= **15** vs DR 16 · Failure'],
    ['ｄ２０＋＠ＳＴＲ dr:１２', [9], '= **12** vs DR 12 · Success'],
    ['1d20+5 to hit with advantage note:again', [4, 9], '2d20kh1 [~~4~~, 9] + 5 = **14**', 'Note: to hit; again'],
    ['5d10>=8f1', [8, 9, 10, 10, 1], '[8✓, 9✓, 10✓, 10✓, 1✗] = **3** successes'],
    ['2d6>=5 vs 2', [5, 1], '= **1** success vs DR 2 · Failure'],
    ['2d6!!', [6, 2, 6, 1], '2d6!! [6→13!, 2, +6!, +1] = **15**'],
    ['1d10!>=9', [3], 'Each d10 explodes on 9 or more.'],
    [
      '2x d6 vs 4; d8[cold]/2',
      [3, 4, 5],
      '**3** vs DR 4 · Failure\n1d6 [4] = **4** vs DR 4 · Success\n1d8 [5] [cold] / 2 = **2**',
      'rounded down',
    ],
  ]) {
    const { publicText } = await roll(dice, ...faces);
    for (const text of shown) expect(publicText).toContain(text);
  }
  expect((await roll('d6!/2', 4)).text).not.toMatch(/rounded|explodes/);
  await game.refuses(() => roll('1d20 vs 12 dr:15'), /two targets/);
  await game.refuses(() => roll('1d20 thieving tools'), /might be part of the roll/);
  expect((await roll('1d20+3 Stealth')).publicText).toContain('Note: Stealth');
});

test('a saved roll is a term, and Roll again keeps it as it was', async () => {
  const game = await ironTable();
  const { p1 } = game;
  const roll = roller(game);
  await p1.run('/saved add name:d20 adv dice:2d20kh1');
  await p1.run('/saved add name:sneak dice:1d6[sly] + @STR');
  await p1.run('/saved add name:stab dice:1d4+sneak # from behind');
  await game.refuses(() => roll('d20+'), /Expected dice or a number/);
  await game.refuses(() => roll('sneak · 2d'), /Expected the number of sides/);
  await game.refuses(() => p1.run('/saved add name:Sneak dice:stab+1'), /can't use itself/);
  await game.refuses(() => p1.run('/saved add name:odd dice:1d20>=15+5'), /more than one way/);
  expect(await p1.suggestions('/roll dice:sneak+')).toEqual(['sneak+', 'sneak · 1d6[sly] + @STR']);

  const first = await roll('stab+2 dr:9', 1, 2);
  expect(first.publicText).toMatch(/= \*\*8\*\* vs DR 9 · Failure.*Note: stab: from behind/s);
  await p1.run('/saved remove name:sneak');
  game.rolling(2, 2);
  expect((await first.press('Roll again')).publicText).toMatch(
    /\[sly\].*= \*\*9\*\* vs DR 9 · Success.*Note: stab: from behind$/s,
  );
  await game.refuses(() => roll('stab'), /name of a saved roll.*1d4\+sneak/s);
});

test('what release 0.1.0 stored keeps its meaning where it could now be doubted', async () => {
  const game = await openGame();
  const roll = roller(game);
  await game.p1.run('/saved add name:pool dice:d6');
  const old = await roll('d6');
  game.sqlite.exec(`update saved_rolls set dice = '2d10>=8+1';
    update rolls set again = '{"kind":"dice","what":"2d10>=8+1","note":"pool"}'`);
  expect((await roll('pool', 8, 2)).publicText).toContain('= **2** successes');
  game.rolling(8, 9);
  expect((await old.press('Roll again')).publicText).toMatch(/= \*\*3\*\* successes.*Note: pool$/s);
});

test('history, the CSV and luck have every total and face', async () => {
  const game = await ironTable();
  await roller(game)('3d6<=12; 1d6!![fire]; d4 vs 3 # why', 1, 2, 3, 6, 4, 2);
  expect((await game.p2.run('/history rolls')).text).toContain(
    '**6** vs 12 or less · Success; 1d6!! [6→10!, +4] [fire]',
  );
  expect((await game.p2.run('/history luck')).text).toContain('5 × d6');
  const [csv] = (await game.p2.run('/history export')).files;
  expect(parse(csv.data, { columns: true, bom: true })).toMatchObject([
    {
      dice: '3d6; 1d6!! [fire]; 1d4',
      faces: '1 2 3 | 6 4 | 2',
      total: '6 10 2',
      dr: '<=12; ; 3',
      outcome: 'Success; ; Failure',
      note: 'why',
    },
  ]);
});

test('labels are text, and the longest rolls still fit a message', async () => {
  const game = await ironTable();
  const roll = roller(game);
  expect((await roll('d6[**a** @everyone]', 1)).message.content).toContain('[\\*\\*a\\*\\* @\u200beveryone]');
  await game.p1.run(`/saved add name:long dice:${`9d6[a${'*'.repeat(39)}]+`.repeat(4)}1 # ${'_'.repeat(9)}`);
  for (const dice of ['10x long+long vs 9', '100x 10d6>=5 vs 3', 'd6<=9;'.repeat(20)]) {
    expect((await roll(dice)).publicText).toContain('Success');
    expect((await game.p1.run(`/odds dice:${dice}`)).files).toHaveLength(1);
  }
  expect((await game.p1.run('/history rolls')).text).toContain('Latest rolls');
});

test('notes and labels go with the data of whoever typed them', async () => {
  const game = await ironTable();
  await game.p1.run('/saved add name:Quux dice:1d4[Plugh] # Thud');
  await game.p1.run('/roll dice:2d6[Xyzzy]+Quux+1 Frotz; d6[Grue] vs 3');
  expect(game.bytes()).toContain('Xyzzy');
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect(game.bytes()).not.toMatch(/Quux|Plugh|Thud|Xyzzy|Frotz|Grue/);
  expect((await game.gm.run('/history rolls')).text).toMatch(/2d6 \[\d, \d\] \+ 1d4.*vs DR 3/);
});

test("secret rolls, and an NPC's dice, labels and score, stay secret", async () => {
  const game = await ironTable();
  const seen = [
    (await roller(game, game.gm)('3d6[Xyzzy]<=17; d4 as:Ork', 1, 1, 1, 2)).publicText,
    (await game.p1.run('/roll dice:d20[Xyzzy] vs 17 Frotz visibility:blind')).text,
    (await game.p2.run('/roll dice:d20[Xyzzy] vs 17 Frotz visibility:gm')).publicText,
    (await game.p1.run('/history rolls')).text,
  ];
  expect(seen[0]).toContain('total = **3** vs a hidden DR · Success');
  const [csv] = (await game.p1.run('/history export')).files;
  const rows = parse(csv.data, { columns: true, bom: true }).map(({ time, player, ...rest }) => JSON.stringify(rest));
  expect([...seen, ...rows].join()).not.toMatch(/Xyzzy|Frotz|\b17\b|3d6/);
  expect((await game.gm.run('/history rolls')).text).toContain('[Xyzzy] = **3** vs 17 or less');
});

test('/odds judges as /roll does', async () => {
  const { p1 } = await openGame();
  for (const [dice, shown] of [
    ['2d6>=7', /vs DR 7.*Success \*\*58.3%/s],
    ['3d6<=12', /vs 12 or less.*Success \*\*74.1%/s],
    ['2d6=7', /Success \*\*16.7%/],
    ['2d6>7', /Success \*\*41.7%/],
    ['1d20+5 adv dr:15', /Success \*\*79.8%/],
    ['2d10>=8f1 vs 1', /Success \*\*45.0%.*range -2 to 2/s],
    [
      'd20 vs 11; d6!![fire]',
      /Roll 1\*\*: 1d20 vs DR 11.*50.0%.*Roll 2\*\*: 1d6!! \[fire\]\n> mean 4.2, range 1 and up/s,
    ],
    ['d10!>8', /explodes on more than 8/],
  ]) {
    expect((await p1.run(`/odds dice:${dice}`)).privateText).toMatch(shown);
  }
});
