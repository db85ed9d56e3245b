import { expect, test } from 'vitest';
import { essenceTable, file, ironTable } from '../support/game.ts';

// Ways in which a player could come by points or Health that no GM gave.

test('a locked table takes no new counter from a player', async () => {
  const game = await ironTable();
  await game.gm.run('/table rule name:sheets value:locked');
  await game.p3.run('/character create name:Pell');
  for (const counter of ['Health change:9999/9999', 'Gold change:500']) {
    await game.refuses(() => game.p3.run(`/track name:${counter}`), /locked/);
  }
});

test.each(['Creature, Stealth 10', 'Homebrew steal 10', 'Homebrew steal 6'])(
  "at an open table, %s is a GM's to enter",
  async (text) => {
    const game = await ironTable();
    const { gm, p1, p3 } = game;
    await game.refuses(() => p1.run(`/character set sheet:${text}`), /GM/);
    await game.refuses(() => p3.run(`/character create name:Pell sheet:${text}`), /GM/);
    await game.refuses(() => p3.run('/character import', { file: file('a.txt', `Name Pell, ${text}`) }), /GM/);
    await p3.in(game.newChannel()).run(`/character create name:Pell sheet:${text} system:Iron & Aether`);
    expect((await p3.run('/character use')).buttons).toEqual(['Approve']);

    await gm.run(`/character set character:Lailyn sheet:${text}`);
    expect((await p1.run('/character set sheet:Swim 2')).publicText).toContain('raises Swim to 2');
  },
);

test.each([
  [ironTable, 'Warrior 5', 'Stealth 3, Masonry 2', { sp: 2, actionPoints: 0, toolPoints: 0 }],
  [essenceTable, 'Mental 5', 'Survival 2, Acrobatics 0', { talents: 2, picks: 0, combatPicks: 0 }],
])(
  'skills set on a blank character finish it, as they would a new one, and awards stay',
  async (open, blank, skills, left) => {
    const game = await open();
    await game.p3.run(`/character create name:Pell sheet:${blank}`);
    await game.gm.run('/award amount:2');
    await game.p3.run(`/character set sheet:${skills}`);
    expect(game.sheetOf('Pell').stats).toMatchObject(left);
  },
);

test('what changed while a table was closed is told when its players return, and only that', async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  await p2.run('/character leave');
  await p2.run('/character use');
  await gm.run('/award amount:3');
  await gm.run('/table rule name:sheets value:locked');
  await (await gm.run('/table close')).press('Close the table');
  await p1.run('/character set sheet:SP 50');
  expect((await gm.run('/table link')).publicText).toMatch(/open again.*`\/character use`/);

  const [cheat, honest] = [await p1.run('/character use'), await p2.run('/character use')];
  expect([cheat.publicText, honest.publicText].map((text) => /Changed while away.*/.exec(text)?.[0])).toEqual([
    'Changed while away: Lailyn gains 46 SP (now 50)',
    undefined,
  ]);
  await cheat.press('Approve', gm);
  expect((await gm.run('/history changes')).text).toContain('Changed while away: Lailyn gains 46 SP (now 50)');
});

test.each([['/character leave'], ['/character delete', 'Delete']])(
  'after %s at a locked table, a new blank character needs approval',
  async (line, yes) => {
    const { gm, p1 } = await ironTable();
    await gm.run('/table rule name:sheets value:locked');
    const left = await p1.run(line);
    if (yes) await left.press(yes);
    expect((await p1.run('/character create name:Fresh')).buttons).toEqual(['Approve']);
  },
);
