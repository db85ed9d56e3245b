import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { essenceTable, ironTable } from '../support/game.ts';
import { tour } from '../support/touring.ts';

describe('the form', () => {
  test('holds the whole sheet, and a removed line takes its entry away', async () => {
    const game = await ironTable();
    const opened = await game.p1.run('/character edit');
    const edited = opened.formValues.sheet.replace('Stealth 3\n', '').replace('STR 3', 'STR 4');
    expect((await opened.submit({ sheet: edited })).publicText).toContain(
      'Lailyn raises STR to 4, and lowers Stealth from 3 to 1',
    );
  });

  test('leaves out notes that are too long for it, and keeps them', async () => {
    const game = await ironTable();
    for (const letter of 'abcde') await game.p1.run(`/character set sheet:Note "${letter.repeat(1000)}"`);
    const opened = await game.p1.run('/character edit');
    await opened.submit({ sheet: `${opened.formValues.sheet}\nSwim 2` });
    expect(game.sheetOf('Lailyn')).toMatchObject({ stats: { skills: { swim: 2 } }, notes: { length: 5 } });
  });

  test("is refused after someone else's change, with the typed text kept", async () => {
    const game = await ironTable();
    const opened = await game.p1.run('/character edit');
    await game.gm.run('/award amount:5');
    const typed = `${opened.formValues.sheet}\nSwim 4`;
    const refused = await game.refuses(() => opened.submit({ sheet: typed }), /changed after you opened/);
    const reopened = await refused.press('Fix');
    expect(reopened.formValues.sheet).toBe(typed);
    expect((await reopened.submit()).publicText).toContain('raises Swim from 1 to 4');
  });
});

describe('a change to some entries', () => {
  test('keeps a maximum that it does not name', async () => {
    const { p1 } = await ironTable();
    const set = async (text) => (await p1.run(`/character set sheet:${text}`)).publicText;
    await set('Health 29/44, Counter Mana 8/10 rest');
    expect(await set('Health 25, Mana 3')).toContain('is at 25 of 44 Health, and spends 5 Mana (3 of 10 left)');
    expect(await set('Max HP 20')).toContain('20 of 20 Health (was 25 of 44)');
    expect(await set('Health 50')).toContain('50 of 50 Health (was 20 of 20)');
    const form = await p1.run('/character edit');
    const edited = await form.submit({ sheet: form.formValues.sheet.replace('50/50', '7') });
    expect(edited.publicText).toContain('takes 43 damage, and is at 7 of 50');
  });

  test('adds and takes away gear and attacks, and can be undone', async () => {
    const game = await ironTable();
    const { p1 } = game;
    const before = game.sheetOf('Lailyn');
    const added = await p1.run(
      '/character set sheet:Wields Flail, Attack Bite 1d4, Item Aeons 12.5, Resists burn, Heritage Elf',
    );
    expect(added.publicText).toMatch(/Elf · Warrior 5.*Flail · 3d6\+3.*Bite · 1d4.*Resists burn.*Aeons ×12.5/s);
    await game.refuses(() => p1.run('/character set sheet:Item Aeons +5'), /change or a new value/);
    await p1.run('/character set sheet:Wields none, Attack Bite none, Item Aeons 0, Resists none, Heritage none');
    expect(game.sheetOf('Lailyn')).toEqual(before);
    expect((await p1.run('/undo')).publicText).toContain('is back to Heritage Elf and 12.5 Aeons, wields Flail again');
    await p1.run('/undo');
    expect(game.sheetOf('Lailyn')).toEqual(before);
  });

  test.each(['STR 3..5', 'STR three', 'STR:', 'SRT 3'])('%j is refused as the first line of the form', async (line) => {
    const game = await ironTable();
    const form = await game.p1.run('/character edit');
    const sheet = form.formValues.sheet.replace('STR 3', line);
    expect((await game.refuses(() => form.submit({ sheet }), /S[TR]{2}/)).buttons).toContain('Fix');
  });
});

