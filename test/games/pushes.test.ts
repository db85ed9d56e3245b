import { expect, test } from 'vitest';
import { openGame } from '../support/game.ts';
import { viaOptions } from '../support/people.ts';
import { add, tableOf } from './support.ts';

const counter = (game, name) => game.sheetOf('Ana').counters.find((each) => each.name.toLowerCase() === name).value;

test('a push keeps the locked faces, takes its harm, and happens once however often it is tapped', async () => {
  const game = await tableOf('Count Sixes', 'Strength 3, Brawl 1');
  game.rolling(1, 2, 6, 3, 1);
  const roll = await game.p1.run('/check skill:Brawl bonus:1');
  await game.refuses(() => roll.press('Push', game.p2), /Ana/);
  await game.restart();
  game.rolling(1, 6);
  const pushed = await roll.press('Push');
  expect(pushed.publicText).toContain('[1, 1, 6✓, 6✓] + 1d6>=6 [1] = **2** successes');
  expect(pushed.publicText).toContain('Harm to gear 1');
  expect(pushed.publicText).toContain('takes 2 damage, and is at 2 of 4 Health');
  await game.refuses(() => roll.press('Push'), /pushed already/);
});

test('voiding a pushed roll gives back what it took', async () => {
  const game = await tableOf('Fate', 'Fight 2');
  const roll = await game.p1.run('/check skill:Fight');
  await (await roll.press('Invoke +2')).press('Invoke to reroll');
  expect(counter(game, 'fate points')).toBe(1);
  expect((await viaOptions(roll, 'Void', game.gm)).publicText).toContain('gains 2 Fate Points (now 3');
});

test('a push with a price needs the price', async () => {
  const game = await tableOf('Fate', 'Fight 2, Fate Points 1');
  await game.gm.run('/difficulty set rating:Good');
  game.rolling(2, 2, 2, 2);
  const invoked = await (await game.p1.run('/check skill:Fight')).press('Invoke +2');
  expect(invoked.publicText).toContain('**4** vs DR 3 · Success');
  await game.refuses(() => invoked.press('Invoke +2'), /takes 1 Fate Points, and Ana has 0/);
});

test('the better roll stands, and a critical failure is not rolled again', async () => {
  const game = await tableOf('Wild Die', 'Fight d8');
  game.rolling(5, 2);
  const roll = await game.p1.run('/check skill:Fight');
  game.rolling(3, 1);
  expect((await roll.press('Spend a token')).publicText).toMatch(/= \*\*5\*\*.*new roll of 3 was no better/s);
  game.rolling(1, 1);
  expect((await game.p1.run('/check skill:Fight')).buttons).not.toContain('Spend a token');
});

test('in a roll under a number, the lower roll is the better', async () => {
  const game = await openGame();
  await add(
    game.gm,
    "name: Low\nvalues: [{ names: [Might], max: 20 }]\nrolls: { a: { dice: 1d20, under: '@value', pushes: [{ name: Luck, best: true }] } }",
  );
  await game.gm.run('/table open system:Low');
  await game.p1.run('/character create name:Ana sheet:Might 10');
  game.rolling(15, 3);
  expect((await (await game.p1.run('/check skill:Might')).press('Luck')).publicText).toContain(
    '**3** vs 10 or less · Success',
  );
  expect((await game.p1.run('/odds skill:Might')).text).toContain('Success **75.0%**');
  expect((await game.gm.run('/history export')).files[0].data.toString()).toContain('Success · after Luck');
});

test('momentum is burnt as it is now, and once, though two rolls offered it', async () => {
  const game = await tableOf('Ironsworn', 'Edge 1, Momentum 8');
  game.rolling(1, 5, 6, 1, 5, 6);
  const [first, second] = [await game.p1.run('/check skill:Edge'), await game.p1.run('/check skill:Edge')];
  await game.p1.run('/track name:Momentum change:+1');
  expect((await first.press('Burn momentum')).publicText).toContain('**9** vs 2d10 [5, 6] · Strong hit');
  expect(counter(game, 'momentum')).toBe(2);
  await game.refuses(() => second.press('Burn momentum'), /no longer applies/);
});

