import { describe, expect, test } from 'vitest';
import { tapping } from '../support/builder.ts';
import { DAY, openGame } from '../support/game.ts';
import { buttonsOf, menusOf, textOf } from '../support/people.ts';

async function tableOf(system) {
  const game = await openGame();
  await game.gm.run(`/table open system:${system}`);
  return game;
}

const countersOf = ({ counters }) => Object.fromEntries(counters.map(({ name, max }) => [name, max]));

describe('Iron & Aether', () => {
  test('a Rogue, the class with the most to choose, takes 15 steps and one message', async () => {
    const game = await tableOf('Iron & Aether');
    // Trinkets, the money of the Background that is suggested at first, the change, and then anyone else's money.
    game.rolling(2, 1, 30, 20, 7);
    const wren = await tapping(game.p1, '/character build');
    await wren.chooseAll('Rogue', 'Focused', 'Small', 'Gambler', 'CHA', 'Elf', ['DEX +0.5', 'Perception +1']);
    await wren.chooseAll(
      ['Stealth', 'Sleight of Hand'],
      ['Thieving Tools', 'Disguise Kit'],
      ['Stealth', 'Thieving Tools'],
    );
    await wren.chooseAll('Archery', 'Longbow', 'Thick cloth');
    await wren.press('Finish');
    const done = await wren.submit({ name: 'Wren' });

    expect(wren.steps).toBe(15);
    expect(wren.posted).toHaveLength(1);
    expect(done.publicText).toMatch(/Wren.*joins the table/);
    const sheet = game.sheetOf('Wren');
    expect(sheet.stats).toMatchObject({
      abilities: { dex: 5, agi: 3, con: 2, wis: 2, cha: 1.5, int: 1, str: 0.5 },
      skills: { beguilement: 3, insight: 3, perception: 2, stealth: 3, 'sleight of hand': 2, 'thieving tools': 3 },
      pws: ['archery'],
      size: 'small',
      armor: 1,
      sp: 0,
      actionPoints: 0,
      toolPoints: 0,
    });
    expect(sheet).toMatchObject({ heritage: 'Elf', background: 'Gambler', wields: ['longbow', 'dagger'] });
    expect(countersOf(sheet)).toEqual({ Health: 10 });
    // 7 Aeons and 50 change, less 2 for the cloth.
    expect(sheet.items).toEqual(
      expect.arrayContaining([
        { name: 'Aeons', count: 5.5 },
        { name: 'Arrows', count: 10 },
      ]),
    );
    expect(wren.options()).toContain('Longbow');
    expect(game.count('builds')).toBe(0);
  });

  test('a Rogue with the money for armor and a shield takes 15 steps too', async () => {
    const game = await tableOf('Iron & Aether');
    game.rolling(1, 6, 1, 1);
    const fen = await tapping(game.p1, '/character build');
    await fen.chooseAll('Rogue', 'Focused', 'Small', 'Alchemist', 'DEX', 'Elf', 'AGI +0.5', ['Stealth', 'Climb']);
    await fen.chooseAll(['Thieving Tools', 'Disguise Kit'], ['Stealth', 'Climb'], 'Archery', 'Longbow');
    await fen.choose('Thick cloth', 'Small shield');
    await fen.press('Finish');
    await fen.submit({ name: 'Fen' });
    expect([fen.steps, game.sheetOf('Fen').stats.armor]).toEqual([15, 3]);
  });

  test('with every ability set by hand, it takes 22 steps at most, and the points come out even', async () => {
    const game = await tableOf('Iron & Aether');
    game.rolling(1, 1, 1, 1, 9);
    const bram = await tapping(game.p1, '/character build');
    await bram.chooseAll('Warrior', 'Set each myself', 'STR 4', 'CON 4', 'AGI 3');
    expect(bram.options()).toEqual(['DEX 0.5', 'DEX 1', 'DEX 1.5']);
    await bram.chooseAll('DEX 1', 'WIS 0.5', 'CHA 1', 'Big', 'Another');
    await bram.chooseAll(
      'STR',
      'Another',
      ['CON +0.5', 'Natural Armor 2', 'Fortitude +1'],
      ['Climb', 'Swim', 'Survival'],
    );
    await bram.chooseAll(['Climb', 'Swim', 'Survival'], ['Masonry Tools', 'Cooking Supplies'], ['Large', 'Polearm']);
    await bram.chooseAll('Greataxe', 'No armor');
    await bram.press('Finish');
    await bram.submit({ name: 'Bram', background: 'Quarryman', heritage: 'Hill folk' });

    expect(bram.steps).toBeLessThanOrEqual(22);
    const sheet = game.sheetOf('Bram');
    expect(sheet.stats.abilities).toEqual({ str: 5, con: 4.5, agi: 3, dex: 0.5, wis: 0.5, cha: 1, int: 0.5 });
    expect(sheet).toMatchObject({
      background: 'Quarryman',
      heritage: 'Hill folk',
      effects: [{ bonus: 1, on: 'fortitude' }],
    });
    expect(countersOf(sheet)).toEqual({ Health: 14.5 });
  });

  test('a higher level brings Health, increases, pools, SP and the money for armor', async () => {
    const game = await tableOf('Iron & Aether');
    const ash = await tapping(game.p1, '/character build name:Ash level:5');
    await ash.chooseAll('Warrior', 'Focused', 'Medium', 'Soldier', 'Dwarf', 'None of these', 'CON', ['AGI', 'DEX']);
    expect(textOf(ash.message)).toMatch('7 points left');
    await ash.chooseAll('Keep the rest', 'Keep the rest', ['Medium', 'Large'], 'Flail');
    await game.refuses(() => ash.choose('Plate', 'Large shield'), /cost 130 Aeons, and you have 125/);
    await game.refuses(() => ash.choose('Plate', 'Leather'), /one armor and one shield/);
    await ash.choose('Plate', 'Medium shield');
    await ash.press('Finish');

    const sheet = game.sheetOf('Ash');
    // 10 and four times 6, and CON 4 for each of five levels.
    expect(countersOf(sheet)).toEqual({ Health: 54, Maneuvers: 3, 'Second Wind': 2 });
    expect(sheet.stats).toMatchObject({ sp: 4, actionPoints: 3, armor: 13, heavyArmor: true });
    expect(sheet.items).toContainEqual({ name: 'Aeons', count: 5 });
    expect(sheet.effects.map(({ on }) => on)).toEqual(['stealth', 'dex']);
  });

  test('rolled abilities are public, and neither going back nor starting again rerolls them', async () => {
    const game = await tableOf('Iron & Aether');
    await game.gm.run('/table rule name:abilities value:Rolled');
    game.rolling(8, 7, 5, 5, 3, 2, 1);
    const kit = await tapping(game.p1, '/character build name:Kit');
    expect(kit.posted.map(textOf).join()).toMatch('[8, 7, 5, 5, 3, 2, 1]');
    await kit.choose('Elemancer');
    await kit.press('Back');
    await game.restart();
    const again = await tapping(game.p1, '/character build');
    await again.chooseAll('Elemancer', 'Set each myself', 'CHA', 'AGI', ['CON', 'WIS'], 'STR', 'DEX');
    await again.press('Surprise me');
    await again.press('Start over');
    await again.choose('Elemancer');
    expect(textOf(again.message)).toMatch('You rolled 4, 3.5, 2.5, 2.5, 1.5, 1, 0.5');
    await again.press('Surprise me');
    await again.press('Finish');

    expect(kit.posted.length + again.posted.length).toBe(2);
    expect(game.sheetOf('Kit').wields[0]).toBe('elemancy');
    expect(countersOf(game.sheetOf('Kit')).Mana).toBe(5);
  });

  test('a build goes on after its table turns to rolled abilities, and shows the level that it kept', async () => {
    const game = await tableOf('Iron & Aether');
    const kit = await tapping(game.p1, '/character build name:Kit level:3');
    await kit.choose('Mutant');
    await game.gm.run('/table rule name:abilities value:Rolled');
    await game.refuses(() => kit.choose('Focused'), /rules have changed/);
    game.rolling(8, 7, 5, 5, 3, 2, 1);
    await kit.press('Build a character');
    expect(textOf(kit.message)).toMatch(/Kit\*\* · level 3.*Mutant.*You rolled 4, 3.5/s);
  });

  test('a change of CON moves maximum Health, unless the same edit gives Health', async () => {
    const game = await tableOf('Iron & Aether');
    await game.p1.run('/character create name:Ash sheet:Warrior 5, CON 2, Health 20/40');
    await game.p1.run('/character set sheet:CON 3');
    expect(game.sheetOf('Ash').counters).toEqual([{ name: 'Health', value: 25, max: 45 }]);
    await game.p1.run('/character set sheet:CON 4, Health 30/46');
    expect(game.sheetOf('Ash').counters).toEqual([{ name: 'Health', value: 30, max: 46 }]);
  });
});