test('notes are for the owner and the GM alone', async () => {
  const game = await ironTable();
  const { gm, p1, p2, p3 } = game;
  const seen = [];
  game.standIn.on('message', (message) => message.onlyFor === p1.id || message.onlyFor === gm.id || seen.push(message));
  const answers = [
    await p1.run('/character set sheet:Note "Zanzibar, by night", Portrait https://example.com/l.png'),
    await p1.run('/character create name:Spare sheet:STR 3, Backstory: Zanzibar'),
  ];
  // A public answer would show the command's options.
  expect(answers.map(({ message }) => message.onlyFor)).toEqual([p1.id, p1.id]);
  await p1.run('/sheet character:Lailyn share:True');
  await p1.run('/character leave character:Lailyn');
  await p1.run('/character set character:Lailyn sheet:Note "Zanzibar again"');
  await gm.run('/table rule name:sheets value:locked');
  await (await p1.run('/character use character:Lailyn')).press('Approve', gm);
  await gm.run('/character set character:Lailyn sheet:Note none');
  await gm.run('/undo');
  for (const line of ['/sheet character:Lailyn', '/history changes', '/party', '/privacy export']) await p2.run(line);
  await tour(p2, '/sheet character:Lailyn');
  await game.refuses(() => p3.run('/character export character:Lailyn'), /not yours/);
  expect(JSON.stringify(seen) + seen.flatMap(({ files }) => files.map(({ data }) => data))).not.toContain('Zanzibar');

  for (const reader of [p1, gm]) {
    const sheet = await reader.run('/sheet character:Lailyn');
    expect(sheet.message.embeds[0].author.icon_url).toBe('https://example.com/l.png');
    expect((await sheet.choose('Notes')).privateText).toContain('• Zanzibar, by night\n• Zanzibar again');
  }
});

