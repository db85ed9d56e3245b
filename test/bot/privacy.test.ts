import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { Scrubber } from '../../src/store/scrubber.ts';
import { createStore } from '../../src/store/store.ts';
import { seeded } from '../support/dice.ts';
import { fightAt } from '../support/fight.ts';
import { DAY, file, ironTable, openGame, scratchFolder } from '../support/game.ts';
import { viaOptions } from '../support/people.ts';

const filesOf = ({ files }) => Object.fromEntries(files.map(({ name, data }) => [name, String(data)]));

test("/privacy export holds a user's own data, and /table export the table's", async () => {
  const game = await ironTable();
  await game.p1.run('/saved add name:Zap dice:8d6');
  await game.p1.run('/check skill:Climb note:mine');
  await game.gm.run('/check skill:Swim as:Lailyn');
  await game.p2.run('/check skill:Lore');
  await (await game.gm.run('/lore topic:Ruins skill:Lore')).submit({ scale: '9: a dragon' });

  const own = filesOf(await game.p1.run('/privacy export'));
  expect(JSON.parse(own['account.json']).savedRolls).toEqual([{ name: 'Zap', dice: '8d6' }]);
  expect(own['rolls.csv']).toMatch(/Climb.*mine\n.*Swim/);
  expect(Object.values(own).join()).not.toMatch(/Sandor|Ork|dragon/);

  const table = filesOf(await game.gm.run('/table export'));
  expect(JSON.parse(table['table.json']).lore).toEqual([
    { topic: 'Ruins', skill: 'Lore', scale: [{ rating: 9, text: 'a dragon' }] },
  ]);
  const characters = JSON.parse(table['characters.json']);
  expect(characters.map(({ name }) => name)).toEqual(['Lailyn', 'Sandor', 'Ork']);
  expect(
    (await game.p3.run('/character import', { file: file('one.json', JSON.stringify(characters[1])) })).publicText,
  ).toContain('Sandor');
});

