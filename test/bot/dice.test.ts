import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { essenceTable, ironTable, LAILYN, openGame } from '../support/game.ts';
import { viaOptions } from '../support/people.ts';

describe('/roll', () => {
  test('marks dice, repeats, and reads the sheet', async () => {
    const game = await ironTable();
    const line = async (dice, ...faces) => {
      game.rolling(...faces);
      return (await game.p1.run(`/roll dice:${dice}`)).message.content;
    };
    expect(await line('3D6R1!DL1 − 1', 1, 6, 3, 4, 2)).toBe(
      `<@${game.p1.id}>: 3d6r1!dl1 [~~1~~↻, 6!, 3, 4, ~~2~~] - 1 = **12**`,
    );
    expect(await line('2x d6 + @str', 1, 6)).toBe('Lailyn:\n1d6 [1] + 3 = **4**\n1d6 [6] + 3 = **9**\n-# @str +3');
    expect(await line('@ThievingTools * @level + @health')).toBe(
      'Lailyn: 2 × 5 + 30 = **40**\n-# @ThievingTools +2 · @level +5 · @health +30',
    );
    await game.refuses(() => game.p1.run('/roll dice:2d6 + ? 3'), /2d6 \+ \? 3\n {6}\^/);
    await game.refuses(() => game.p1.run('/roll dice:d6+@luck'), /no value called @luck/);
    await game.refuses(() => game.p1.run('/roll dice:1d1!'), /endless/);
  });

  test('saved rolls belong to their user', async () => {
    const game = await ironTable();
    const { p1, p2 } = game;
    await p1.run('/saved add name:Fireball dice:8d6');
    expect((await p1.run('/saved add name:fireball dice:2d6+@INT')).text).toContain('in place of `8d6`');
    expect(await p1.suggestions('/roll dice:fi')).toEqual(['fireball · 2d6+@INT']);
    for (const typed of ['FIREBALL', 'fire ball', 'fireball · 2d6+@INT']) {
      expect((await p1.run(`/roll dice:${typed}`)).text).toMatch(/2d6 .* \+ 2 =.*fireball/s);
    }
    await game.refuses(() => p1.run('/roll dice:fire'), /No saved roll.*Did you mean fireball/);
    await game.refuses(() => p2.run('/roll dice:fireball'), /No saved roll/);
    await game.refuses(() => p1.run('/saved add name:d20 dice:1d6'), /reads as dice/);
    await game.refuses(() => p1.run('/saved add name:bad dice:1d'), /number of sides/);
    await p1.run('/saved remove name:fireball');
    expect((await p1.run('/saved list')).text).toContain('no saved rolls');
  });

  test.each([{ guildId: null }, { guildId: null, userInstalled: true }, { userInstalled: true }])(
    'works, with /odds and /help, in %j',
    async (where) => {
      const game = await openGame();
      await game.p1.run(LAILYN);
      const there = game.p1.in(game.newChannel(where));
      expect((await (await there.run('/roll dice:1d6+@STR')).press('Roll again')).publicText).toContain('+ 3 =');
      expect((await there.run('/odds skill:Stealth dr:16')).text).toContain('71.7%');
      expect((await there.run('/help')).text).toContain('Tableside');
      await game.refuses(() => there.run('/roll dice:1d6 visibility:gm'), /no GM/);
    },
  );
});

describe('/odds', () => {
  test('gives each band, the mean and range, advantage and disadvantage, and a chart', async () => {
    const { p1 } = await ironTable();
    const { privateText, files } = await p1.run('/odds skill:Stealth dr:Moderate');
    expect(privateText).toContain(
      '3d10 + 2.5\n> Success **71.7%** · Partial success **19.9%** · Failure **8.4%**\n> mean 19, range 5.5 to 32.5',
    );
    expect(privateText).toMatch(
      /With advantage.*\n> Success \*\*100.0%.*With disadvantage.*\n> Success \*\*0.0%\*\* · Partial success \*\*30.0%/s,
    );
    expect(files).toMatchObject([{ name: 'odds.png', description: expect.stringContaining('Success 71.7%') }]);
    expect(files[0].data.subarray(1, 4).toString()).toBe('PNG');
    expect((await p1.run('/odds weapon:Flail')).text).toContain('mean 13.5, range 6 to 21');
    expect((await p1.run('/odds dice:4d6kh3 dr:18')).text).toContain('**1.6%**');
    expect((await p1.run('/odds skill:Climb dr:10 as:party')).text).toMatch(/Lailyn.*40.0%.*Sandor.*85.0%/s);
  });

  test("covers chaining, and a player's odds ignore the standing difficulty", async () => {
    const game = await essenceTable();
    await game.gm.run('/table rule name:chaining value:on');
    await game.gm.run('/difficulty set rating:19');
    expect((await game.gm.run('/odds skill:Survival as:Teodric')).text).toMatch(
      /vs DR 19.*Success \*\*5.0%.*range 4 to 63/s,
    );
    expect((await game.p1.run('/odds skill:Survival')).text).not.toContain('DR 19');
    await game.refuses(() => game.p1.run('/odds'), /Give one of/);
    await game.refuses(() => game.p1.run('/odds dice:1000d10000'), /30 ms/);
  });

  test.each(['5', '1d6*0', 'd10000', '1d2*999999+d6', '-d6!', '1d6/100', '0.01*d20+d4'])(
    'draws a chart for %s',
    async (dice) => {
      const { p1 } = await openGame();
      for (const dr of ['', ' dr:-99', ' dr:3', ' dr:99999']) {
        expect((await p1.run(`/odds dice:${dice}${dr}`)).files).toHaveLength(1);
      }
    },
  );
});

