import { expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { essenceTable, ironTable } from '../support/game.ts';
import { buttonsOf } from '../support/people.ts';

test('three Orks take one command, and a hit takes a command and a tap', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  const { posted: tracker } = await gm.run('/fight start');
  await gm.run('/fight add character:Ork count:3');
  expect(tracker.content).toMatch(
    /Lailyn\*\* · ▰▰▰▰▰ 30\/30\n.*Sandor.*\n.*Ork 1 · unhurt\n.*Ork 2 · unhurt\n.*Ork 3 · unhurt/,
  );
  expect(await p1.suggestions('/attack target:ork')).toHaveLength(3);

  game.rolling(5, 5, 5);
  const hit = await p1.run('/attack weapon:Flail target:ork 2');
  const apply = buttonsOf(hit.posted).find(({ label }) => label === 'Apply');
  await game.refuses(() => hit.press('Apply', p1), /Only a GM/);
  const applied = await hit.press('Apply', gm);
  expect(applied.privateText).toBe('Ork 2 takes **15** (18 - DEF 3), leaving Health 5/20.');
  expect(applied.publicText).not.toMatch(/DEF|5\/20|\b15\b/);
  expect(tracker.content).toMatch(/Ork 1 · unhurt\n.*Ork 2 · badly hurt/);
  await game.refuses(() => gm.pressId(hit.posted, apply.custom_id), /already been applied/);
  const undone = await gm.run('/undo');
  expect(undone.publicText).toContain('Ork 2 is unhurt.');
  expect([tracker.content, (await gm.run('/history rolls roll:1')).buttons]).toEqual([
    expect.stringContaining('Ork 2 · unhurt'),
    ['Void', 'Apply', 'Adjust…'],
  ]);

  game.rolling(6);
  const shot = await p1.run('/attack weapon:Longbow target:Ork 1');
  const form = await shot.press('Adjust…', gm);
  expect(form.formValues).toEqual({ scale: [], damage: '2.5' });
  await form.submit({ damage: '20' });
  expect([shot.posted.content, tracker.content]).toEqual([
    expect.stringContaining('Ork 1 is down'),
    expect.stringContaining('Ork 1 · down'),
  ]);

  game.rolling(4, 4);
  expect((await (await gm.run('/attack weapon:Greataxe as:Ork 3 target:Sandor')).press('Apply')).publicText).toContain(
    'Sandor takes **8** (12 - DEF 4), leaving Health 32/40',
  );
  const late = await p1.run('/attack weapon:Flail target:Ork 3');
  await gm.run('/fight end');
  await game.refuses(() => late.press('Apply', gm), /no longer exists/);
  expect([buttonsOf(tracker), game.count('characters')]).toEqual([[], 3]);
  expect((await gm.run('/sheet character:Ork')).text).toContain('**Health** ▰▰▰▰▰▰▰▰▰▰ 20/20');
});

test("Next is for the GM or whoever's turn it is, once, and passes over NPCs that are down", async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  const fight = await fightAt(game, '/fight start character:Ork count:2');
  const first = fight.card;
  const next = buttonsOf(first).find(({ label }) => label === 'Next');
  await game.refuses(() => p2.press(first, 'Next'), /turn of Lailyn/);
  await p1.press(first, 'Next');
  await game.refuses(() => gm.pressId(first, next.custom_id), /already ended/);
  await gm.run('/track name:Health change:0 character:Ork 1');
  await game.restart();
  await p2.press(fight.card, 'Next');
  expect(fight.turn).toBe('1 Ork 2');
  await gm.run('/fight remove character:Ork 2');
  expect(fight.turn).toBe('2 Lailyn');
  await p1.run('/character leave');
  expect(fight.turn).toBe('2 Sandor');
  const tracker = fight.card;
  expect((await gm.run('/fight show')).privateText).toContain('Ork 1 · ▱▱▱▱▱ 0/20');
  expect([tracker.content, buttonsOf(tracker)]).toEqual([expect.stringContaining('moved'), []]);
});

test('the round advances when the last in the order leaves on their turn, however they go', async () => {
  for (const [line, yes] of [
    ['/character leave'],
    ['/character delete', 'Delete'],
    ['/privacy delete', 'Delete my data'],
  ]) {
    const { gm, p2 } = await ironTable();
    const { posted: tracker } = await gm.run('/fight start');
    await gm.press(tracker, 'Next');
    const left = await p2.run(line);
    if (yes) await left.press(yes);
    expect((await gm.run('/fight show')).publicText).toContain("**Round 2** · Lailyn's turn");
  }
});

test('an NPC that is down does not get the first turn', async () => {
  const { gm } = await ironTable();
  await gm.run('/character set character:Ork sheet:AGI 9, DEX 9, Health 0/20');
  expect((await gm.run('/fight start character:Ork')).publicText).toMatch(/Lailyn's turn.*\n.*Ork · down/);
});

test('Essence and Energy rolls for turn order, and the higher Reaction takes a tie', async () => {
  const game = await essenceTable();
  game.rolling(6, 10, 5, 1);
  expect((await game.gm.run('/fight start')).publicText).toMatch(/Maren.*\n.*Maren.*\n.*Teodric/);
  expect(game.count('rolls')).toBe(2);
});

test('copies start unhurt, and their common name asks which one is meant', async () => {
  const game = await ironTable();
  await game.gm.run('/track name:Health change:0 character:Ork');
  expect((await game.gm.run('/fight start character:Ork count:2')).publicText).toContain('Ork 2 · unhurt');
  const asked = await game.refuses(() => game.p1.run('/attack weapon:Flail target:ork'), /Which Ork/);
  expect((await asked.press('Ork 2')).publicText).toContain('→ Ork 2');
  const late = await game.p1.run('/attack weapon:Flail target:ork');
  await game.gm.run('/fight remove character:Ork 2');
  await game.refuses(() => late.press('Ork 2'), /no longer in the fight/);
});

test('a deleted thread takes its fight and copies with it', async () => {
  const game = await ironTable();
  const thread = game.newThread();
  await game.gm.in(thread).run('/fight start character:Ork count:2');
  game.standIn.gateway.dispatch('THREAD_DELETE', { id: thread.id }, game.guildId);
  expect((await game.gm.run('/character list')).privateText).toMatch(/NPCs at this table: Ork$/);
});

test('someone with all the counters that a sheet holds can still fall, and be made stable', async () => {
  const { gm, p1 } = await ironTable();
  await p1.run('/character set', {
    sheet: Array.from({ length: 24 }, (_, index) => `Counter Pool${index}x 1/2`).join(),
  });
  expect((await p1.run('/character set sheet:Counter More 1/2')).privateText).toContain('room for 25 counters');
  await gm.run('/damage amount:31 target:Lailyn');
  expect((await (await gm.run('/fight start')).press('Stable')).publicText).toContain('Lailyn is stable');
});

test('a trap does nothing once those who failed have left', async () => {
  const game = await ironTable();
  const request = await game.gm.run('/request skill:Climb rating:99');
  await request.press('Roll', game.p1);
  const form = await request.press('Damage those who failed');
  await game.p1.run('/character leave');
  await game.refuses(() => form.submit({ amount: '3' }), /have left the table/);
});
