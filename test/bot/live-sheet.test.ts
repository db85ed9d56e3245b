import { describe, expect, test } from 'vitest';
import { defaultRulebook } from '../../src/games/registry.ts';
import { builtInGames } from '../../src/play/rulebooks.ts';
import { tapping } from '../support/builder.ts';
import { essenceTable, ironTable, openGame } from '../support/game.ts';
import { buttonsOf, menusOf, textOf } from '../support/people.ts';

describe('rolling', () => {
  test('a best skill takes one step, any other two, and a tool three', async () => {
    const game = await ironTable();
    const sheet = await tapping(game.p1, '/sheet');
    game.rolling(4, 7, 9);
    expect((await sheet.choose('Stealth')).publicText).toMatch('= **22.5**');
    await sheet.choose('Skills');
    expect((await sheet.choose('Reflex')).publicText).toMatch('Lailyn · Reflex');
    await sheet.choose('Forgery Kit');
    expect((await sheet.answer('DEX')).publicText).toMatch('Lailyn · Forgery Kit');
  });

  test.each(builtInGames.all.map(({ name }) => name))(
    'every skill of %s is on a page that the first one turns to',
    async (name) => {
      const game = await openGame();
      await game.gm.run(`/table open system:${name}`);
      await game.p1.run('/character create name:Pip');
      const sheet = await tapping(game.p1, '/sheet');
      const offered = [];
      for (const page of sheet.options().filter((label) => /skills/i.test(label))) {
        await sheet.choose(page);
        offered.push(...sheet.options());
      }
      const book = defaultRulebook(builtInGames.find(name));
      expect(offered).toEqual(
        expect.arrayContaining(['Overview', ...book.game.skills(book).all.map((skill) => skill.name)]),
      );
    },
  );

  test('a weapon to hand is one step', async () => {
    const game = await ironTable();
    await game.p1.run('/character set sheet:Wields Flail');
    game.rolling(1, 2, 3);
    expect((await (await game.p1.run('/sheet')).choose('Flail')).publicText).toMatch('= **9**');
  });
});

