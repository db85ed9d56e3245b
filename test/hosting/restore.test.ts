import { copyFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LAILYN } from '../support/game.ts';
import { finished, withDatabase } from '../support/hosting.ts';
import { hostedGame, hostedTable } from '../support/process.ts';

const backUp = async (game, file) => expect(await game.launch('backup', file).exited).toBe(0);
const names = (game, table) => game.query(`select name from ${table} order by id`);

async function restore(game, file) {
  await game.bot?.stop('SIGKILL');
  const [code, output] = await finished(game.launch('restore', file));
  expect(code, output).toBe(0);
  return output;
}

test('what users have deleted since a backup stays deleted, through one restore after another', async () => {
  const game = await hostedTable();
  const { gm, p1, p2, p3 } = game;
  await p1.run('/check skill:Climb note:Birthmark');
  for (const name of ['Sandor', 'Pell']) await p2.run(`/character create name:${name} sheet:STR 3`);
  for (const name of ['Zap', 'Zip', 'Zop']) await p2.run(`/saved add name:${name} dice:8d6`);
  await gm.run('/character create name:Ork npc:True sheet:STR 3');
  await backUp(game, 'monday.db');
  await p3.run('/character create name:Latecomer sheet:STR 3');
  await backUp(game, 'tuesday.db');

  for (const person of [p1, p3]) await (await person.run('/privacy delete')).press('Delete my data');
  await (await p2.run('/character delete character:Pell')).press('Delete');
  await (await gm.run('/character delete character:Ork')).press('Delete');
  for (const line of ['/saved remove name:Zap', '/saved remove name:Zip', '/undo']) await p2.run(line);

  for (const file of ['monday.db', 'tuesday.db']) {
    expect(await restore(game, file)).toContain('stays deleted');
    const bytes = readFileSync(game.path, 'latin1');
    expect([p1.id, p3.id, 'Lailyn', 'Birthmark', 'Latecomer'].filter((text) => bytes.includes(text))).toEqual([]);
    expect([names(game, 'characters'), names(game, 'saved_rolls')]).toEqual([
      ['Sandor', 'Ork'],
      ['Zip', 'Zop'],
    ]);
    expect(game.query('select user_id from erasures')).toEqual([null, null]);
  }
});

test('a user who came back before the backup keeps their new things; ids are not reused, and nothing is owed', async () => {
  const game = await hostedTable();
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  await game.p1.run(LAILYN);
  await backUp(game, 'copy.db');
  withDatabase(join(game.folder, 'copy.db'), (sqlite) => sqlite.exec("insert into outbox values (99, 0, '{}')"));
  await game.p1.run('/check skill:Climb');
  await game.p2.run('/character create name:Sandor sheet:STR 3');

  const [, aside] = /old database is now (\S+)\. /.exec(await restore(game, 'copy.db'));
  expect(game.query('select id from outbox')).toEqual([]);
  await game.start();
  await game.p1.run('/check skill:Climb');
  await game.p2.run('/character create name:Pell sheet:STR 3');
  expect([game.query('select id from rolls'), game.query('select id from characters')]).toEqual([[2], [2, 4]]);

  // Sandor is only in the log that went aside with the old database.
  await restore(game, aside);
  expect(names(game, 'characters')).toEqual(['Lailyn', 'Sandor']);
});

test.each([
  ['missing', (path) => rmSync(path)],
  ['empty', (path) => truncateSync(path)],
  [
    'damaged',
    (path) => {
      writeFileSync(path, 'x'.repeat(9000));
      rmSync(`${path}-wal`);
    },
  ],
])('with the database %s, it restores and says what it could not do', async (_, spoil) => {
  const game = await hostedTable();
  await backUp(game, 'copy.db');
  await game.gm.run('/award amount:100');
  await game.bot.stop('SIGKILL');
  spoil(game.path);
  expect(await restore(game, 'copy.db')).toContain('Deletions could not be carried over');
  await game.start();
  expect((await game.gm.run('/award amount:1')).publicText).toContain('gains 1 SP (now 2)');
});

test('a deletion in a database that was started afresh does not take the character that had that id before', async () => {
  const game = await hostedTable();
  await backUp(game, 'copy.db');
  await game.bot.stop();
  rmSync(game.path);
  await game.start();
  await game.p1.run(LAILYN.replace('Lailyn', 'Pell'));
  await (await game.p1.run('/character delete character:Pell')).press('Delete');
  await restore(game, 'copy.db');
  expect(names(game, 'characters')).toEqual(['Lailyn']);
});

test('an older backup is migrated, and is itself left as it was', async () => {
  const game = await hostedGame();
  const fixture = new URL('../fixtures/version-1.db', import.meta.url);
  copyFileSync(fixture, join(game.folder, 'old.db'));
  await restore(game, 'old.db');
  expect(readdirSync(game.folder)).toEqual(['hosted.db', 'hosted.db.lock', 'old.db']);
  expect(readFileSync(join(game.folder, 'old.db')).equals(readFileSync(fixture))).toBe(true);
  expect(game.query('select count(*) from actions')).toEqual([13]);
});

test('a file that is not a sound backup is refused, and nothing changes', async () => {
  const game = await hostedTable();
  await backUp(game, 'copy.db');
  await game.bot.stop();
  const [before, sound] = [game.path, join(game.folder, 'copy.db')].map((file) => readFileSync(file));
  for (const [bytes, reason] of [
    ['', 'is empty'],
    ['not a database, but long enough to have a header', 'not a database'],
    [sound.subarray(0, sound.length / 2), 'malformed'],
    [Buffer.from(sound).fill(0, sound.length - 4096), 'damaged|malformed'],
  ]) {
    writeFileSync(join(game.folder, 'copy.db'), bytes);
    expect(await finished(game.launch('restore', 'copy.db'))).toEqual([
      1,
      expect.stringMatching(`^copy.db can't be restored: .*(${reason}).*Nothing was changed`),
    ]);
  }
  expect(await finished(game.launch('restore', 'hosted.db'))).toEqual([1, expect.stringContaining('database itself')]);
  expect([readFileSync(game.path).equals(before), readdirSync(game.folder)]).toEqual([
    true,
    ['copy.db', 'hosted.db', 'hosted.db.lock'],
  ]);
});
