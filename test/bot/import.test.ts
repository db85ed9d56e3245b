import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { essenceTable, file, ironTable, openGame } from '../support/game.ts';

const importing = (person, name, text, options = '') =>
  person.run(`/character import ${options}`, { file: file(name, text) });
const PARTY = 'Name,STR,DEX,Stealth\nMira,3,2.5,3\nOru,1,4,2';
const HOUND =
  'Cinder Hound\nMedium\nStatistics\nSTR 3 CON 2 AGI 3 DEX 1.5 INT .5 WIS 2 CHA 1\nDEF 4.5 (Armor 3, Dodge 1.5), RaDEF 7.5\nHealth 16.5 (3d6 +6)\nActions\nMaul. Melee attack, 1 target, 2s, 2d6 +3 physical damage.';

test('an export is format 2, and reads back whole, for anyone, in any channel', async () => {
  const game = await ironTable();
  await game.gm.run('/homebrew skill name:Hacking ability:INT');
  await game.p1.run(
    '/character set sheet:Hacking 4, Effect "Rage, 2" advantage on attacks, Counter Arrows 3/20 rest, Attack Zap 1d4+@Hacking, Note "Owes 3"',
  );
  const [exported] = (await game.p1.run('/character export')).files;
  expect(JSON.parse(exported.data).version).toBe(2);
  const imported = await game.p3.in(game.newChannel()).run('/character import name:Copy', { file: exported });
  expect(imported.publicText).toBe('');
  expect(game.sheetOf('Copy')).toEqual(game.sheetOf('Lailyn'));
});

test("takes the file's game, else the table's, and announces a new seat", async () => {
  const game = await essenceTable();
  const csv = await importing(game.p3, 'oru.csv', '\ufeffEntry;Value\r\nName;Oru\r\nMental;5\r\nHide (Mental);2\r\n');
  expect(csv.publicText).toMatch(/Oru.*joins the table.*Hide · 1d10\+5/s);
  const text = await importing(game.p3, 'pell.txt', 'Name: Pell\nGame: Iron and Aether\nSTR 4');
  expect(text.privateText).toContain('no seat here');
});

test('away from a table, the entries say which game it is, even with a mistake among them', async () => {
  const game = await openGame();
  await game.refuses(() => game.p1.run('/character create name:A sheet:Warrior 5, Stelth 3'), /Did you mean Stealth/);
  await game.refuses(() => game.p1.run('/character create name:A sheet:Mental 11'), /Mental goes from 0 to 10/);
  expect((await game.p1.run('/character create name:A sheet:Warrior 5, Medium, Polearm')).text).toContain(
    'Polearm: Adept',
  );
  const asked = await importing(game.p1, 'b.csv', 'Perception,2', 'name:B');
  expect((await asked.press('Essence and Energy')).text).toMatch(/B.*is ready.*Essence and Energy/s);
});

test('names in private what it skipped or kept as notes, and an encoding that it guessed', async () => {
  const { p3 } = await ironTable();
  const text = 'Our campaign,\nName,D’Arc\nPlayer,Sam\nAge,24\nSkill,Rank\nClimb,\nStealth,3\nDEX,2½';
  const { privateText, publicText } = await importing(p3, 'a.csv', iconv.encode(text, 'win1252'));
  expect(publicText).toMatch(/D’Arc.*joins the table.*Stealth 3 · 3d10\+2.5/s);
  expect(publicText).not.toContain('Sam');
  expect(privateText).toMatch(
    /notes: Player: Sam · Age: 24\n.*no value: Climb\n.*headings: Our campaign · Skill · Rank.*windows-1252/s,
  );
});

test('what cannot be placed is listed, to fix or to keep as notes, after a restart too', async () => {
  const game = await ironTable();
  const text = 'Helth 23/30\nName Mira\nSTR 3\nLuck 7';
  const refused = await game.refuses(() => importing(game.p3, 'a.txt', text), /Helth.*Luck/s);
  expect(refused.buttons).toEqual(['Fix', 'Keep as notes']);
  await game.restart();
  const form = await refused.press('Fix');
  expect(form.formValues.sheet).toBe('Name Mira\nHelth 23/30\nSTR 3\nLuck 7');
  const again = await game.refuses(
    () => form.submit({ sheet: form.formValues.sheet.replace('Helth', 'Health') }),
    /Luck/,
  );
  const kept = await again.press('Keep as notes');
  expect([kept.publicText, kept.privateText]).toEqual([
    expect.stringMatching(/Mira.*Health 23\/30/s),
    expect.stringContaining('Kept as notes: Luck 7'),
  ]);
  expect(game.sheetOf('Mira').notes).toEqual(['Luck 7']);
  await game.refuses(() => again.press('Keep as notes'), /answered already/);

  expect((await importing(game.p3, 'a.txt', 'Name Oru\nSTR 9\nLuck 7')).buttons).toEqual(['Fix']);
});

test('a file without a name asks for one', async () => {
  const game = await ironTable();
  const refused = await game.refuses(() => importing(game.p3, 'a.csv', 'STR,3'), /needs a name/);
  expect((await (await refused.press('Fix')).submit({ name: 'Mira' })).publicText).toMatch(/Mira.*STR 3/s);
});

