import { expect, test } from 'vitest';
import { DAY, ironTable } from '../support/game.ts';
import { textOf } from '../support/people.ts';

async function times(count, act) {
  const outcomes = [];
  for (let number = 0; number < count; number++) outcomes.push(await act(number));
  return outcomes;
}

test('the oldest request closes for a new one, and undo keeps to the limit', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  const requests = await times(26, () => gm.run('/request skill:Climb'));
  expect(requests[25].publicText).toContain('25 open requests at most, so the oldest');
  expect(textOf(requests[0].posted)).toContain('closed');
  await gm.run('/undo');
  expect(textOf(requests[0].posted)).not.toContain('closed');
  expect(game.count('requests', 'not closed')).toBe(25);

  await gm.run('/table gm add:@p3');
  await requests[0].press('Close');
  await p3.run('/request skill:Swim');
  expect((await gm.run('/undo')).privateText).toContain('25 open requests at most');
  expect(game.count('requests', 'not closed')).toBe(25);
});

test('the oldest contest closes for a new one', async () => {
  const game = await ironTable();
  const contests = await times(26, () => game.p1.run('/contest skill:Climb against:Sandor'));
  expect(contests[25].publicText).toContain('25 open contests at most');
  expect([game.count('requests', 'not closed'), game.count('requests', 'closed and id = 1')]).toEqual([25, 1]);
});

test('the oldest difficulty is cleared for a new one', async () => {
  const game = await ironTable();
  await game.gm.run('/difficulty set rating:7');
  const set = await times(100, () => game.gm.in(game.newThread()).run('/difficulty set rating:9'));
  expect(set[99].text).toContain('100 difficulties at most');
  expect([game.count('difficulties'), game.count('difficulties', 'rating = 7')]).toEqual([100, 0]);
});

test('the oldest request for a seat lapses for a new one', async () => {
  const game = await ironTable();
  await game.gm.run('/table rule name:sheets value:locked');
  const asked = await times(51, (number) =>
    game.person(`new${number}`).run(`/character create name:New${number} sheet:STR 3`),
  );
  expect(game.count('seat_requests')).toBe(50);
  await game.refuses(() => asked[0].press('Approve', game.gm), /no longer stands/);
  expect((await asked[1].press('Approve', game.gm)).publicText).toContain('New1');
});

test('a request takes only so many rolls', async () => {
  const game = await ironTable();
  const request = await game.gm.run('/request skill:Climb');
  await request.press('Roll', game.p1);
  game.sqlite.exec('update rolls set voided = 1');
  const copy =
    game.sqlite.prepare(`insert into rolls (table_id, request_id, at, visibility, revealed, voided, shared, offers_seat, detail)
    select table_id, request_id, at, visibility, 0, 1, 0, 0, detail from rolls where id = 1`);
  for (let count = 1; count < 199; count++) copy.run();
  expect((await request.press('Roll', game.p1)).publicText).toContain('Lailyn');
  await game.refuses(() => request.press('Roll', game.p2), /200 rolls at most/);
});

test('a table that has changed its GMs too often takes no more, but can still lose or replace them', async () => {
  const game = await ironTable();
  const { gm, moderator } = game;
  game.sqlite.exec('update tables set gm_generation = 499');
  await gm.run('/table gm add:@p1');
  await gm.run('/table gm add:@p2');
  await gm.run('/table gm remove:@p1');
  await game.refuses(() => gm.run('/table gm add:@p1'), /500 times/);
  await gm.run('/table gm remove:@p2');
  await (await moderator.run('/table gm add:@p3')).press('Replace the GM');
  expect([game.count('gms', 'active'), game.count('gms', `active and user_id = '${game.p3.id}'`)]).toEqual([1, 1]);
});

test('a character keeps its parting sheet from its latest tables only', async () => {
  const game = await ironTable();
  await times(22, async () => {
    const channel = game.newChannel();
    await game.gm.in(channel).run('/table open system:Iron & Aether');
    await game.p1.in(channel).run('/character use character:Lailyn');
  });
  expect([game.count('departures'), game.count('departures', 'table_id <= 2')]).toEqual([20, 0]);
});

test('old closed requests go, but not lore or open ones', async () => {
  const game = await ironTable();
  await (await (await game.gm.run('/lore topic:Ruins skill:Climb')).submit({ scale: '1: old' })).press('Close');
  await game.gm.run('/request skill:Swim');
  await game.gm.run('/check skill:Climb as:party');
  const columns =
    'kind, table_id, channel_id, home_id, gm_generation, skill, label, visibility, closed, created_at, house_rules, detail';
  game.sqlite.exec(`with recursive counter(n) as (select 1 union all select n + 1 from counter where n < 10000)
    insert into requests (${columns}) select ${columns} from counter, requests where id = 3`);
  await game.restart();
  expect([game.count('requests'), game.count('requests', 'id < 3'), game.count('requests', 'id = 3')]).toEqual([
    10_002, 2, 0,
  ]);
});

test('a clock that is set back does not lock out charts', async () => {
  const game = await ironTable();
  await times(12, () => game.p1.run('/odds dice:d6'));
  await game.refuses(() => game.p1.run('/odds dice:d6'), /12 charts/);
  game.time -= DAY;
  expect((await game.p1.run('/odds dice:d6')).files).toHaveLength(1);
});
