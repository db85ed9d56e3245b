import { describe, expect, test } from 'vitest';
import { readGameFile } from '../../src/files/game-file.ts';
import { shippedGames } from '../../src/files/shipped-games.ts';
import { tableOf } from './support.ts';

// Ana is made with `sheet` and rolls `faces` for `skill`. Bo is made with `other`, and goes first where there are turns.
// A rolled turn order draws a d10 for ties after each character's dice.
const GAMES = [
  {
    system: '5E',
    sheet: 'DEX 16, Level 5, Stealth',
    other: 'DEX 10',
    skill: 'Stealth',
    rating: 'Medium',
    faces: [9],
    says: '1d20 [9] + 6 = **15** · Success',
    turns: [1, 5, 20, 5],
  },
  {
    system: 'Percentile',
    sheet: 'Spot 60%',
    other: 'DEX 15',
    skill: 'Spot',
    faces: [12],
    says: '**12** · Special',
    turns: [],
  },
  {
    system: 'Two Dice',
    sheet: 'STR 16',
    other: 'STR 9',
    skill: 'STR',
    faces: [3, 3],
    says: '2d6 [3, 3] + 2 = **8** · At a cost',
  },
  {
    system: 'Forged in the Dark',
    sheet: 'Prowl 3',
    other: 'Hunt 1',
    skill: 'Prowl',
    faces: [6, 2, 6],
    says: '**6** · Critical',
  },
  {
    system: 'Fate',
    sheet: 'Fight 2',
    other: 'Quick 1',
    skill: 'Fight',
    rating: 'Good',
    faces: [3, 2, 2, 2],
    says: '**3** · Tie',
    turns: [],
  },
  {
    system: 'Count Sixes',
    sheet: 'Wits 3',
    other: 'Wits 1',
    skill: 'Notice',
    faces: [6, 1, 6],
    says: '**2** successes · Success',
    turns: [9, 5, 2, 5],
  },
  { system: 'Ironsworn', sheet: 'Edge 3', other: 'Iron 2', skill: 'Edge', faces: [4, 7, 7], says: 'Miss · Match' },
  {
    system: 'Wild Die',
    sheet: 'Fight d8',
    other: 'Fight d6',
    skill: 'Fight',
    faces: [8, 1, 2],
    says: '**9** · Success · Raises 1',
    turns: [3, 5, 50, 5],
  },
  {
    system: 'Freeform',
    sheet: 'Stealth 2d6+1',
    other: 'Stealth 3',
    skill: 'Stealth',
    rating: '8',
    faces: [3, 4],
    says: '2d6 [3, 4] + 1 = **8** · Success',
  },
];

test('every shipped game is played here', () => {
  expect(GAMES.map(({ system }) => system).sort()).toEqual(shippedGames.map(({ name }) => name).sort());
});

test.each(shippedGames)('$name passes the checks of any other file, with its credit', ({ source }) => {
  expect(readGameFile(source).definition.credit).toMatch(/\w/);
});

describe.each(GAMES)('$system', ({ system, sheet, other, skill, rating, faces, says, turns }) => {
  test('makes a character, answers a request, takes turns, undoes, exports and imports', async () => {
    const game = await tableOf(system, sheet);
    const { gm, p1, p2, p3 } = game;
    await p2.run(`/character create name:Bo sheet:${other}`);

    const request = await gm.run(`/request skill:${skill}${rating ? ` rating:${rating}` : ''}`);
    game.rolling(...faces);
    expect((await request.press('Roll', p1)).publicText).toContain(says);

    if (turns) {
      game.rolling(...turns);
      expect((await gm.run('/fight start')).publicText).toContain("Bo's turn");
    }

    const before = game.sheetOf('Ana');
    await p1.run(`/character set sheet:${other}`);
    expect(game.sheetOf('Ana')).not.toEqual(before);
    await p1.run('/undo');
    expect(game.sheetOf('Ana')).toEqual(before);

    const [{ name, data }] = (await p1.run('/character export')).files;
    await p3.in(game.newChannel()).run('/character import name:Copy', { file: { name, data } });
    expect(game.sheetOf('Copy')).toEqual(before);
  });

  test('reads its own sheet text back', async () => {
    const game = await tableOf(system, sheet);
    const form = await game.p1.run('/character edit');
    await game.p2.run('/character create name:Copy', { sheet: form.formValues.sheet });
    expect(game.sheetOf('Copy')).toEqual(game.sheetOf('Ana'));
  });
});