describe('house rules and homebrew', () => {
  test('outcomes are named by the table, and a stored roll keeps its own', async () => {
    const game = await ironTable();
    await game.gm.run('/table rule name:outcomes value:failure; -4 Close; success 0; +10: Triumph');
    game.rolling(10);
    expect((await game.p1.run('/check skill:Climb dr:3')).message.content).toContain('Triumph');
    expect((await game.gm.run('/table rule name:outcomes value:default')).publicText).toContain(
      'is now default (was +10 Triumph, 0 success, -4 Close, failure)',
    );
    expect((await game.p1.run('/history rolls')).text).toContain('Triumph');
    await game.refuses(() => game.gm.run('/table rule name:outcomes value:+5 Great, Bad'), /start at 0/);
    await game.refuses(() => game.gm.run('/table rule name:chaining value:on'), /They are/);
    await game.refuses(() => game.gm.run('/table rule name:wounds value:maybe'), /`off` or `on`/);
  });

  test('each setting reaches the dice', async () => {
    const { gm, p1 } = await ironTable();
    for (const rule of ['rounding value:Round up', 'cancelling value:one for one']) {
      await gm.run(`/table rule name:${rule}`);
    }
    expect((await p1.run('/check skill:Art ability:STR disadvantage:1')).text).toContain('= **4**');
    expect((await p1.run('/attack weapon:Flail advantage:2 disadvantage:1')).text).toContain('+ 12 + 3');
    await p1.run('/track name:Health change:8');
    expect((await p1.run('/check skill:Stealth')).text).toContain('disadvantage (2 dice at 1) · Injured');
    await gm.run('/table rule name:wounds value:NO');
    expect((await p1.run('/check skill:Stealth')).text).not.toContain('Injured');
  });

  test('removing homebrew or moving table leaves the sheet as it was', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    await gm.run('/homebrew skill name:Constructor ability:int');
    await gm.run('/homebrew weapon name:Moon Blade category:Medium die:1d10 ability:STR or DEX');
    await gm.run('/homebrew weapon name:flail die:8');
    expect((await p1.run('/check skill:Constructor')).text).toContain('1d10');
    await p1.run('/character set sheet:Constructor 4');
    expect([await p1.suggestions('/attack weapon:moon'), await p1.suggestions('/attack weapon:flail')]).toEqual([
      ['Moon Blade · 3d10+3'],
      ['Flail · 3d8+3'],
    ]);

    await gm.run('/homebrew remove name:Constructor');
    await game.refuses(() => p1.run('/check skill:Constructor'), /No skill/);
    expect((await (await p1.run('/sheet')).choose('Skills')).text).toContain(
      '**Homebrew not in use here**\nConstructor 4',
    );
    const form = await p1.run('/character edit');
    await form.submit({ sheet: `${form.formValues.sheet}\nSwim 2` });

    const other = game.newChannel();
    await gm.in(other).run('/table open system:Iron & Aether');
    await p1.in(other).run('/character use character:Lailyn');
    await gm.in(other).run('/homebrew skill name:constructor ability:STR');
    expect(await p1.in(other).suggestions('/check skill:constr')).toContain('constructor · 4d10+3');
    for (const name of ['Warrior', 'STR', 'Health', 'a, b', 'Effect Size']) {
      await game.refuses(() => gm.run(`/homebrew skill name:${name} ability:INT`), /name/);
    }
  });

  test('a Tool that is an Action Skill for a while keeps its bought point', async () => {
    const { gm, p1 } = await ironTable();
    await gm.run('/homebrew skill name:Lockpicks section:Tool');
    await p1.run('/advance skill skill:Lockpicks');
    await gm.run('/homebrew skill name:Lockpicks section:Action ability:DEX');
    const form = await p1.run('/character edit');
    await form.submit({ sheet: `${form.formValues.sheet}\nSwim 2` });
    await gm.run('/homebrew skill name:Lockpicks section:Tool');
    expect(await p1.suggestions('/check skill:lockp')).toEqual(['Lockpicks · 1d10+ability']);
  });

  test('a GM corrects the untrained statistic of a skill', async () => {
    const { gm, p1 } = await essenceTable();
    await gm.run('/homebrew skill name:Harvest ability:Mental, Crafting');
    expect(await p1.suggestions('/check skill:harv')).toEqual(['Harvest · 1d10+1']);
  });
});

