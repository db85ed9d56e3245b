import { describe, expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { file, ironTable, openGame } from '../support/game.ts';

const WOLF = '/library save kind:NPC name:Wolf text:Creature, STR 2, AGI 3, Health 12, Attack Bite 1d6';
const beast = (index) => `Beast ${String.fromCharCode(65 + index / 26, 97 + (index % 26))}`;
const many = (count, line) => Array.from({ length: count }, (_, index) => line(beast(index), index)).join('\n');
const entriesOf = (game) =>
  game.sqlite.prepare('select kind, name, system, edition, sheet, text from library order by key, kind').all();

async function secondTable(game, system = 'Iron & Aether') {
  const channel = game.newChannel();
  await game.gm.in(channel).run(`/table open system:${system} name:Second`);
  return game.gm.in(channel);
}

describe('importing', () => {
  test.each([
    ['a spreadsheet', file('beasts.csv', `Name,STR,AGI,Health\n${many(100, (name, at) => `${name},2,3,${at + 1}`)}`)],
    [
      'a page',
      file(
        'beasts.md',
        many(100, (name, at) => `# ${name}\nSTR 2\nAGI 3\nHealth ${at + 1}\n`),
      ),
    ],
  ])('%s brings 100 creatures, and tells the channel nothing', async (_, upload) => {
    const game = await ironTable();
    const imported = await game.gm.run('/library import', { file: upload });
    expect(imported.privateText).toContain('Saved 100 NPCs');
    expect(imported.publicText).toBe('');
    expect((await game.gm.run(`/library show name:${beast(99)}`)).privateText).toMatch(/STR 2[\s\S]*Health 100/);
    await game.gm.run('/undo');
    expect(game.count('library')).toBe(0);
  });

  test.each([
    ['weather.csv', 'd6,Weather\n1-3,Sun\n4-5,Rain\n6,Snow'],
    ['weather.csv', '1-3;Sun\n\n4-5;Rain\n6;Snow\n'],
    ['notes.md', '# Weather\n| d6 | Result |\n|---|---|\n| 1–3 | Sun |\n| 4–5 | Rain |\n| 6 | Snow |'],
    ['weather.csv', 'Weather,d6\nSun,1-3\nRain,4-5\nSnow,6'],
    ['notes.md', '# Weather\n| d6 | Result |\n|---|---|\n| 1-3 | Sun |\n| 4-6 | Rain |'],
    ['weather.txt', '1\u00a0-\u00a03 Sun\n4\u00a0-\u00a06 Rain'],
    ['weather.txt', '1-3 Sun\r\n4-5 Rain\r\n6 Snow\r\n'],
  ])('%s is known for a random table: %j', async (name, text) => {
    const game = await ironTable();
    expect((await game.gm.run('/library import', { file: file(name, text) })).privateText).toContain('random table');
    game.rolling(5);
    expect((await game.gm.run('/library use name:Weather')).publicText).toMatch(/Weather\*\* · d6: 5\nRain$/);
  });

  test.each(['Count,Name\n3,Ork\n1d4,Wolf', 'Ambush\nName;Qty\nOrk;3\nWolf;1d4'])(
    'the titles of an encounter are no NPC: %j',
    async (text) => {
      const game = await ironTable();
      await game.gm.run('/library import kind:encounter', { file: file('ambush.csv', text) });
      expect(entriesOf(game)).toMatchObject([{ name: 'Ambush', text: '3: Ork\n1d4: Wolf' }]);
    },
  );

  test('a numbered roster with one slip is not taken for a random table', async () => {
    const game = await ironTable();
    const roster = file('beasts.csv', ',Name,STR,AGI\n1,Wolf,2,3\n2,Bear,4,99\n3,Rat,1,2');
    await game.refuses(() => game.gm.run('/library import', { file: roster }), /Bear: .*AGI/);
  });

  test('a file that is not text is refused, whatever it is said to hold', async () => {
    const game = await ironTable();
    const upload = { file: file('weather.pdf', '%PDF-1.4\n1 0 obj') };
    await game.refuses(() => game.gm.run('/library import kind:random table', upload), /kind of file/);
  });

  test('an export is known with its keys in any order, and in a code block', async () => {
    const game = await ironTable();
    const entries = [{ kind: 'table', name: 'Weather', text: 'Sun\n'.repeat(30).trim() }];
    const json = JSON.stringify({ entries, npcs: [], version: 1, format: 'tableside-library' });
    await game.gm.run('/library import', { file: file('message.txt', `\`\`\`json\n${json}\n\`\`\``) });
    expect(entriesOf(game)).toMatchObject(entries);
  });

  test('an export brings back every kind on another database, in parts that each import', async () => {
    const game = await ironTable();
    const { gm } = game;
    for (const first of [0, 1])
      await gm.run('/library import', {
        file: file('b.csv', `Name,STR\n${many(150, (name) => `${name}${'xy'[first]},2`)}`),
      });
    await gm.run('/library save name:Ork');
    await gm.run('/library save kind:encounter name:Camp text:3 Ork, Wolf (hidden)');
    await gm.run('/library save kind:random table name:Weather text:Sun; 3x Rain');
    await gm.run('/request skill:Climb rating:12 hidden:True damage:2d6 fire save:Pit');
    await (await gm.run('/lore topic:The tower skill:Climb save:True')).submit({ scale: '6: Old.\n10: Haunted.' });
    await gm.run('/game add', {
      file: file(
        'g.yaml',
        'name: Mine\nvalues:\n  - names: [Body]\n    max: 5\nrolls:\n  check:\n    dice: 1d6 + @Body\n',
      ),
    });
    await gm.run('/library save kind:NPC name:Ghost system:Mine text:Body 4');
    const { files } = await gm.run('/library export');
    expect(files.map(({ name }) => name)).toEqual(['library.json', 'library-2.json']);

    const other = await openGame();
    for (const { name, data } of files) await other.gm.run('/library import', { file: { name, data } });
    expect(entriesOf(other)).toHaveLength(306);
    expect(entriesOf(other)).toEqual(entriesOf(game));
  });

  test('a file with a fault saves nothing, and names the entry and the line', async () => {
    const game = await ironTable();
    const upload = file('t.md', '# Good\n1: a\n2: b\n# Bad\n1-2: a\n4: b');
    await game.refuses(() => game.gm.run('/library import', { file: upload }), /Bad: Line 2, .* gap .* 3/);
  });
});

describe('using', () => {
  test("one command starts a saved encounter at either of a GM's tables, fresh each time", async () => {
    const game = await ironTable();
    await game.gm.run(WOLF);
    await game.gm.run('/library save name:Ork');
    await game.gm.run('/library save kind:encounter name:Twist ending text:3 Wolves, Ork (hidden)');
    const elsewhere = await secondTable(game);
    for (const gm of [game.gm, elsewhere]) {
      const started = await gm.run('/library use name:Twist ending');
      expect(started.publicText).toMatch(/Wolf 1[\s\S]*Wolf 3/);
      expect(started.publicText).not.toMatch(/Ork|Twist/);
      expect(started.message.onlyFor).toBe(gm.id);
      expect((await gm.run('/damage amount:5 target:Wolf 1')).privateText).toContain('7/12');
      await gm.run('/fight end');
    }
    expect(game.count('characters', 'owner_id is null')).toBe(1);
  });

  test("/fight suggests from the library, and the table's own NPC keeps its wounds", async () => {
    const game = await ironTable();
    await game.gm.run('/damage amount:5 target:Ork');
    await game.gm.run('/library save name:Ork');
    await game.gm.run(WOLF);
    expect(await game.gm.suggestions('/fight start character:o', 'character')).toEqual(
      expect.arrayContaining(['Ork · library', 'Wolf · library']),
    );
    expect(await game.p1.suggestions('/fight start character:o', 'character')).not.toContain('Wolf · library');
    const fight = await fightAt(game, '/fight start character:Ork, Wolf');
    await game.gm.run('/fight add character:Ork · library');
    expect(['Ork', 'Wolf', 'Ork 1'].map(fight.health)).toEqual([15, 12, 20]);
  });

  test("a list can start with the library's namesake of the table's NPC, and hold a name with a comma", async () => {
    const game = await ironTable();
    await game.gm.run('/character create name:Wolf npc:True sheet:Health 5');
    await game.gm.run(WOLF);
    await game.gm.run(WOLF.replace('name:Wolf', 'name:Bear, Old').replace('12', '30'));
    const fight = await fightAt(game, '/fight start character:Wolf · library, Bear, Old');
    expect(['Wolf 1', 'Bear, Old'].map(fight.health)).toEqual([12, 30]);
  });

  test('an NPC of another game is refused, and starts no fight', async () => {
    const game = await ironTable();
    await game.gm.run(WOLF);
    const elsewhere = await secondTable(game, 'Essence and Energy');
    await game.refuses(
      () => elsewhere.run('/library use name:Wolf count:2'),
      /Iron & Aether, which this table does not play/,
    );
  });

  test('one command springs a trap, and one tap deals its damage', async () => {
    const game = await ironTable();
    await (await game.gm.run('/library save kind:trap name:Pit')).submit({
      name: 'Pit',
      text: 'skill: climb\n\nDC 90\nHidden\nDamage: 7',
    });
    const sprung = await game.gm.run('/library use name:Pit');
    expect(sprung.publicText).toContain('Roll Climb');
    expect(sprung.publicText).not.toMatch(/\b(90|Pit|7)\b/);
    game.rolling(2);
    await game.p2.press(sprung.posted, 'Roll');
    expect((await game.gm.press(sprung.posted, 'Damage those who failed')).publicText).toContain('33/40');
  });

  test('a GM browses, uses, edits and removes by tapping', async () => {
    const game = await ironTable();
    await game.gm.run('/library save kind:lore name:The tower text:Skill: Climb; 1: It is old.');
    const open = async () => (await game.gm.run('/library list')).choose('The tower');
    const form = await (await open()).press('Edit');
    await form.submit({ name: 'The tower', text: `${form.formValues.text}\nModerate: It is tall.` });
    const shown = await open();
    const used = await shown.press('Use');
    expect(used.text).toContain('What do you know about The tower?');
    await (await open()).press('Remove');
    expect(game.count('library')).toBe(0);
    await game.gm.run('/undo');
    expect(entriesOf(game)[0].text).toContain('It is tall.');
  });

  test('what was posted can be saved', async () => {
    const game = await ironTable();
    const asked = await game.gm.run('/request skill:Climb rating:14 hidden:True note:The wall');
    await game.refuses(() => game.p1.runOn(asked.posted, 'Save to library'), /Only a GM/);
    await (await game.gm.runOn(asked.posted, 'Save to library')).submit({ name: 'Wall' });
    const fight = await fightAt(game, '/fight start character:Ork count:3');
    await (await game.gm.runOn(fight.card, 'Save to library')).submit({ name: 'Camp' });
    expect(entriesOf(game).map(({ name, text }) => [name, text])).toEqual([
      ['Camp', '3 Ork'],
      ['Ork', null],
      ['Wall', 'Skill: Climb\nDR: 14\nHidden: yes\nNote: The wall'],
    ]);
  });

  test('a name that is taken is replaced only after asking', async () => {
    const game = await ironTable();
    await game.gm.run(WOLF);
    const asked = await game.refuses(() => game.gm.run(WOLF.replace('Health 12', 'Health 15')), /already has Wolf/);
    expect((await asked.press('Replace')).privateText).toContain('Health 15');
    expect(game.count('library')).toBe(1);
  });
});

describe('random tables', () => {
  const save = (game, name, text) => game.gm.run('/library save kind:random table', { name, text });

  test('roll dice in their text and on each other', async () => {
    const game = await ironTable();
    await save(game, 'Treasure', '2x 2d6x10 gold; a ring');
    await save(game, 'Road', '1-3: Nothing; 4: 1d4+1 wolves guard [treasure] and [Lost]');
    game.rolling(4, 2, 1, 3, 4);
    const rolled = await game.gm.run('/library use name:Road');
    expect(rolled.publicText).toContain('3 wolves guard 70 gold and \\[Lost\\]');
    expect(rolled.privateText).toContain('no random table called Lost');
    expect((await game.gm.run('/library use name:Treasure hidden:True')).publicText).toBe('');
  });

  test('a loop is refused with its line, and undo does not bring one back', async () => {
    const game = await ironTable();
    await save(game, 'A', 'x; [B]');
    await save(game, 'B', '[C]');
    await game.refuses(() => save(game, 'C', 'y; z; [a]'), /Line 3, .* of C leads round in a loop: C → A → B → C/);
    await game.gm.run('/library remove name:B');
    await game.gm.in(game.newChannel()).run('/library save kind:random table name:C text:[A]');
    await game.refuses(() => game.gm.run('/undo'), /loop/);
  });
});

describe('hidden homebrew', () => {
  test("is the GM's and their NPCs' until it is revealed", async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    const added = await gm.run('/homebrew weapon name:Soulreaper category:Large die:d12 hidden:True');
    expect([added.publicText, added.privateText]).toEqual(['', expect.stringContaining('Soulreaper')]);
    await gm.run('/character set character:Ork sheet:Wields Soulreaper');
    expect((await gm.run('/attack weapon:Soulreaper as:Ork')).publicText).toContain('Soulreaper');
    expect(await p1.suggestions('/attack weapon:Soul', 'weapon')).toEqual([]);
    for (const line of ['/table show', '/history changes'])
      expect((await p1.run(line)).text).not.toContain('Soulreaper');
    expect((await gm.run('/homebrew weapon name:Soulreaper hidden:False')).publicText).toContain(
      'new weapon, Soulreaper',
    );
    expect((await p1.run('/attack weapon:Soulreaper')).publicText).toContain('Soulreaper');
    await game.refuses(() => gm.run('/homebrew weapon name:Soulreaper hidden:True'), /already knows/);
  });
});
