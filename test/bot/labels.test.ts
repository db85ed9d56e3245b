import { expect, test } from 'vitest';
import { ironTable } from '../support/game.ts';

// A pasted command sends a suggestion's label in place of its value.

test('the label of a character with a namesake opens that character', async () => {
  const { p2, p3 } = await ironTable();
  await p3.run('/character create name:Sandor sheet:Warrior 1, Health 77');
  await p3.run(`/character create name:${'😀'.repeat(60)} sheet:Health 88`);
  const labels = await p2.suggestions('/sheet character:');
  const healths = [];
  for (const character of labels)
    healths.push(/Health\W+(\d+)/.exec((await p2.run('/sheet', { character })).text)?.[1]);
  expect(labels[2]).toBe('Sandor · at this table, Warrior 1, #4');
  expect(healths).toEqual(['40', '30', '77', '88']);
});

test('a label whose character has gone does not fall to a namesake', async () => {
  const game = await ironTable();
  await game.refuses(
    () => game.p2.run('/sheet', { character: 'Sandor · at this table, Level 1, #4' }),
    /No character here/,
  );
});

test('the label of a closed table links that table, and a bare name that fits two asks', async () => {
  const game = await ironTable();
  const anywhere = () => game.gm.in(game.newChannel());
  await anywhere().run('/table open system:Iron & Aether name:rpg');
  const second = anywhere();
  await second.run('/table open system:Essence and Energy name:rpg');
  await (await second.run('/table close')).press('Close the table');
  expect(await anywhere().suggestions('/table link table:rp')).toEqual(['rpg · closed, #3', 'rpg · #2']);
  expect((await anywhere().run('/table link table:rpg')).buttons).toEqual(['rpg · closed, #3', 'rpg · #2']);
  expect((await anywhere().run('/table link table:rpg · #2')).publicText).toContain('now part of rpg');
  expect((await anywhere().run('/table link table:rpg · closed')).publicText).toContain('open again');
});

test.each([
  ['p1', '/track change:12 name:'],
  ['p1', '/check skill:'],
  ['p1', '/check skill:Climb dr:'],
  ['p1', '/attack weapon:'],
  ['p1', '/attack weapon:Flail target:'],
  ['p1', '/advance skill skill:'],
  ['p2', '/advance expertise skill:'],
  ['p1', '/advance level class:'],
  ['p1', '/effect add name:Luck bonus:1 on:'],
  ['p1', '/effect remove name:'],
  ['p1', '/roll dice:'],
  ['p1', '/saved remove name:'],
  ['p1', '/history rolls roll:'],
  ['p1', '/help topic:'],
  ['gm', '/difficulty set rating:'],
  ['gm', '/award amount:1 character:'],
  ['gm', '/table rule value:default name:'],
  ['gm', '/homebrew remove name:'],
])('for %s, the first labels of %s do what their values do', async (who, line) => {
  const games = [await ironTable(), await ironTable()];
  for (const { gm, p1 } of games) {
    await gm.run('/homebrew skill name:Hacking ability:INT');
    await gm.run('/award amount:20');
    for (const setUp of ['/effect add name:Rage bonus:1', '/saved add name:Zap dice:8d6', '/check skill:Swim'])
      await p1.run(setUp);
  }
  const option = /(\w+):$/.exec(line)[1];
  const { choices } = await games[0][who].visitor.suggest(line).answered;
  expect(choices.length).toBeGreaterThan(0);
  for (const { name, value } of choices.slice(0, 3)) {
    const said = async (game, given) => (await game[who].run(line, { [option]: given })).text.replace(/<@\d+>/g, '');
    expect(await said(games[0], name)).toBe(await said(games[1], value));
  }
});

test('suggestions overlook accents, apostrophes and width', async () => {
  const { p1 } = await ironTable();
  for (const name of ['Éowyn', "D'Arc"]) await p1.run(`/character create name:${name}`);
  for (const [typed, name] of [
    ['eowyn', 'Éowyn'],
    ['D’Arc', "D'Arc"],
    ['darc', "D'Arc"],
    ['ｅｏ', 'Éowyn'],
  ]) {
    expect(await p1.suggestions(`/sheet character:${typed}`)).toEqual([`${name} · yours`]);
    expect((await p1.run(`/sheet character:${typed}`)).text).toContain(name);
  }
});

test('full-width numbers are read in every option', async () => {
  const { gm, p1 } = await ironTable();
  for (const [person, line, reply] of [
    [p1, '/track name:Health change:-５', '25 of 30'],
    [p1, '/track name:Health change:１２／２０', '12 of 20'],
    [p1, '/check skill:Climb dr:１２', 'DR 12'],
    [p1, '/character set sheet:STR ４，DEX：２．５，Counter Arrows ３', 'raises STR to 4, and now has 3 Arrows'],
    [gm, '/difficulty set rating:ＤＲ　１５', '15'],
    [gm, '/table rule name:outcomes value:＋５ Great, ０ Good', '+5 Great, 0 Good'],
    [gm, '/homebrew weapon name:Maul category:Large die:ｄ１０', 'd10'],
  ]) {
    expect((await person.run(line)).publicText).toContain(reply);
  }
});