test('/privacy delete asks first, then leaves only anonymous rolls, in the file itself too', async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  await gm.run('/table gm add:@p1');
  for (const line of [
    '/effect add name:Birthmark bonus:1',
    '/saved add name:Birthmark dice:d6',
    '/check skill:Climb note:Birthmark',
    '/check skill:Climb visibility:private',
    '/character edit',
    '/check skill:Swim as:Sandor note:Birthmark',
    '/check skill:Swim as:party note:Birthmark',
    '/award amount:1',
    '/contest skill:Climb against:Sandor',
  ])
    await p1.run(line);
  await gm.run('/check skill:Swim as:Lailyn');
  await gm.run('/character edit character:Lailyn');
  await (await gm.run('/character edit character:Lailyn')).submit({ sheet: 'Effect Birthmark +1, Nonsense' });
  await p2.run('/attack weapon:Gunsword target:Lailyn');
  await p2.run('/attack weapon:Club target:Lailyn');
  await p1.in(game.newChannel()).run('/roll dice:d6');

  await (await game.refuses(() => p1.run('/privacy delete'), /can't be undone/)).press('Delete my data');
  await game.scrubbed();
  const bytes = game.bytes();
  expect([p1.id, 'Lailyn', 'Birthmark', 'Sandor'].map((text) => bytes.includes(text))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect([game.count('rolls'), (await p2.run('/history rolls')).text]).toEqual([
    7,
    expect.stringContaining('Someone · Climb: 1d10'),
  ]);
});

test.each(['Iron & Aether', 'Essence and Energy', '5E'])(
  "in %s, a player's attacks, their ammunition and the hits on them go with their data",
  async (system) => {
    const game = await openGame();
    const { gm, p1, p2 } = game;
    const sure = 'Effect Sure +99 on attacks';
    await gm.run('/table open', { system });
    await p1.run(
      `/character create name:Lailyn sheet:Health 7351, Attack Heirloom 1d6 ranged uses Keepsakes, Item Keepsakes 9, ${sure}`,
    );
    await p2.run('/character create name:Sandor sheet:Health 400');
    await gm.run(`/character create name:Ork npc:True sheet:Health 400, Attack Sweep 1d6+3, ${sure}`);
    const fight = await fightAt(game, '/fight start character:Ork count:2');
    await fight.until('2 Lailyn');
    await fight.attack(p1, 'Heirloom', 'All enemies');
    await fight.form(p1, 'Condition', { whom: 'Lailyn', label: 'Birthmark', lasts: '1 round' });
    await p1.run('/attack weapon:Heirloom target:Ork 1');
    await fight.until('3 Ork 1');
    // She is the first target of one roll, and a later target of the others.
    for (const targets of ['Lailyn, Sandor', 'Sandor, Lailyn'])
      await (await gm.run(`/attack weapon:Sweep target:${targets}`)).press('Apply');
    await gm.run('/damage amount:2d6 target:Sandor, Lailyn');
    await p2.run('/heal amount:1 target:Sandor, Lailyn');
    await gm.run('/heal amount:999 target:Lailyn');
    // One that changes nothing, one that is adjusted, and a shot that is given back.
    await gm.run('/heal amount:1 target:Lailyn');
    await (await (await gm.run('/damage amount:2 target:Lailyn')).press('Adjust…')).submit({ damage: '1' });
    await viaOptions(await p1.run('/attack weapon:Heirloom target:Ork 2'), 'Void', gm);
    await fight.until('4 Lailyn');
    const hers = [p1.id, 'Lailyn', 'Heirloom', 'Keepsakes', 'Birthmark', '"max":7351'];
    const left = () => hers.filter((text) => game.bytes().includes(text));
    const rolls = game.count('rolls');
    expect(left()).toEqual(hers);

    await (await p1.run('/privacy delete')).press('Delete my data');
    await game.scrubbed();
    expect([left(), game.count('rolls')]).toEqual([[], rolls]);
    expect(fight.card.content).not.toContain('Lailyn');
    expect((await p2.run('/history rolls')).text).toMatch(/Sandor/);
  },
);

test('a library is in its own export alone, and goes with its GM, old versions and removed entries too', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  const entries = [
    ['Zqnpc', 'npc', 'STR 2, Note Zqnote'],
    ['Zqband', 'encounter', '2 Zqsquad'],
    ['Zqlore', 'lore', 'Skill: Lore\n5: Zqknown'],
    ['Zqtrap', 'trap', 'Skill: Climb\nNote: Zqpit'],
    ['Zqtable', 'table', 'Zqrain; Zqsun'],
  ];
  for (const [name, kind, text] of entries) await gm.run('/library save', { name, kind, text });
  await gm.run('/library save name:Zqremoved kind:table text:Zqolder; b');
  await (await gm.run('/library edit name:Zqremoved')).submit({ text: 'Zqnewer; b' });
  await gm.run('/library remove name:Zqremoved');
  await gm.run('/library save name:Zqtable kind:table text:Zqunconfirmed; b');
  await p1.run('/library save name:Kept kind:table text:a; b');
  const kept = entries.join().match(/Zq\w+/g);
  const all = [...kept, 'Zqremoved', 'Zqolder', 'Zqnewer', 'Zqunconfirmed'];
  const left = () => all.filter((text) => game.bytes().includes(text));
  expect(
    filesOf(await gm.run('/privacy export'))
      ['library.json'].match(/Zq\w+/g)
      .sort(),
  ).toEqual(kept.sort());
  expect(Object.values(filesOf(await p1.run('/privacy export'))).join()).not.toContain('Zq');
  expect(left()).toEqual(all);

  await (await gm.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect([left(), game.bytes().includes(gm.id), game.count('library')]).toEqual([[], false, 1]);
});

test("a character that waits at an imported table is in its player's export, and goes with their data", async () => {
  const old = await ironTable();
  await old.p1.run('/character set sheet:Note Birthmark');
  const exported = filesOf(await old.gm.run('/table export'))['table.json'];
  const game = await openGame();
  const { gm, p1, p2 } = game;
  const moved = exported.replaceAll(old.p1.id, p1.id).replaceAll(old.p2.id, p2.id);
  const arrived = await gm.run('/table import', { file: file('table.json', moved) });
  // The same file again waits for the GM's answer.
  const again = await gm.run('/table import', { file: file('table.json', moved) });
  expect(again.buttons).toContain('Add it');
  const own = Object.values(filesOf(await p1.run('/privacy export'))).join();
  expect(['Lailyn', 'Birthmark', 'Sandor', 'Ork'].filter((text) => own.includes(text))).toEqual([
    'Lailyn',
    'Birthmark',
  ]);

  await (await p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect([p1.id, 'Lailyn', 'Birthmark'].filter((text) => game.bytes().includes(text))).toEqual([]);
  await game.refuses(() => arrived.press('Take up my character', p1), /No character/);
  expect((await arrived.press('Take up my character', p2)).publicText).toContain('Sandor');
});

test("what a recap tells of a player's character goes with their data, as does what waits for them", async () => {
  const game = await ironTable();
  const { gm, p1, p2 } = game;
  await p1.run('/item add name:Heirloom');
  await p1.run('/character set sheet:Warrior 6');
  await p2.run('/item add name:Rope');
  await gm.in(game.newThread()).run('/request skill:Climb who:Lailyn due:1d');
  await gm.run('/fight start character:Ork due:1d');
  await gm.run('/damage amount:99 target:Lailyn');
  await gm.run('/fight end');
  expect((await gm.run('/recap')).text).toMatch(/Lailyn (went down|died).*Lailyn reached Warrior 6.*Heirloom/s);

  await (await p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect([p1.id, 'Lailyn', 'Heirloom'].filter((text) => game.bytes().includes(text))).toEqual([]);
  expect((await gm.run('/recap')).text).toMatch(/Against Ork.*Rope/s);
  expect((await gm.run('/waiting')).text).toContain('Nothing is waiting');
});

test('/privacy delete clears the files as soon as a backup that was reading has finished', async () => {
  const game = await ironTable();
  const backup = new Sqlite(game.path, { readonly: true });
  backup.exec('begin; select count(*) from characters');
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  expect(game.bytes()).toContain('Lailyn');
  await game.restart();
  backup.close();
  await game.scrubbed();
  expect(game.bytes().includes('Lailyn')).toBe(false);
});

test('what others do to a character that is waiting to be erased does not keep its name', async () => {
  const game = await ironTable();
  createStore(game.sqlite).erasures.begin(game.p1.id, game.time);
  await game.gm.run('/check skill:Swim as:Lailyn');
  await game.p2.run('/attack weapon:Club target:Lailyn');
  await game.gm.run('/award amount:1');
  await game.gm.run('/damage amount:1 target:Lailyn');
  await game.gm.run('/character edit character:Lailyn');
  await game.restart();
  await game.scrubbed();
  expect([game.count('rolls'), game.bytes().includes('Lailyn'), game.bytes().includes(game.p1.id)]).toEqual([
    3,
    false,
    false,
  ]);
  expect(game.count('touches', `after like '%"report"%'`)).toBe(0);
});

test('the record of an erasure goes after a year', async () => {
  const game = await ironTable();
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  const recordsAfter = async (days) => {
    game.time += days * DAY;
    await game.restart();
    return game.count('erasures');
  };
  expect([await recordsAfter(364), await recordsAfter(2)]).toEqual([1, 0]);
});

test("a server's tables go 30 days after the bot is removed, and players keep their characters", async () => {
  const game = await ironTable();
  const send = async (type, more) => {
    game.standIn.gateway.dispatch(type, { id: game.guildId, ...more }, game.guildId);
    await game.stranger.in(game.newChannel({ guildId: null })).run('/help');
  };
  const tablesAfter = async (days) => {
    game.time += days * DAY;
    game.bot.keepHouse();
    await game.bot.idle();
    return game.count('tables');
  };
  await game.p1.run('/check skill:Climb');
  await game.gm.run('/fight start character:Ork count:2');
  await send('GUILD_DELETE', { unavailable: true });
  expect(await tablesAfter(31)).toBe(1);
  await send('GUILD_DELETE');
  await send('GUILD_CREATE');
  expect(await tablesAfter(31)).toBe(1);

  game.standIn.guildIds.clear();
  await game.restart();
  expect([await tablesAfter(29), await tablesAfter(2)]).toEqual([1, 0]);
  expect(['rolls', 'touches', 'gms', 'channels', 'fights'].map((name) => game.count(name))).toEqual([0, 1, 0, 0, 0]);
  expect(game.sqlite.prepare('select name from characters where table_id is null').pluck().all()).toEqual([
    'Lailyn',
    'Sandor',
  ]);
});

test('receipts and waiting forms expire after a day', async () => {
  const game = await ironTable();
  const form = await game.p1.run('/character edit');
  game.time += DAY + 1;
  await game.refuses(() => form.submit(), /over a day old/);
  game.bot.keepHouse();
  await game.bot.idle();
  expect([game.count('receipts'), game.count('pending')]).toEqual([1, 0]);
});

test("a file that waits for an answer goes with its user's data", async () => {
  const game = await openGame();
  await game.p1.run('/character import', { file: file('a.csv', 'Entry,Value,Notes\nName,Pell,DIARY\nHealth,9') });
  expect(game.count('pending', "conversation like '%DIARY%'")).toBe(1);
  await (await game.p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect(game.bytes()).not.toContain('DIARY');
});

test("a user's games are in their export, and go with their data unless somebody else has them", async () => {
  const game = await openGame();
  const { p1, p2 } = game;
  const sourceOf = (name) => `name: ${name}\nvalues: [{ names: [Luck], max: 5 }]\nrolls: { check: { dice: 1d6 } }\n`;
  for (const name of ['Unshared', 'Common']) await p1.run('/game add', { file: file('a.yaml', sourceOf(name)) });
  await p2.run('/game add', { file: file('a.yaml', sourceOf('Common')) });
  expect(Object.values(filesOf(await p1.run('/privacy export'))).join()).toMatch(/name: Unshared/);
  expect(Object.values(filesOf(await p2.run('/privacy export'))).join()).not.toContain('Unshared');

  await (await p1.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect([p1.id, 'Unshared'].filter((text) => game.bytes().includes(text))).toEqual([]);
  expect(Object.values(filesOf(await p2.run('/game export name:Common')))).toEqual([sourceOf('Common')]);
});

test('copies that SQLite leaves in the unused part of a page are cleared, while others go on writing', async () => {
  const path = join(scratchFolder(), 'busy.db');
  const sqlite = openDatabase(path);
  const dice = seeded(1);
  sqlite.exec('create table notes (owner text, words text); create index by_words on notes (words)');
  const insert = sqlite.prepare('insert into notes values (?, ?)');
  const write = sqlite.transaction((owners, count) => {
    for (let row = 0; row < count; row++) {
      const owner = owners[row % owners.length];
      insert.run(owner, `${dice.roll(1e6)}${owner}`.padEnd(dice.roll(300), '.'));
    }
  });
  write(['KEPT', 'KEPT', 'ERASED'], 30_000);
  sqlite.exec("delete from notes where owner = 'ERASED'");
  const scrubber = new Scrubber(sqlite);
  scrubber.emptyLog();
  expect(readFileSync(path).includes('ERASED')).toBe(true);

  const writer = setInterval(() => write(['KEPT'], 50), 1);
  await scrubber.scrub(new AbortController().signal);
  clearInterval(writer);
  const rows = sqlite.prepare('select count(*) from notes').pluck().get();
  sqlite.close();
  const reopened = new Sqlite(path);
  expect([
    readFileSync(path).includes('ERASED'),
    reopened.pragma('integrity_check', { simple: true }),
    reopened.prepare('select count(*) from notes').pluck().get(),
  ]).toEqual([false, 'ok', rows]);
  expect(rows).toBeGreaterThan(20_000);
  reopened.close();
});

test.each(['Check', 'Heal', 'Condition', 'Damage'])(
  "a GM's open %s form keeps no name of someone whose data is deleted",
  async (label) => {
    const game = await ironTable();
    const card = await game.gm.run('/fight start character:Ork');
    expect(JSON.stringify((await card.press(label)).form)).toContain('Lailyn');
    await (await game.p1.run('/privacy delete')).press('Delete my data');
    await game.scrubbed();
    expect(game.bytes().includes('Lailyn')).toBe(false);
  },
);

test("another player's open form keeps no name of someone whose data is deleted", async () => {
  const game = await ironTable();
  await game.p3.run('/character create name:Quillon sheet:STR 1');
  await game.p1.run('/item add name:Torch');
  const form = await (await (await game.p1.run('/sheet')).choose('Gear')).choose('Torch');
  expect(Object.values(form.formOptions).flat()).toContain('Give to Quillon');
  await (await game.p3.run('/privacy delete')).press('Delete my data');
  await game.scrubbed();
  expect(game.bytes()).not.toContain('Quillon');
});