describe('growing', () => {
  test('an even level, with its Health rolled and its point spent, takes six steps', async () => {
    const game = await ironTable();
    await game.p1.run('/character set sheet:SP 0');
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Level up');
    await sheet.choose('Warrior');
    game.rolling(9);
    await sheet.chooseAll('Roll d10+2', 'CON', 'Stealth');
    await sheet.press('Finish');

    expect([sheet.steps, sheet.posted.length]).toEqual([6, 2]);
    const { stats, counters } = game.sheetOf('Lailyn');
    expect(stats).toMatchObject({ classes: [{ levels: 6 }], sp: 0, skills: { stealth: 4 }, abilities: { con: 3 } });
    // 30, the die and CON 2, and then the new point of CON for each of six levels.
    expect(counters[0]).toEqual({ name: 'Health', value: 47, max: 47 });
    expect(textOf(sheet.message)).toMatch('Warrior 6');
    await game.refuses(() => game.p1.run('/undo'), /Only a GM/);
  });

  test('a Health die that was rolled stands, whatever is pressed next', async () => {
    const game = await ironTable();
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Level up');
    await sheet.choose('Warrior');
    game.rolling(1);
    await sheet.choose('Roll d10+2');
    await sheet.press('Back');
    await sheet.press('Spend points');
    await sheet.press('Back');
    await sheet.press('Level up');
    expect(sheet.options()).not.toContain('Warrior');
    await sheet.choose('STR');
    await sheet.press('Finish');
    expect(game.sheetOf('Lailyn').counters[0].max).toBe(33);
  });

  test('each step says what finishing early would take', async () => {
    const game = await ironTable();
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Level up');
    expect(textOf(sheet.message)).toMatch('now takes Class: Warrior · Health: Take 8 · Level 6 ability increase: STR');
    await sheet.chooseAll('Warrior', 'Take 8', 'CON');
    expect(textOf(sheet.message)).not.toMatch('now takes');
  });

  test("an NPC's Health is rolled unseen", async () => {
    const game = await ironTable();
    await game.gm.run('/character create name:Captain npc:True sheet:Warrior 2, Health 20');
    const sheet = await tapping(game.gm, '/sheet character:Captain');
    await sheet.press('Level up');
    game.rolling(3);
    await sheet.chooseAll('Warrior', 'Roll d10');
    await sheet.press('Finish');
    expect([sheet.posted, game.sheetOf('Captain').counters[0].max]).toEqual([[], 25]);
  });

  test('what is left to spend is said once, and the sheet names no command for it', async () => {
    const game = await essenceTable();
    await game.gm.run('/award amount:34');
    const { text } = await game.p1.run('/advance expertise skill:Acting');
    expect(text.match(/38 talents/g)).toHaveLength(1);
    expect(text).toMatch('more to spend or choose, from `/sheet`');
    expect((await game.p1.run('/sheet')).text).toMatch(/Still to spend or choose\*\* 38 talents$/);
  });

  test('a level that is undone takes its Health with it, and one chosen for an older sheet is refused', async () => {
    const game = await ironTable();
    const before = game.sheetOf('Lailyn');
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Level up');
    await sheet.press('Finish');
    await game.p1.run('/undo');
    expect(game.sheetOf('Lailyn')).toEqual(before);

    await sheet.press('Level up');
    await game.gm.run('/advance level character:Lailyn');
    await game.refuses(() => sheet.press('Finish'), /has changed since/);
  });

  test('talents at known prices take no typing, and other prices are asked for once', async () => {
    const game = await essenceTable();
    await game.p1.run('/character set sheet:Health 20');
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Level up');
    await game.refuses(
      () => sheet.choose('Acting', 'Harvest', 'Perception', 'Influence'),
      /costs 2 talents, with only 0/,
    );
    await sheet.choose('Acting', 'Harvest', 'Perception');
    await sheet.press('Finish');
    expect(sheet.steps).toBeLessThanOrEqual(6);
    expect(game.sheetOf('Teodric')).toMatchObject({ stats: { level: 4, talents: 0 }, counters: [{ max: 22 }] });

    await game.gm.run('/award amount:5');
    const again = await tapping(game.p1, '/sheet');
    await again.press('Spend points');
    await again.choose('Fire');
    await again.press('Finish');
    await game.refuses(() => again.submit({ cost: '6' }), /0 to 5/);
    await again.answer('Fix');
    await again.submit({ cost: '4' });
    expect(game.sheetOf('Teodric').stats).toMatchObject({ talents: 1, skills: { fire: { points: 0 } } });
  });

  test('where sheets are locked, a player spends points, and the level is the GM’s', async () => {
    const game = await ironTable();
    await game.gm.run('/table rule name:sheets value:locked');
    const sheet = await tapping(game.p1, '/sheet');
    expect([sheet.can('Level up'), sheet.can('Spend points')]).toEqual([false, true]);
    await game.refuses(() => sheet.press('Level up'), /locked/);
    await sheet.press('Spend points');
    await game.refuses(() => sheet.press('Finish'), /Nothing is chosen/);
    await sheet.choose('Climb');
    await sheet.press('Finish');
    expect(game.sheetOf('Lailyn').stats.skills.climb).toBe(2);
  });
});

describe('counters, gear and words', () => {
  test('a button changes a counter, and the sheet follows', async () => {
    const game = await ironTable();
    await game.p1.run('/character set sheet:Counter Luck 2/3, Counter Mana 10/10');
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.press('Health…');
    await sheet.submit({ change: '-7' });
    await sheet.press('Counters…');
    await sheet.submit({ counter: 'Mana 10/10' });
    expect(textOf(sheet.message)).toMatch(/▰▰▰▰▰▰▰▰▱▱ 23\/30\nLuck 2\/3 · Mana 9\/10/);
    await sheet.press('Counters…');
    await game.refuses(() => sheet.submit({ change: '-3' }), /only 2/);
  });

  test('gear is added, used and given from its page, 25 kinds to a part', async () => {
    const game = await ironTable();
    await game.p1.run(
      `/character set sheet:${Array.from({ length: 30 }, (_, index) => `Item "Gem ${index}" 2`).join(', ')}`,
    );
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.chooseAll('Gear', 'Gear, part 2 of 2', 'Gem 29');
    await sheet.submit({ deed: 'Give to Sandor' });
    await sheet.press('Add an item…');
    await sheet.submit({ item: 'Rope' });
    expect(game.sheetOf('Sandor').items).toEqual([{ name: 'Gem 29', count: 1 }]);
    expect(textOf(sheet.message)).toMatch(/Gem 29\nRope$/);
  });

  test('notes are written and removed unannounced, even where sheets are locked, and a portrait is shown', async () => {
    const game = await ironTable();
    await game.gm.run('/table rule name:sheets value:locked');
    const sheet = await tapping(game.p1, '/sheet');
    await sheet.choose('Notes');
    await sheet.press('Add a note…');
    await sheet.submit({ note: 'Owes the guild' });
    await sheet.choose('Owes the guild');
    await sheet.submit({ note: 'Owes the guild 40' });
    expect(textOf(sheet.message)).toMatch('• Owes the guild 40');
    expect(sheet.posted).toEqual([]);

    const theirs = await game.p2.run('/sheet character:Lailyn');
    expect([theirs.options, buttonsOf(theirs.message)]).toEqual([['Skills', 'More skills: Weapon checks', 'Gear'], []]);
    await game.refuses(
      () => game.p2.chooseIds(theirs.message, menusOf(theirs.message)[0].custom_id, ['2 0']),
      /not one of/,
    );

    await sheet.choose('Owes the guild 40');
    await sheet.submit({ note: '' });
    expect(game.sheetOf('Lailyn').notes).toBeUndefined();
    await sheet.press('Portrait…');
    await sheet.submit({ portrait: 'https://example.com/lailyn.png' });
    await sheet.choose('Overview');
    expect(sheet.message.embeds[0].author.icon_url).toBe('https://example.com/lailyn.png');
  });
});