test('a file of several asks a player which, and gives a GM all', async () => {
  const game = await ironTable();
  const asked = await game.refuses(() => importing(game.p3, 'party.csv', PARTY), /2 characters/);
  expect((await asked.press('Oru')).publicText).toMatch(/Oru.*DEX 4/s);
  expect((await importing(game.p2, 'party.csv', PARTY, 'name:mira')).publicText).toMatch(/mira.*STR 3/s);

  const all = await importing(game.gm, 'party.csv', PARTY);
  expect([all.publicText, all.privateText]).toEqual(['', expect.stringMatching(/Mira.*Oru.*NPCs/s)]);
  expect(game.count('characters', 'owner_id is null')).toBe(3);
  await (await game.gm.run('/undo')).press('Delete');
  expect(game.count('characters', 'owner_id is null')).toBe(1);
  await game.refuses(() => importing(game.gm, 'party.csv', `${PARTY}\nPell,9,1,1`), /Pell: .*STR/);
});

test("the bot's own characters.json is read", async () => {
  const game = await ironTable();
  const characters = (await game.gm.run('/table export')).files.find(({ name }) => name === 'characters.json');
  const elsewhere = game.newChannel();
  const asked = await game.p3.in(elsewhere).run('/character import', { file: characters });
  expect(asked.buttons).toEqual(['Lailyn', 'Sandor', 'Ork']);
  await game.gm.in(elsewhere).run('/table open system:Iron & Aether');
  await game.gm.in(elsewhere).run('/character import', { file: characters });
  const sheets = game.sqlite.prepare('select sheet from characters order by id').pluck().all().map(JSON.parse);
  expect(sheets.slice(3)).toEqual(sheets.slice(0, 3));
});

test('importing over a character shows the changes and asks, and keeps what the file does not speak of', async () => {
  const game = await ironTable();
  const { gm, p3 } = game;
  await importing(p3, 'a.csv', 'Name,Mira\nSTR,3\nStealth,2\nHealth,20');
  await p3.run('/character set sheet:Item Rope, Counter Arrows 5');
  const text = 'Name,Mira\nSTR,4\nStealth,2\nHealth,25\nItem,Tent';
  const asked = await game.refuses(
    () => importing(p3, 'a.csv', text),
    /Mira raises STR to 4, now has 25 of 25 Health \(was 20 of 20\), and gains Tent$/,
  );
  await gm.run('/award amount:2');
  const again = await game.refuses(() => asked.press('Make the changes'), /No SP left/);
  expect((await again.press('Make the changes')).publicText).toContain('raises STR to 4');
  expect(game.sheetOf('Mira')).toMatchObject({
    items: [{ name: 'Rope' }, { name: 'Tent' }],
    counters: [{ value: 25 }, { name: 'Arrows' }],
  });
  await p3.run('/track name:Health change:-5');
  await game.refuses(() => importing(p3, 'a.csv', text), /nothing changed/);
  await p3.run('/undo');
  expect((await p3.run('/undo')).publicText).toContain('is back to STR 3');
  await gm.run('/table rule name:sheets value:locked');
  await game.refuses(() => importing(p3, 'a.csv', text), /locked/);
});

test("one paste of a stat block makes a GM's NPC, in secret", async () => {
  const game = await ironTable();
  const pasted = await game.gm.run('/character create', { sheet: HOUND.replaceAll('\n', ' ') });
  expect([pasted.publicText, pasted.privateText]).toEqual([
    '',
    expect.stringMatching(/Cinder Hound.*NPC.*Maul · 2d6\+3 physical/s),
  ]);
  await (await game.gm.run('/character create')).submit({ name: 'Rex', sheet: HOUND });
  expect(game.sheetOf('Rex')).toEqual(game.sheetOf('Cinder Hound'));
  await game.refuses(() => game.p3.run('/character create', { sheet: HOUND }), /only a GM/);
});

test('a bad file is refused privately, and the wrong one is not kept', async () => {
  const game = await ironTable();
  const exported = JSON.parse((await game.p1.run('/character export')).files[0].data);
  exported.stats.abilities.str = 99;
  const farCell = Array.from({ length: 50_000 }, (_, row) => (row === 49_999 ? [...Array(701).fill(null), 'x'] : []));
  for (const [name, data, pattern] of [
    ['a.json', JSON.stringify(exported), /STR goes from 0 to 6/],
    ['a.txt', '', /does not read as a sheet/],
    ['diary.txt', 'Dear diary\nI spent 30 today.\nThen 5 more.', /does not read as a sheet/],
    ['a.xlsx', await writeWorkbook(farCell).toBuffer(), /too much memory/],
    [
      'a.xlsx',
      await writeWorkbook(Array.from({ length: 5000 }, (_, row) => [row + 'a'.repeat(20_000)])).toBuffer(),
      /too much memory/,
    ],
  ]) {
    await game.refuses(() => importing(game.p3, name, data), pattern);
  }
  expect(game.count('pending')).toBe(0);
  const workbook = await writeWorkbook([
    ['Name', 'STR'],
    ['Mira', 3],
  ]).toBuffer();
  expect((await importing(game.p3, 'a.xlsx', workbook)).publicText).toMatch(/Mira.*STR 3/s);
});
