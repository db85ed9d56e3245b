import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNSCRUBBED } from '../../src/store/erasure.ts';
import { lengthenHistory, withDatabase } from '../support/hosting.ts';
import { eventually, hostedTable } from '../support/process.ts';

test('a long history is erased in slices and through a kill, and what the user does meanwhile stays', async () => {
  const game = await hostedTable();
  const { p1, p2 } = game;
  await p1.run('/check skill:Climb note:Birthmark');
  await game.bot.stop();
  withDatabase(game.path, (sqlite) => lengthenHistory(sqlite, p1.id, 30_000));
  await game.start();

  expect((await (await p1.run('/privacy delete')).press('Delete my data')).text).toContain('being deleted');
  await Promise.all([
    p1.run('/character create name:Newcomer sheet:STR 3'),
    p1.run('/saved add name:Zap dice:8d6'),
    p2.run('/roll dice:7'),
  ]);
  await p1.run('/check skill:Swim as:Newcomer note:afterwards');
  await game.bot.stop('SIGKILL');
  expect(game.query('select user_id from erasures')).toEqual([p1.id]);

  await game.start();
  await eventually(() => expect(game.query(`select key from settings where key = '${UNSCRUBBED}'`)).toEqual([]));
  const bytes = ['', '-wal'].map((suffix) => readFileSync(game.path + suffix, 'latin1')).join('');
  expect(['Lailyn', 'Birthmark'].filter((text) => bytes.includes(text))).toEqual([]);
  expect(
    [
      'select user_id from erasures',
      'select name from characters',
      'select name from saved_rolls',
      `select name || ' ' || note from rolls where user_id = '${p1.id}'`,
      `select kind from actions where user_id = '${p1.id}' order by kind`,
      'select count(*) from rolls',
    ].map(game.query),
  ).toEqual([[null], ['Newcomer'], ['Zap'], ['Newcomer afterwards'], ['creation', 'saved roll'], [30_003]]);
});

test('a short history is erased in the commit that confirms it', async () => {
  const game = await hostedTable();
  await game.p1.run('/check skill:Climb');
  expect((await (await game.p1.run('/privacy delete')).press('Delete my data')).text).toContain('data is deleted');
  await game.bot.stop('SIGKILL');
  expect(
    ['select user_id from erasures', 'select name from rolls', 'select id from characters'].map(game.query),
  ).toEqual([[null], [null], []]);
});