describe('Essence and Energy', () => {
  test('three menus set the statistics, and one form asks for what the game does not publish', async () => {
    const game = await tableOf('Essence and Energy');
    const teo = await tapping(game.p1, '/character build level:2');
    await teo.chooseAll('Set each myself', ['Fighting', 'Might'], ['Guard', 'Vitality']);
    expect(menusOf(teo.message)[0]).toMatchObject({ min_values: 3, max_values: 3 });
    await teo.chooseAll(['Channeling', 'Crafting', 'Thievery'], 'Dwarf (Karak)', ['One-Handed', 'Dodge']);
    await teo.chooseAll(['Athletics', 'Survival', 'Perception', 'Acrobatics', 'Influence'], 'Might');
    await teo.chooseAll('One-Handed', '1d8', 'Dodge');
    const form = await teo.press('Finish');
    expect(JSON.stringify(form.form)).toMatch('Vitality 3 + 3');
    await teo.submit({ name: 'Teo', health: '27', essence: '3', 'mental health': '10' });

    expect(teo.steps).toBeLessThanOrEqual(15);
    expect(teo.posted).toHaveLength(1);
    const sheet = game.sheetOf('Teo');
    expect(Object.values(sheet.stats.statistics).reduce((sum, each) => sum + each)).toBe(25);
    expect(sheet.stats).toMatchObject({
      level: 2,
      picks: 0,
      defence: 'dodge',
      skills: { athletics: { statistic: 'might' } },
    });
    expect(sheet.attacks[0]).toEqual({
      name: 'One-Handed',
      damage: [{ dice: '1d8+@Might', types: [] }],
      skill: 'one handed',
    });
    expect(countersOf(sheet)).toEqual({ Health: 27, Essence: 3, 'Mental Health': 10 });
  });

  test("the table's multipliers work out the pools, and whoever rolls keeps the dice", async () => {
    const game = await tableOf('Essence and Energy');
    await game.gm.run('/table rule name:pools value:Health 8, Essence 2, Mental Health 5');
    const mar = await tapping(game.p1, '/character build name:Mar');
    game.rolling(4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1);
    await mar.choose('Roll eleven d4s');
    expect(mar.can('Back')).toBe(false);
    await mar.chooseAll('Vitality', ['Mental', 'Channeling']);
    await mar.press('Surprise me');
    await mar.press('Finish');
    expect(mar.posted).toHaveLength(2);
    expect(countersOf(game.sheetOf('Mar'))).toEqual({ Health: 32, Essence: 12, 'Mental Health': 15 });
  });
});