describe('history', () => {
  test('luck counts rolled, public dice that stand, and tests them', async () => {
    const game = await ironTable();
    const { gm, p1, p2 } = game;
    await game.refuses(() => p1.run('/history luck'), /No public dice/);
    game.rolling(...Array.from({ length: 60 }, (_, index) => 1 + (index % 10)));
    await p1.run('/roll dice:60d10');
    await p1.run('/check skill:Stealth advantage:2');
    await p1.run('/roll dice:5d10 visibility:private');
    await gm.run('/check skill:Climb as:Ork');
    await viaOptions(await p1.run('/roll dice:3d10'), 'Void', gm);
    const blind = await p1.run('/roll dice:7d10 visibility:blind');
    expect((await gm.run('/history luck')).text).toMatch(
      /60 × d10.*\*\*5.50\*\*.*ordinary luck.*chi-squared 0.0, 9 degrees/s,
    );
    await gm.press(blind.posted, 'Reveal');
    expect((await gm.run('/history luck player:@p1')).text).toContain('67 × d10');

    game.rolling(...Array(30).fill(6), 50);
    await p2.run('/roll dice:30d6+d100');
    const loaded = await p1.run('/history luck player:@p2');
    expect([loaded.text, loaded.files[0].description]).toEqual([
      expect.stringMatching(/very unusual.*chi-squared 150.0/s),
      expect.stringContaining('6: 30'),
    ]);
    expect((await p1.run('/history luck die:100')).text).toContain('Too few to judge: that takes 50 dice');
  });

  test('luck tests Fate dice by their own faces', async () => {
    const { p1, rolling } = await ironTable();
    rolling(...Array(16).fill(1), 2, 2, 3, 3, 6);
    await p1.run('/roll dice:20dF + d6');
    const { text, files } = await p1.run('/history luck');
    expect(text).toMatch(/20 × dF.*\*\*-0.70\*\* against 0 expected.*very unusual.*chi-squared 19.6, 2 degrees/s);
    expect(files[0].description).toContain('-1: 16, 0: 2, 1: 2');
    rolling(3);
    await p1.run('/roll dice:d3');
    expect((await p1.run('/history luck die:3')).text).toMatch(/21 × d3.*\*\*1.38\*\* against 2 expected/);
  });

  test('the CSV keeps numbers as numbers and text as text', async () => {
    const game = await ironTable();
    await game.p1.run('/character rename name:=1+1');
    game.rolling(2);
    await game.p1.run('/check skill:Climb bonus:-9 dr:-5 note:@SUM(A1), "quoted"');
    await game.p2.run('/check skill:Climb visibility:private');
    const [csv] = (await game.p1.run('/history export')).files;
    expect(parse(csv.data, { columns: true, bom: true })).toMatchObject([
      { character: "'=1+1", faces: '2', total: '-4', dr: '-5', outcome: 'Success', note: `'@SUM(A1), "quoted"` },
    ]);
  });

  test('a GM opens an old roll to reveal or void it', async () => {
    const game = await ironTable();
    await game.p1.run('/check skill:Climb visibility:gm');
    const [suggestion] = await game.gm.suggestions('/history rolls roll:');
    const opened = await game.gm.run(`/history rolls roll:${suggestion}`);
    expect((await opened.press('Reveal')).publicText).toContain('Lailyn · Climb: 1d10');
    await game.refuses(() => game.gm.in(game.newChannel()).run(`/history rolls roll:${suggestion}`), /no such roll/);
  });
});