test('momentum goes down to -6, cancels a matching die, and is kept through an edit and an export', async () => {
  const game = await tableOf('Ironsworn', 'Edge 3');
  const { p1 } = game;
  await p1.run('/track name:Momentum change:-6');
  await game.refuses(() => p1.run('/track name:Momentum change:-3'), /stops at -6/);
  await game.refuses(() => p1.run('/track name:Supply change:-6'), /To empty it/);
  await game.refuses(() => p1.run('/character create name:Bo sheet:Momentum -7'), /Momentum/);
  game.rolling(4, 2, 6, 5, 2, 6, 2, 6);
  expect((await p1.run('/check skill:Edge')).publicText).toContain('Weak hit · Die cancelled');
  expect((await p1.run('/check skill:Edge')).publicText).toMatch(/Strong hit\n/);
  expect((await p1.run('/check skill:Progress bonus:7')).publicText).toMatch(/Strong hit/);

  const form = await p1.run('/character edit');
  await form.submit({ sheet: 'Edge 2, Counter Momentum -4/10' });
  await p1.run('/track name:Momentum change:+1');
  expect(counter(game, 'momentum')).toBe(-3);
  const [{ name, data }] = (await p1.run('/character export')).files;
  await game.p2.run('/character import name:Bo', { file: { name, data } });
  await game.p2.run('/character create name:Cy sheet:Momentum -2');
  const momentum = (who) => game.sheetOf(who).counters.find((each) => each.name === 'Momentum');
  expect([momentum('Bo'), momentum('Cy')]).toMatchObject([
    { value: -3, max: 10 },
    { value: -2, max: 10 },
  ]);
});

test("a request's roll is pushed from its tally, until the request is closed", async () => {
  const game = await tableOf('Count Sixes', 'Wits 2');
  await game.p2.run('/character create name:Bo sheet:Wits 1');
  const request = await game.gm.run('/request skill:Notice');
  game.rolling(2, 3, 4);
  await request.press('Roll', game.p1);
  await request.press('Roll', game.p2);
  const [own, other] = [await game.p1.press(request.posted, 'Push…'), await game.p2.press(request.posted, 'Push…')];
  game.rolling(6, 2);
  expect((await own.press('Push')).publicText).toContain('**1 of 2 passed**');
  await request.press('Close');
  await game.refuses(() => other.press('Push'), /closed/);
});

test('/odds shows a push beside the roll, and rounds a half up', async () => {
  const game = await tableOf('Count Sixes', 'Wits 3');
  expect((await game.p1.run('/odds skill:Wits')).text).toMatch(/42\.1%.*With Push, on a failure.*62\.3%/s);
  expect((await game.p1.run('/odds dice:2d20kl1+9 dr:15')).text).toContain('Success **56.3%** · Failure **43.8%**');
});

test("a push's harm takes a counter down to its min, and Void gives that back", async () => {
  const game = await openGame();
  await add(
    game.gm,
    `name: Nerves
values: [{ names: [Grit], max: 3 }]
counters: { Calm: { max: 3, start: 1, min: -2 } }
rolls: { check: { dice: 1d6, pushes: [{ name: Strain, cost: { Calm: total } }] } }`,
  );
  await game.gm.run('/table open system:Nerves');
  await game.p1.run('/character create name:Ana sheet:Grit 1');
  game.rolling(1, 5);
  const roll = await game.p1.run('/check skill:Grit');
  await roll.press('Strain');
  expect(counter(game, 'calm')).toBe(-2);
  await viaOptions(roll, 'Void', game.gm);
  expect(counter(game, 'calm')).toBe(1);
});
