import { expect, test } from 'vitest';
import { LIMITS } from '../../src/text/limits.ts';
import { openGame } from '../support/game.ts';
import { add, LANTERN_ROAD } from './support.ts';

async function lanternTable() {
  const game = await openGame();
  await add(game.gm, LANTERN_ROAD);
  await game.gm.run('/table open system:lantern');
  await game.p1.run('/character create name:Ana sheet:Grit 3, Grace 2, Sneak 1, Climb 2');
  return game;
}

const HARDER = LANTERN_ROAD.replace('total >= 10', 'total >= 12').replace('Brawl, Climb', 'Brawl');

test("a GM's own game is played, also after a restart", async () => {
  const game = await lanternTable();
  await game.restart();
  game.rolling(6, 2, 6);
  expect((await game.p1.run('/check skill:Sneak advantage:1')).publicText).toContain('**15** · Triumph');
  expect((await game.p1.run('/sheet share:True')).text).toContain('Health 14/14');
  expect((await game.p1.run('/game export')).files[0].data.toString()).toBe(LANTERN_ROAD);
  expect(await game.gm.suggestions('/table open system:lan')).toEqual(['Lantern Road']);
  await game.refuses(() => game.stranger.in(game.newChannel()).run('/table open system:Lantern Road'), /game list/);
  await game.refuses(() => add(game.gm, LANTERN_ROAD), /already have/);
});

test('a shipped game is copied under another name', async () => {
  const game = await openGame();
  const [{ data }] = (await game.gm.run('/game export name:Two Dice')).files;
  await add(game.gm, data.toString().replace('total >= 10', 'total >= 11'), '/game add name:Grim Dice');
  await game.gm.run('/table open system:Grim Dice');
  await game.p1.run('/character create name:Ana');
  game.rolling(5, 5);
  expect((await game.p1.run('/check skill:STR')).publicText).toContain('**10** · At a cost');
  expect((await game.gm.run('/game list')).text).toContain('**Grim Dice** · yours · played here');
});

test('a new version shows what changes; no sheet loses anything, and old rolls keep their verdicts', async () => {
  const game = await lanternTable();
  const { gm, p1 } = game;
  game.rolling(4, 3);
  await p1.run('/check skill:Sneak');
  const question = await game.refuses(() => add(gm, HARDER), /new version.*Climb/s);
  expect((await question.press('Use the new version')).publicText).toContain('Climb');

  game.rolling(4, 3);
  expect((await p1.run('/check skill:Sneak')).publicText).toContain('**10** · At a cost');
  expect((await p1.run('/history rolls')).text).toMatch(/At a cost\n.*\*\*10\*\* · Success/);
  await p1.run('/character set sheet:Wit 2');
  await (await p1.run('/character edit')).submit({});
  await (await add(gm, LANTERN_ROAD)).press('Use the new version');
  expect(await p1.suggestions('/check skill:Climb')).toEqual(['Climb · 2d6+5']);
});

test("a new version's counters reach the sheets, and what has been spent stays spent", async () => {
  const game = await lanternTable();
  await game.gm.run('/character create name:Wolf npc:True sheet:Grit 1, Health 3');
  await game.p1.run('/track name:Health change:-5');
  const richer = LANTERN_ROAD.replace('  Health: { max: 8', '  Coins: { start: 2 }\n  Health: { max: 10');
  await (await add(game.gm, richer)).press('Use the new version');
  expect(game.sheetOf('Ana').counters).toMatchObject([
    { value: 9, max: 16 },
    { name: 'Coins', value: 2 },
  ]);
  expect(game.sheetOf('Wolf').counters).toMatchObject([{ value: 3 }, { name: 'Coins', value: 2 }]);
});