describe('a locked table', () => {
  test('lets players spend, and has a GM approve a sheet written elsewhere', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    await p1.run('/character set sheet:STR 2');
    await gm.run('/table rule name:sheets value:locked');
    for (const line of [
      '/undo',
      '/character set sheet:SP 9',
      '/character edit',
      '/advance level',
      '/effect add name:X bonus:9',
    ])
      await game.refuses(() => p1.run(line), /locked/);
    expect((await p1.run('/advance skill skill:Swim')).publicText).toContain('No SP left');

    await p1.run('/character leave');
    const stale = await p1.run('/character use character:Lailyn');
    await p1.run('/character set sheet:SP 50');
    await game.refuses(() => stale.press('Approve', gm), /has changed since/);
    const asked = await p1.run('/character use character:Lailyn');
    expect(asked.publicText).toContain('50 SP');
    await game.refuses(() => asked.press('Approve', p1), /Only a GM/);
    expect((await asked.press('Approve', gm)).publicText).toContain('joins the table');
    expect((await game.refuses(() => p1.run('/undo'), /can't be undone/)).text).not.toContain('50 SP');
  });

  test('takes no rolls from an unapproved sheet, no second blank character and no new maximum', async () => {
    const game = await ironTable();
    const { p1 } = game;
    await game.gm.run('/table rule name:sheets value:locked');
    await p1.in(game.newChannel()).run('/character create name:Giant sheet:Creature, STR 10, Climb 10');
    for (const line of [
      'check skill:Climb',
      'attack weapon:Club target:Sandor',
      'contest skill:Climb against:Sandor',
      'roll dice:d6+@STR',
    ]) {
      await game.refuses(() => p1.run(`/${line} as:Giant`), /needs a seat/);
    }
    for (const change of ['99/99', '99', '+5 max', 'remove']) {
      await game.refuses(() => p1.run(`/track name:Health change:${change}`), /locked/);
    }
    expect((await p1.run('/track name:Health change:-4')).publicText).toContain('26 of 30');
    expect([
      (await p1.run('/character create name:Spare')).buttons,
      (await game.p3.run('/character create name:New')).buttons,
    ]).toEqual([['Approve'], []]);
  });

  const ironWorth = ({ sp, actionPoints, toolPoints, skills, abilities, classes }) =>
    sp +
    actionPoints +
    toolPoints +
    Object.entries(skills).reduce((sum, [id, value]) => sum + value - (id.includes(' ') ? 0 : 1), 0) +
    abilities.str +
    classes.reduce((sum, { levels }) => sum + levels, 0);
  const essenceWorth = ({ talents, picks, skills, level, statistics }) =>
    talents +
    2 * picks +
    level +
    statistics.mental +
    Object.entries(skills).reduce((sum, [id, { points }]) => sum + points + (id === 'psyche' ? 0 : 2), 0);

  test.each([
    ['Iron & Aether', ironTable, ironWorth, ['Climb', 'Thieving Tools', 'Large'], 'STR 6, SP 40, Climb 5'],
    ['Essence and Energy', essenceTable, essenceWorth, ['Survival', 'Psyche', 'Acting', 'Gun'], 'Mental 9, Talents 40'],
  ])(
    'in %s, no sequence of commands gives a player points that they did not earn',
    async (_, open, worthOf, skills, riches) => {
      const game = await open();
      const { gm, p1 } = game;
      await gm.run('/table rule name:prices value:basic point 1, instinct point 1');
      await gm.run('/table rule name:sheets value:locked');
      const seated = () =>
        game.sqlite
          .prepare('select id, sheet from characters where owner_id = ? and table_id is not null')
          .all(p1.id)
          .map(({ id, sheet }) => [id, JSON.parse(sheet)]);
      const [[firstId, { stats }]] = seated();
      await (await p1.run('/character create name:Blank')).press('Approve', gm);
      const starting = worthOf(seated().find(([id]) => id !== firstId)[1].stats);
      let earned = 0;

      const purchase = fc
        .tuple(fc.constantFrom('skill', 'expertise'), fc.constantFrom(...skills), fc.constantFrom('', ' cost:0'))
        .map(([what, skill, cost]) => `/advance ${what} skill:${skill}${cost}`);
      const trick = fc.constantFrom(
        '/undo',
        '/undo',
        '/advance level class:Warrior',
        '/advance level',
        `/character set sheet:${riches}`,
        `/character create name:Rich sheet:${riches}`,
        '/character create name:Blank',
        '/character use character:Rich',
        '/character use character:Blank',
        '/character leave character:Blank',
        `/character set character:Blank sheet:${riches}`,
        '/award amount:9',
        '/track name:SP change:9',
        '/effect add name:Edge bonus:9',
        '/table rule name:sheets value:open',
        'award',
      );
      await fc.assert(
        fc.asyncProperty(fc.oneof(purchase, trick), fc.boolean(), async (line, isAway) => {
          if (line === 'award') earned += Number((await gm.run('/award amount:1')).publicText !== '');
          else {
            const outcome = await (isAway && !line.includes('undo') && line.includes('set')
              ? p1.in(game.newChannel())
              : p1
            ).run(line);
            if (outcome.buttons.includes('Approve')) await outcome.press('Approve');
          }
          for (const [id, sheet] of seated()) {
            expect(worthOf(sheet.stats)).toBeLessThanOrEqual((id === firstId ? worthOf(stats) : starting) + earned);
            expect(sheet.effects).toEqual([]);
          }
        }),
        { numRuns: 300, endOnFailure: true },
      );
    },
  );
});
