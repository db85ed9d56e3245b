import './support/pocket-quest/listed.ts';
import { expect, test } from 'vitest';
import { openGame } from './support/game.ts';

test('a third game is played with no other change', async () => {
  const game = await openGame();
  const { gm, p1, p2 } = game;
  await gm.run('/table open system:Pocket Quest');
  await p1.run('/character create name:Pip sheet:Nerve 2, Health 5');
  await p1.run('/effect add name:Charm bonus:1 on:Nerve');
  expect(await p1.suggestions('/check skill:')).toEqual(['Nerve · 2d6+3', 'Wits · 2d6+0']);

  const request = await gm.run('/request skill:Nerve rating:Risky');
  game.rolling(3, 4);
  expect((await request.press('Roll', p1)).publicText).toContain('Pip: 2d6 [3, 4] + 3 = **10** (Charm) · Success');
  expect((await p1.run('/odds skill:Wits dr:7')).text).toContain('58.3%');
  expect((await gm.run('/fight start')).publicText).toContain('Pip** · 5/5');
  expect((await (await p1.run('/character edit')).submit({ sheet: 'Wits 1' })).publicText).toContain(
    'Nerve 2 → 0, Wits 0 → 1',
  );

  expect((await p2.run('/character create', { sheet: 'Name\tNerve\tWits\nPop\t0\t1' })).publicText).toContain('Wits 1');
  expect((await p1.run('/help topic:Pocket Quest')).text).toContain('Roll 2d6');
  await game.refuses(() => p1.run('/character set sheet:Wits 4'), /from 0 to 3/);
  await game.refuses(() => p1.run('/attack weapon:Sword'), /no damage rolls/);
  await game.refuses(() => p1.run('/advance level'), /no advancement/);
  await game.refuses(() => gm.run('/homebrew skill name:Luck'), /no homebrew/);
});