test.each(['Iron & Aether', 'Essence and Energy', '5E'])(
  'Surprise me makes a %s fighter in three steps',
  async (system) => {
    const game = await tableOf(system);
    const someone = await tapping(game.p1, '/character build');
    await someone.press('Surprise me');
    const { formValues } = await someone.press('Finish');
    await someone.submit(
      Object.fromEntries(Object.keys(formValues).map((key) => [key, key === 'name' ? 'Pip' : '12'])),
    );

    const { wields = [], attacks = [], counters } = game.sheetOf('Pip');
    expect([someone.steps, someone.posted.length]).toEqual([3, 1]);
    expect(wields.length + attacks.length).toBeGreaterThan(0);
    expect(counters[0]).toMatchObject({ name: 'Health' });
  },
);

test("a game file's own numbers are the steps", async () => {
  const game = await tableOf('5E');
  const ana = await tapping(game.p1, '/character build name:Ana level:3');
  await ana.chooseAll('DEX', 'CON', 'WIS', 'INT', 'CHA', [
    'Stealth',
    'Perception',
    'Survival',
    'Nature',
    'DEX Save',
    'STR Save',
  ]);
  await ana.chooseAll('AC', 'AC 14', 'Arcana', 'Arcana proficient', 'Nothing else', 'Ranged Attack', '1d8');
  await ana.press('Finish');
  const sheet = game.sheetOf('Ana');
  expect(sheet.stats.values).toMatchObject({
    dex: 15,
    con: 14,
    str: 8,
    level: 3,
    ac: 14,
    stealth: 1,
    arcana: 1,
    history: 0,
  });
  expect(sheet.attacks).toEqual([
    { name: 'Ranged Attack', damage: [{ dice: '1d8+@DEXmod', types: [] }], skill: 'ranged attack' },
  ]);
  expect(countersOf(sheet)).toEqual({ Health: 24 });
});