test('a version with lower bounds takes nothing from a sheet, or from its export', async () => {
  const game = await lanternTable();
  await game.p1.run('/track name:Health change:-5');
  const before = game.sheetOf('Ana');
  const lower = LANTERN_ROAD.replace('max: 3, default: 1', 'max: 2, default: 1').replace('8 + 2 * @Grit', '4');
  await (await add(game.gm, lower)).press('Use the new version');
  const [{ name, data }] = (await game.p1.run('/character export')).files;
  await game.p2.in(game.newChannel()).run('/character import name:Copy', { file: { name, data } });
  expect(game.sheetOf('Copy')).toEqual(game.sheetOf('Ana'));
  await (await add(game.gm, LANTERN_ROAD)).press('Use the new version');
  expect(game.sheetOf('Ana')).toEqual(before);
});

test('a skill and a counter of one name can both be edited', async () => {
  const game = await lanternTable();
  await game.p1.run('/character set sheet:Counter Climb 3/3');
  const form = await game.p1.run('/character edit');
  expect((await form.submit({ sheet: form.formValues.sheet.replace('Climb 2', 'Climb 1') })).publicText).toContain(
    'lowers Climb from 2 to 1',
  );
});

test("a player's file never changes the table's game", async () => {
  const game = await lanternTable();
  await add(game.p1, HARDER);
  game.rolling(4, 3);
  expect((await game.p1.run('/check skill:Sneak')).publicText).toContain('**10** · Success');
});

test('a character outlives its table and the game on its GM’s list', async () => {
  const game = await lanternTable();
  await (await game.gm.run('/game remove name:Lantern Road')).press('Remove');
  const closing = await game.gm.run('/table close');
  await closing.press(closing.buttons[0]);
  game.time += 400 * 24 * 60 * 60 * 1000;
  await game.restart();
  game.rolling(1, 2);
  expect((await game.p1.run('/check skill:Sneak')).publicText).toContain('**6** · Miss');
});

test('an exported character carries its game to another bot', async () => {
  const home = await lanternTable();
  const [{ name, data }] = (await home.p1.run('/character export')).files;
  const away = await openGame();
  await away.p1.run('/character import', { file: { name, data } });
  expect(away.sheetOf('Ana')).toEqual(home.sheetOf('Ana'));
  away.rolling(6, 6);
  expect((await away.p1.run('/check skill:Climb')).publicText).toContain('**17** · Triumph');
  expect((await away.p1.run('/game export')).files[0].data.toString()).toBe(LANTERN_ROAD);
});

test('one file is stored once, and is gone when nobody uses it', async () => {
  const game = await openGame();
  for (const person of [game.p1, game.p2]) await add(person, LANTERN_ROAD);
  expect(game.count('editions')).toBe(1);
  for (const [person, left] of [
    [game.p1, 1],
    [game.p2, 0],
  ]) {
    const question = await person.run('/privacy delete');
    await question.press(question.buttons[0]);
    await game.restart();
    expect(game.count('editions')).toBe(left);
  }
  await game.scrubbed();
  expect(game.bytes()).not.toContain('Lantern Road');
});

test('one person has a bounded number of games', async () => {
  const game = await openGame();
  for (let count = 0; count < LIMITS.gamesPerUser; count++) {
    game.time += 60_000;
    await add(game.gm, LANTERN_ROAD, `/game add name:Road ${count}`);
  }
  game.time += 60_000;
  await game.refuses(() => add(game.gm, LANTERN_ROAD), /games at most/);
}, 60_000);

test("one person's games are bounded together", async () => {
  const game = await openGame();
  const formula = `"${'@Grit + '.repeat(24)}1"`;
  const long = `${LANTERN_ROAD}derived:\n${Array.from({ length: 50 }, (_, at) => `  Sum${at}: ${formula}\n`).join('')}`;
  for (let count = 0; count < 5; count++) {
    game.time += 60_000;
    await add(game.gm, long, `/game add name:Road ${count}`);
  }
  await game.refuses(() => add(game.gm, long), /64 KiB together/);
  expect(game.count('own_games')).toBe(5);
}, 60_000);

test('a file with mistakes is refused in private', async () => {
  const game = await openGame();
  await game.refuses(() => add(game.gm, LANTERN_ROAD.replace('@Grit', '@Girt')), /Line 7: No value is called/);
});
