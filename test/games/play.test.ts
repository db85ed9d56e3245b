import { expect, test } from 'vitest';
import { tableOf } from './support.ts';

test.each([
  ['Forged in the Dark', 'Prowl 2', 'Prowl', [6, 6], [6, 1], 'Ana wins**'],
  ['Forged in the Dark', 'Prowl 2', 'Prowl', [2, 1], [5, 1], 'Bo wins by 3'],
  ['Percentile', 'Spot 60', 'Spot', [10], [50], 'Ana wins**'],
  ['Percentile', 'Spot 60', 'Spot', [20], [50], "It's a tie"],
  ['Wild Die', 'Fight d6', 'Fight bonus:3', [1, 1], [2, 1], 'Bo wins**'],
])('a contest in %s, with %s and %s: %j against %j', async (system, sheet, skill, own, other, verdict) => {
  const game = await tableOf(system, sheet);
  await game.p2.run(`/character create name:Bo sheet:${sheet}`);
  game.rolling(...own, ...other);
  const contest = await game.p1.run(`/contest against:Bo skill:${skill}`);
  expect((await contest.press('Roll', game.p2)).publicText).toContain(verdict);
});

test.each([
  [90, 90, ['TOWER']],
  [90, 70, ['TOWER', 'CELLAR']],
  [120, 97, []],
  [1, 5, ['TOWER']],
])('lore at Lore %i, with %i under it, gives %j', async (skill, face, known) => {
  const game = await tableOf('Percentile', `Lore ${skill}`);
  const lore = await (await game.gm.run('/lore topic:Ruins skill:Lore')).submit({ scale: '0: TOWER\n20: CELLAR' });
  game.rolling(face);
  expect((await lore.press('Recall', game.p1)).privateText.match(/TOWER|CELLAR/g) ?? []).toEqual(known);
});

test('lore is refused where a total says nothing by itself', async () => {
  const game = await tableOf('Ironsworn', 'Wits 3');
  await game.refuses(() => game.gm.run('/lore topic:Ruins skill:Wits'), /against other dice/);
});

test("a 5E sheet's bonuses are read as what the rolls add", async () => {
  const game = await tableOf(
    '5E',
    'Stealth +2, Perception +1, Athletics -1, Dexterity Save +4, Arcana +4, STR 8, DEX 14, WIS 12',
  );
  const rolls = await game.p1.suggestions('/check skill:');
  expect(rolls).toEqual(
    expect.arrayContaining(['Stealth · 1d20+2', 'Athletics · 1d20-1', 'DEX Save · 1d20+4', 'Arcana · 1d20+4']),
  );
  await game.refuses(
    () => game.p2.run('/character create name:Bo sheet:Stealth +3'),
    /can add \+0, \+1, \+2 or \+4, and not \+3/,
  );
  await game.refuses(() => game.p2.run('/character create name:Bo sheet:STR +3'), /reads as a modifier/);
});

test('a death save is a save', async () => {
  const game = await tableOf('5E', 'STR 10');
  await game.p1.run('/effect add name:Bless bonus:2 on:saves');
  await game.p1.run('/effect add name:Poisoned disadvantage:1 on:checks');
  expect(await game.p1.suggestions('/check skill:Death')).toEqual(['Death Save · 1d20+2']);
});

test("a sheet's own roll takes an effect, and can be removed", async () => {
  const game = await tableOf('Freeform', 'Stealth 2d6+1, Might 3');
  await game.p1.run('/effect add name:Cloak bonus:1 on:Stealth');
  expect(await game.p1.suggestions('/check skill:')).toEqual(['Stealth · 2d6+2', 'Might · 1d20+3']);
  await game.p1.run('/character set sheet:Stealth remove');
  expect(await game.p1.suggestions('/check skill:')).toEqual(['Might · 1d20+3']);
  await game.p1.run('/character set sheet:Might none');
  expect(await game.p1.suggestions('/check skill:')).toEqual([]);
});
