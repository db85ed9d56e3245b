import { describe, expect, test } from 'vitest';
import { essenceTable, HOUR, ironTable, LAILYN, openGame, TEODRIC } from '../support/game.ts';
import { buttonsOf, resultOf, viaOptions } from '../support/people.ts';

describe('a first roll', () => {
  test('takes two commands and no table', async () => {
    const game = await openGame();
    expect((await game.p1.run(LAILYN)).text).toContain('Stealth 3 · 3d10+2.5');
    game.rolling(4, 7, 9);
    const { message, buttons } = await game.p1.run('/check skill:Stealth dr:16');
    expect([message.content, message.embeds]).toEqual([
      'Lailyn · Stealth: 3d10 [4, 7, 9] + 2.5 = **22.5** vs DR 16 · Success\n-# ✅ 6.5 over · DEX +2.5 · Adept',
      [],
    ]);
    expect([buttons, game.count('rolls')]).toEqual([[], 1]);
  });

  test('asks for the game only where the sheet does not say', async () => {
    const { p1 } = await openGame();
    expect((await p1.run(TEODRIC)).text).toContain('Essence and Energy');
    const asked = await p1.run('/character create name:Pell');
    expect((await asked.press('Iron & Aether')).text).toContain('6 Background points');
  });
});

test("damage follows the rules page's examples", async () => {
  const game = await ironTable();
  const line = async (command, ...faces) => {
    game.rolling(...faces);
    return resultOf((await game.p1.run(command)).message);
  };
  expect(await line('/attack weapon:flail', 1, 2, 3)).toBe('Lailyn · Flail: 3d6 [1, 2, 3] + 3 = **9**');
  expect(await line('/attack weapon:CLAY', 8)).toBe('Lailyn · Claymore: 1d8 [8] + 3 = **11**');
  expect(await line('/attack weapon:Halberd · 3d6+3 advantage:1', 4)).toBe(
    'Lailyn · Halberd: 1d6 [4] + 12 + 3 = **19**',
  );
  expect(await line('/attack weapon:Halberd advantage:2')).toBe('Lailyn · Halberd: 18 + 3 = **21**');
  expect(await line('/attack weapon:Halberd disadvantage:2 bonus:-7')).toBe('Lailyn · Halberd: 3 - 4 = **-1**');
});

