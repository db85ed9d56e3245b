import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from 'drizzle-kit/api';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import * as schema from '../../src/store/schema.ts';
import { file, openGame, scratchFolder } from '../support/game.ts';
import { Person } from '../support/people.ts';

// The fixtures are what this format version wrote. They never change: a later version adds its own beside them.
const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

function copyOfFixture() {
  const folder = scratchFolder();
  copyFileSync(fixture('version-1.db'), join(folder, 'old.db'));
  return { folder, path: join(folder, 'old.db') };
}

test('a version 1 database opens whole', async () => {
  const game = await openGame(copyOfFixture());
  const { world } = game.gm;
  const place = (id) => game.newChannel({ id });
  const [iron, essence] = [place('400000000000000001'), place('400000000000000002')];
  const gm = new Person(world, { id: '300000000000000001', name: 'gm' }, iron);
  const player = new Person(world, { id: '300000000000000002', name: 'player' }, iron);
  const counts = ['tables', 'characters', 'rolls', 'actions', 'requests', 'fights', 'difficulties', 'saved_rolls'].map(
    (name) => game.count(name),
  );
  expect(counts).toEqual([2, 5, 4, 13, 2, 1, 1, 1]);

  expect((await player.run('/sheet share:True')).text).toMatch(
    /Health 23\/30.*Blessed: \+2 on checks.*Stealth 4 · 4d10\+4.5.*Hacking 2/s,
  );
  expect((await player.run('/undo')).publicText).toBe('Undone, so Lailyn is back to Stealth 3 and 1 SP');
  expect((await player.run('/history rolls')).text).toMatch(
    /rolled blind.*3d10 \[4, 7, 9\] \+ 4.5 = \*\*24.5\*\* vs a hidden DR · Success/s,
  );
  expect((await player.run('/saved list')).text).toContain('fireball: `8d6`');
  expect((await gm.run('/table show')).text).toMatch(/DR 16.*Fight, round 1.*Climb request.*Hacking/s);
  await player.run('/track name:Health change:1');
  expect((await player.run('/check skill:Swim')).text).toContain('Injured');
  const tracker = await gm.run('/fight show');
  expect(tracker.privateText).toContain('Ork 2 · ▰▰▰▰▰ 20/20');
  await player.pressId(tracker.posted, 'roll:1');
  expect(game.count('rolls', 'request_id = 1')).toBe(1);
  expect((await player.in(essence).pressId(tracker.posted, 'recall:2')).privateText).toMatch(
    /Teodric · Survival: 1d10 \[6\] \+ 3.*• It is old\.$/s,
  );
  // The old turn order's and tally's messages are not on this stand-in.
  expect(game.takeRejections()).toEqual([10008, 10008]);
});

test.each(['lailyn', 'teodric'])('the version 1 export of %s imports whole', async (name) => {
  const { p1 } = await openGame();
  const text = readFileSync(fixture(`version-1-${name}.json`), 'utf8');
  await p1.run('/character import', { file: file('old.json', text) });
  expect(JSON.parse((await p1.run('/character export')).files[0].data)).toEqual({ ...JSON.parse(text), version: 2 });
});

test('the migrations, which are partly written by hand, end at the schema', async () => {
  const snapshots = [{}, schema].map((tables) => generateSQLiteDrizzleJson(tables, undefined, 'snake_case'));
  const statements = await generateSQLiteMigration(...(await Promise.all(snapshots)));
  const shapeOf = (sqlite) =>
    [
      `select m.name, c.name, c.type, c."notnull", c.pk from sqlite_master m, pragma_table_info(m.name) c`,
      `select m.name, k."from", k."table", k.on_delete from sqlite_master m, pragma_foreign_key_list(m.name) k`,
      'select m.name, m.sql from sqlite_master m',
    ].map((query, index) =>
      sqlite
        .prepare(
          `${query} where m.type = '${index < 2 ? 'table' : 'index'}' and m.sql not null and m.name not like '%drizzle%' order by 1, 2`,
        )
        .raw()
        .all(),
    );
  expect(shapeOf(openDatabase(':memory:'))).toEqual(shapeOf(new Sqlite(':memory:').exec(statements.join('\n'))));
});

/** This version's migrations and one more, as a later version would have them. */
function laterMigrations(sql) {
  const folder = scratchFolder();
  cpSync(new URL('../../migrations', import.meta.url), folder, { recursive: true });
  const journalPath = join(folder, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalPath));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'later' });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(folder, 'later.sql'), sql);
  return folder;
}

test('an upgrade tells how far it has come, and an ordinary start says nothing', () => {
  const { path } = copyOfFixture();
  const told = [];
  for (const _ of [1, 2]) openDatabase(path, undefined, (line) => told.push(line)).close();
  expect(told.join('\n')).toMatch(
    /^.*keeping a copy as .*\n.*step 1 of \d+\n(.*step \d+ of \d+\n){7,9}The database is upgraded\.$/,
  );
});

test('a database is copied before it is migrated, and then refused untouched by this version', () => {
  const { folder, path } = copyOfFixture();
  openDatabase(path, laterMigrations('delete from rolls')).close();
  const [copy] = readdirSync(folder).filter((name) => name.includes('.before-v'));
  const before = new Sqlite(join(folder, copy));
  expect(before.prepare('select count(*) from rolls').pluck().get()).toBe(4);
  before.close();

  const bytes = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(/newer version/);
  expect([readFileSync(path).equals(bytes), readdirSync(folder)]).toEqual([true, ['old.db', copy]]);
});

test("another program's database is refused", () => {
  const path = join(scratchFolder(), 'other.db');
  new Sqlite(path).exec('create table recipes (name)').close();
  expect(() => openDatabase(path)).toThrow(/not a Tableside database/);
});

test('every connection is durable, a reopened one too', () => {
  const { path } = copyOfFixture();
  openDatabase(path).close();
  const sqlite = openDatabase(path);
  expect(
    ['journal_mode', 'synchronous', 'foreign_keys', 'secure_delete'].map((name) =>
      sqlite.pragma(name, { simple: true }),
    ),
  ).toEqual(['wal', 2, 1, 1]);
  sqlite.close();
});
