import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { ironTable } from '../support/game.ts';

test('a command that only reads is answered without a write, and its receipt follows', async () => {
  const game = await ironTable();
  const logSize = () => statSync(`${game.path}-wal`).size;
  const [size, receipts] = [logSize(), game.count('receipts')];
  let sizeWhenAnswered;
  game.standIn.once('request', () => {
    sizeWhenAnswered = logSize();
  });
  expect((await game.p1.run('/sheet')).privateText).toContain('Lailyn');
  expect(sizeWhenAnswered).toBe(size);
  expect(game.count('receipts')).toBe(receipts + 1);
});

test('a roll and its receipt are on disk before it is answered', async () => {
  const game = await ironTable();
  const receipts = game.count('receipts');
  const reader = new Sqlite(game.path, { readonly: true });
  let counts;
  game.standIn.once('request', () => {
    counts = ['rolls', 'receipts'].map((name) => reader.prepare(`select count(*) from ${name}`).pluck().get());
  });
  await game.p1.run('/check skill:Stealth');
  reader.close();
  expect(counts).toEqual([1, receipts + 1]);
});

test('a change that is rolled back leaves nothing of itself in the sheets that are kept', async () => {
  const game = await ironTable();
  // Lailyn's sheet is written before the save of Sandor's fails.
  game.sqlite.exec(
    "create trigger fails before update on characters when new.name = 'Sandor' begin select raise(abort, 'no'); end",
  );
  await game.gm.run('/damage amount:7 target:party');
  expect(game.takeErrors()).toHaveLength(1);
  game.sqlite.exec('drop trigger fails');
  expect((await game.p1.run('/track name:Health change:-1')).publicText).toContain('29 of 30');
  expect(game.sheetOf('Lailyn').counters[0].value).toBe(29);
});