describe('misuse', () => {
  test('a second press, a value never offered and a press by someone else change nothing', async () => {
    const game = await tableOf('Iron & Aether');
    const { message } = await game.p1.run('/character build');
    const [{ custom_id: menu }] = menusOf(message);
    const { custom_id: next } = buttonsOf(message).find(({ label }) => label === 'Next');
    await game.refuses(() => game.p1.chooseIds(message, menu, ['wizard']), /not one of the choices/);
    await game.refuses(() => game.p1.chooseIds(message, menu, ['rogue', 'mutant']), /not one of the choices/);
    const theirs = await game.p2.run('/character build');
    await game.refuses(() => game.p2.pressId(theirs.message, next), /someone else's/);

    await game.p1.pressId(message, next);
    await game.refuses(() => game.p1.pressId(message, next), /already moved on/);
    expect(textOf(message)).toMatch('step 2');
  });

  test('an older builder is stale, and catches up when it is pressed', async () => {
    const game = await tableOf('Iron & Aether');
    const first = await tapping(game.p1, '/character build name:Wren');
    const second = await tapping(game.p1, '/character build');
    await second.press('Surprise me');
    await game.refuses(() => first.press('Next'), /already moved on/);
    await second.press('Finish');
    await game.refuses(() => first.press('Finish'), /finished/);
    expect([game.count('characters'), first.message.components]).toEqual([1, []]);
  });

  test('a rule that spans several options is explained, and a taken name can be fixed', async () => {
    const game = await tableOf('Iron & Aether');
    await game.p1.run('/character create name:Wren');
    await game.refuses(() => game.p1.run('/character build name:wren'), /already a character/);
    await game.refuses(() => game.p1.run('/character build level:21'), /Level 20 is the highest/);
    const twin = await tapping(game.p1, '/character build');
    await twin.chooseAll('Mutant', 'Rounded', 'Big', 'Hermit', 'Human');
    await game.refuses(() => twin.choose('STR +0.5', 'CON +0.5', 'AGI +0.5'), /two abilities at most/);
    await twin.press('Surprise me');
    await twin.press('Finish');
    await twin.submit({ name: 'Wren' });
    await twin.answer('Fix');
    expect((await twin.submit({ name: 'Robin' })).publicText).toMatch('Robin');
  });

  test('a draft is no character, waits for approval where sheets are locked, and goes with its owner', async () => {
    const game = await tableOf('Iron & Aether');
    await game.gm.run('/table rule name:sheets value:locked');
    const refusal = await game.p1.run('/check skill:Stealth');
    await refusal.press('Build a character');
    await game.p1.press(refusal.message, 'Surprise me');
    expect(game.count('characters')).toBe(0);
    const asked = await (await game.p1.press(refusal.message, 'Finish')).submit({ name: 'Wren' });
    expect(asked.buttons).toContain('Approve');
    expect(game.count('characters', 'table_id is not null')).toBe(0);

    await game.p2.run('/character build name:Quillon');
    expect((await game.p2.run('/privacy export')).files[0].data.toString()).toMatch('Quillon');
    await (await game.p2.run('/privacy delete')).press('Delete my data');
    await game.scrubbed();
    expect(game.bytes()).not.toMatch('Quillon');

    await game.p3.run('/character build');
    game.time += 31 * DAY;
    await game.restart();
    expect(game.count('builds')).toBe(0);
  });
});