test('Essence and Energy rolls a d10, and has neither advantage nor a catalog of weapons', async () => {
  const game = await essenceTable();
  game.rolling(6);
  expect((await game.p1.run('/check skill:Survival dr:9')).message.content).toBe(
    'Teodric · Survival: 1d10 [6] + 3 = **9** vs DR 9 · Success\n-# ✅ exactly the DR · ½ Mental +2 · Expertise +1',
  );
  await game.refuses(() => game.p1.run('/check skill:Survival advantage:1'), /no advantage.*`bonus`/);
  await game.refuses(
    () => game.p1.run('/check skill:Survival ability:Might'),
    /can't be rolled with another statistic/,
  );
  await game.refuses(() => game.p1.run('/attack weapon:Sword'), /No attack is called “Sword”.*`\/character set/);
});

describe('the standing difficulty', () => {
  test("judges checks, wins over a player's own, and shows its note and age", async () => {
    const game = await ironTable();
    expect((await game.gm.run('/difficulty set rating:Moderate note:wet rock')).publicText).toContain('DR 16');
    game.rolling(9);
    const fresh = await game.p1.run('/check skill:Climb dr:5');
    expect(fresh.text).toMatch(/= \*\*12\*\* vs DR 16 · Partial success.*wet rock$/s);
    game.time += 13 * HOUR;
    expect((await game.p1.run('/check skill:Climb')).text).toMatch(/was set <t:\d+:R>/);
    expect((await game.p1.run('/attack weapon:Flail')).text).not.toContain('DR');
    expect((await game.gm.run('/check skill:Climb as:Lailyn dr:0')).text).toContain('vs DR 0 · Success');
    await game.gm.run('/difficulty clear');
    expect((await game.p1.run('/check skill:Climb')).text).not.toContain('DR');
  });

  test('belongs to one thread, while the table and characters are shared', async () => {
    const game = await ironTable();
    const thread = game.newThread();
    await game.gm.run('/difficulty set rating:16');
    expect((await game.p1.in(thread).run('/check skill:Climb')).text).toMatch(/^Lailyn · Climb: [^v]*$/m);
    await game.gm.in(thread).run('/difficulty set rating:5');
    expect((await game.p1.in(thread).run('/difficulty show')).text).toContain('DR 5');
    expect((await game.p1.run('/difficulty show')).text).toContain('DR 16');
  });

  test('can cover one skill, one roll each, or the next roll, and Void reopens it', async () => {
    const { gm, p1, p2 } = await ironTable();
    const judged = async (who, skill = 'Climb') => (await who.run(`/check skill:${skill}`)).text.includes('vs DR');
    await gm.run('/difficulty set rating:9 skill:Climb lasts:one roll each');
    expect([await judged(p1, 'Swim'), await judged(p1), await judged(p1), await judged(p2)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
    await gm.run('/difficulty set rating:9 lasts:the next roll');
    expect(await judged(gm, 'Climb as:Ork')).toBe(true);
    const first = await p1.run('/check skill:Climb');
    expect(first.text).toContain('vs DR');
    expect(await judged(p2)).toBe(false);
    expect((await viaOptions(first, 'Void', gm)).publicText).toContain('**Void**');
    expect([await judged(p2), await judged(p1)]).toEqual([true, false]);
  });

  test('offers to open a table where there is none, and carries on', async () => {
    const game = await openGame();
    const offer = await game.refuses(() => game.gm.run('/difficulty set rating:Easy'), /no table/);
    expect((await offer.press('Iron & Aether')).publicText).toMatch(/DR 10.*table is now open/s);
    await game.refuses(() => offer.press('Iron & Aether'), /answered already/);
  });
});

test("a tool's ability is the GM's, else the player's, else it is asked for", async () => {
  const game = await ironTable();
  const asked = await game.refuses(() => game.p1.run('/check skill:Thieving Tools'), /Which ability/);
  await game.p1.run('/character create name:Pell');
  await game.restart();
  expect((await asked.press('DEX')).publicText).toMatch(/^Lailyn.*DEX \(player's choice\) \+2.5/s);
  await game.p1.run('/character use character:Lailyn');
  expect((await game.p1.run('/check skill:Thieving ability:int')).text).toContain("INT (player's choice) +2");
  await game.gm.run('/difficulty set rating:10 ability:STR');
  expect((await game.p1.run('/check skill:Thieving ability:int')).text).toContain("STR (GM's choice) +3");
  expect((await game.p1.run('/check skill:Reflex')).text).toContain('DEX +2.5');
});

test('a Mechanical weapon asks once which skill it uses', async () => {
  const { p1 } = await ironTable();
  expect((await (await p1.run('/attack weapon:Gunsword')).press('Medium')).publicText).toMatch(
    /3d6.*Gunsword uses Medium/s,
  );
  expect((await p1.run('/attack weapon:Gunsword')).publicText).toContain('3d6');
});

test('Roll again is for its roller, with the same character and the difficulty of the moment', async () => {
  const game = await ironTable();
  const first = await game.p1.run('/check skill:Stealth bonus:1');
  const options = await game.p1.runOn(first.posted, 'Roll options');
  const [again] = buttonsOf(options.message);
  await game.refuses(() => game.p2.pressId(first.posted, again.custom_id), /Only whoever made that roll/);
  await game.p1.run('/character create name:Pell');
  await game.gm.run('/difficulty set rating:10');
  game.rolling(1, 2, 3);
  expect(resultOf((await options.press('Roll again')).posted)).toBe(
    'Lailyn · Stealth: 3d10 [1, 2, 3] + 3.5 = **9.5** vs DR 10 · Partial success',
  );
});

test('Roll again repeats what was rolled, and not what was typed', async () => {
  const game = await ironTable();
  const { gm, p1 } = game;
  await gm.run('/homebrew skill name:Steal ability:DEX');
  await p1.run('/saved add name:fire dice:1d4');
  await p1.run('/saved add name:fireball dice:8d6');
  const [steal, fire] = [await p1.run('/check skill:Steal'), await p1.run('/roll dice:fire')];
  await gm.run('/homebrew remove name:Steal');
  await p1.run('/saved remove name:fire');
  await game.refuses(() => viaOptions(steal, 'Roll again', p1), /Steal is no longer in the catalog/);
  expect((await fire.press('Roll again')).publicText).toMatch(/1d4.*Note: fire$/s);
});

describe('seats', () => {
  test('an unseated character rolls, and is offered Join', async () => {
    const game = await openGame();
    await game.p1.run(LAILYN);
    await game.p1.run(TEODRIC);
    await game.gm.run('/table open system:Iron & Aether');
    const roll = await game.p1.run('/check skill:Climb');
    await game.refuses(() => roll.press('Join', game.gm), /Only the player/);
    expect((await roll.press('Join')).publicText).toContain('joins the table');
    expect((await game.p1.run('/check skill:Climb')).buttons).not.toContain('Join');
    await game.refuses(() => game.p1.run('/character use character:Teodric'), /this table plays Iron/);
  });

  test('one seated elsewhere is never picked up by accident, nor changed from afar', async () => {
    const game = await ironTable();
    const other = game.newChannel();
    const away = game.p1.in(other);
    await game.refuses(() => away.run('/check skill:Climb'), /Lailyn sits at another table/);
    await game.refuses(() => away.run('/character set sheet:STR 6 character:Lailyn'), /another table/);
    await game.gm.in(other).run('/table open system:Iron & Aether');
    await game.refuses(() => away.run('/check skill:Climb'), /\/character use/);
    await away.run('/character use character:lail');
    expect((await away.run('/check skill:Climb')).publicText).toContain('Lailyn');
    await game.refuses(() => game.p1.run('/check skill:Climb'), /another table/);
  });

  test('use, list, rename, leave and delete', async () => {
    const game = await ironTable();
    const { p1 } = game;
    await p1.run('/character create name:Pell');
    await game.refuses(() => p1.run('/character rename name:LAILYN'), /already a character/);
    await p1.run('/character use character:Lailyn');
    expect((await p1.run('/character list')).privateText).toMatch(/Lailyn · at this table · active here\n.*Pell/);
    expect((await p1.run('/character leave')).publicText).toContain('Lailyn leaves');
    const asked = await game.refuses(() => p1.run('/character delete'), /Delete Pell/);
    await p1.run('/character use character:Lailyn');
    expect((await asked.press('Delete')).publicText).toContain('Pell deleted');
    expect((await p1.run('/character list')).text).not.toContain('Pell');
  });

  test('two characters of one name are told apart', async () => {
    const game = await ironTable();
    await game.p3.run('/character create name:Lailyn sheet:STR 6');
    await game.refuses(() => game.gm.run('/check skill:Climb as:Lailyn'), /Several/);
    const { choices } = await game.gm.visitor.suggest('/check skill:Climb as:lai').answered;
    expect((await game.gm.run(`/check skill:Climb as:${choices[1].value}`)).text).toContain('STR +6');
    expect((await game.p1.run('/check skill:Climb as:Lailyn')).text).toContain('STR +3');
  });
});

test("autocomplete shows the character's own numbers, best first, and writes nothing", async () => {
  const game = await ironTable();
  const receipts = game.count('receipts');
  expect((await game.p1.suggestions('/check skill:')).slice(0, 2)).toEqual([
    'Stealth · 3d10+2.5',
    'Thieving Tools · 2d10+ability',
  ]);
  expect(await game.p1.suggestions('/attack weapon:hal')).toEqual(['Halberd · 3d6+3']);
  expect(await game.gm.suggestions('/check as:Sandor skill:clmb')).toContain('Climb · 2d10+3');
  expect(await game.stranger.suggestions('/check skill:steal')).toEqual(['Stealth']);
  expect(await game.p1.suggestions('/check dr:mod')).toEqual(['Moderate 16']);
  expect(await game.gm.suggestions('/request skill:Stealth rating:mod')).toEqual(['Moderate 16 · 0-72%']);
  expect(await game.gm.suggestions('/difficulty set rating:7')).toEqual(['DR 7 · 60-100%']);
  expect(game.count('receipts')).toBe(receipts);
});

test('bad input gets a private answer that says what to do, and changes nothing', async () => {
  const game = await ironTable();
  for (const [who, line, pattern] of [
    [game.p1, '/check skill:Stelth', /Did you mean Stealth/],
    [game.p1, '/check skill:Climb dr:hard-ish', /Give a number/],
    [game.p1, '/check skill:Climb advantage:-1', /from 0 to 10/],
    [game.p1, '/check skill:Reflex ability:STR', /own score/],
    [game.p1, '/attack weapon:Elemancy', /Elemancer level/],
    [game.p1, '/check skill:Climb as:Sandor', /not yours/],
    [game.p1, '/difficulty set rating:5', /Only a GM/],
    [game.p1, '/table open system:Iron & Aether', /already has a table/],
    [game.p3, '/check skill:Climb', /\/character create/],
    [game.gm, '/check skill:Climb', /`as`/],
    [game.p3, '/character create name:party', /another name/],
    [game.p3, '/help topic:xyzzy', /The topics are/],
  ]) {
    await game.refuses(() => who.run(line), pattern);
  }
});

test('a mistake in a new sheet offers Fix, with the text kept', async () => {
  const game = await ironTable();
  const refused = await game.refuses(
    () => game.p3.run('/character create name:Pell sheet:STR 9, Stelth 2'),
    /Stelth.*STR goes from 0 to 6/s,
  );
  const form = await refused.press('Fix');
  expect(form.formValues).toEqual({ name: 'Pell', sheet: 'STR 9, Stelth 2' });
  const again = await game.refuses(() => form.submit({ sheet: 'STR 4, Stelth 2' }), /Stealth/);
  expect((await (await again.press('Fix')).submit({ sheet: 'STR 4, Stealth 2' })).publicText).toContain(
    'Stealth 2 · 2d10+2',
  );
});

test('a handler that throws gets an apology and a log line, and the bot carries on', async () => {
  const game = await ironTable();
  game.sqlite.exec("update characters set revision = revision + 1, sheet = '{\"secret' where name = 'Sandor'");
  await game.refuses(() => game.p2.run('/check skill:Climb'), /Sorry/);
  const errors = game.takeErrors();
  expect(errors).toMatchObject([{ msg: 'A handler failed', route: 'check' }]);
  expect(JSON.stringify(errors)).not.toContain('secret');
  expect((await game.p1.run('/check skill:Climb')).publicText).toContain('Lailyn');
});

test('every help topic can be shown whole', async () => {
  const { p1 } = await openGame();
  const topics = await p1.suggestions('/help topic:');
  expect(topics).toEqual(expect.arrayContaining(['start', 'Iron & Aether', 'Essence and Energy', 'privacy']));
  for (const topic of topics) {
    expect((await p1.run(`/help topic:${topic}`)).privateText).not.toMatch(/…and \d+ more|No help topic/);
  }
  expect((await p1.run('/help')).text).toContain('unofficial');
});

test('an answer does not go to another skill that the typed name has come to mean', async () => {
  const game = await ironTable();
  await game.gm.run('/homebrew skill name:Steal section:Tool');
  const asked = await game.p1.run('/check skill:Steal');
  await game.gm.run('/homebrew remove name:Steal');
  await game.refuses(() => asked.press('DEX'), /has changed since/);
});