test('/party has Health, conditions, best checks and the stash', async () => {
  const game = await ironTable();
  await game.p1.run('/effect add name:Blessed bonus:1 on:saves');
  await game.gm.run('/item add name:Aeons count:40 character:party');
  const { privateText } = await game.p2.run('/party');
  expect(privateText).toMatch('> Health ▰▰▰▰▰▰▰▰▰▰ 30/30 · Blessed\n> Best checks: Stealth 3d10+2.5');
  expect(privateText).toMatch('**Stash** Aeons ×40');
});

describe('/help', () => {
  test('leads from an empty channel to a judged roll, by buttons alone', async () => {
    const game = await openGame();
    const opened = await (await (await game.gm.run('/help')).press('Open a table')).press('Iron & Aether');
    const { message } = await game.p1.press(opened.posted, 'Build a character');
    await game.p1.press(message, 'Surprise me');
    await (await game.p1.press(message, 'Finish')).submit({ name: 'Pip' });
    expect((await game.p1.run('/help')).buttons).toEqual(['My sheet', 'The party', 'This table']);

    const help = await game.gm.run('/help');
    expect(help.buttons).toEqual(['Ask for a roll', 'Start a fight', 'The party', 'This table', 'Library']);
    expect(help.text).not.toMatch('instead');
    const asked = await (await (await help.press('Ask for a roll')).choose('Climb')).press('Easy 10');
    expect((await game.p1.press(asked.posted, 'Roll')).publicText).toMatch(/of 1 passed/);
    expect((await help.choose('Dice')).privateText).toMatch('4d6kh3');
  });

  test('Ask for a roll lists skills by the alphabet, as the labels of its menus suggest, and no weapons', async () => {
    const { gm } = await ironTable();
    const { options } = await (await gm.run('/help')).press('Ask for a roll');
    expect(options).toEqual(options.toSorted((a, b) => a.localeCompare(b)));
    expect(options).toEqual(expect.arrayContaining(['Perception', 'Reflex', 'STR', 'Thieving Tools', 'Archery']));
    expect(options).not.toContain('Halberd');
  });

  test('a new table names its house rules in a line, and the topic that it points to explains them', async () => {
    const { gm } = await openGame();
    const { publicText } = await gm.run('/table open system:Essence and Energy');
    const [, pointer] = /`(\/help topic:.*)` explains sheets, .* pools and rest\./.exec(publicText);
    expect(publicText.length).toBeLessThan(400);
    const { privateText } = await gm.run(pointer);
    expect(privateText).toContain('`pools` (not set): The multipliers for a new character.');
    expect(privateText).not.toContain('wounds');
  });

  test('a GM with no foe is told how to make one, and that it needs Health', async () => {
    const game = await ironTable();
    await game.refuses(
      () => game.gm.run('/fight start character:Goblin'),
      /`\/character create npc:True` makes an NPC/,
    );
    expect((await game.p1.run('/sheet character:Goblin')).privateText).not.toContain('NPC');
    expect((await game.gm.run('/character create name:Goblin npc:True')).privateText).toContain('has no Health yet');
    expect((await game.gm.run('/character create name:Imp npc:True sheet:Health 5')).text).not.toContain('no Health');
  });

  test.each(['Iron & Aether', 'Essence and Energy'])(
    'its example makes a %s character who is ready to play',
    async (system) => {
      const game = await openGame();
      await game.gm.run(`/table open system:${system}`);
      const [, example] = /`(\/character create .*)`/.exec((await game.p1.run('/help')).privateText);
      await game.p1.run(example);
      const { message, privateText } = await game.p1.run('/sheet');
      expect(privateText).toMatch(/Health.*Attacks/s);
      expect(buttonsOf(message).map(({ label }) => label)).toEqual(['Health…', 'Level up']);
    },
  );
});
