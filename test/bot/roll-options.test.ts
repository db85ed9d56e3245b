import { describe, expect, test } from 'vitest';
import { COLOURS } from '../../src/views/message.ts';
import { ironTable, openGame } from '../support/game.ts';
import { buttonsOf, menusOf } from '../support/people.ts';

const optionsOf = (person, { posted }) => person.runOn(posted, 'Roll options');

describe('the look of a roll', () => {
  test('dice are listed apart only when the line has no room for them', async () => {
    const { p1 } = await ironTable();
    expect((await p1.run('/roll dice:20d6')).message.embeds).toEqual([]);
    expect((await p1.run('/roll dice:21d6')).message.embeds[0].description).toMatch(/^d6: \d(, \d){20}$/);
  });

  test("a portrait sits beside the reasons, and goes with its owner's data", async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    const address = 'https://example.com/zqface.png';
    expect((await p1.run(`/character set sheet:Portrait ${address}`)).message.content).toBe(
      'Lailyn changes their portrait',
    );
    game.rolling(9);
    expect((await p1.run('/check skill:Climb dr:10')).message.embeds).toEqual([
      { footer: { text: '2 over · STR +3 · Amateur', icon_url: address }, color: COLOURS.success },
    ]);
    await gm.run('/check skill:Climb as:Lailyn');
    await (await p1.run('/privacy delete')).press('Delete my data');
    await game.scrubbed();
    expect([game.count('rolls'), /zqface|Amateur/.test(game.bytes())]).toEqual([2, false]);
  });

  test("an NPC's portrait is as secret as its roll", async () => {
    const { gm, p1 } = await ironTable();
    await gm.run('/character set character:Ork sheet:Portrait https://example.com/zqface.png');
    const roll = await gm.run('/check skill:Climb as:Ork visibility:gm');
    expect(JSON.stringify([roll.posted, (await optionsOf(p1, roll)).message])).not.toContain('zqface');
    await roll.press('Reveal');
    expect(roll.posted.embeds[0].footer).toEqual({ text: 'Ork', icon_url: 'https://example.com/zqface.png' });
  });
});

describe('Roll options', () => {
  test('shows each person what they may do, in private', async () => {
    const game = await ironTable();
    const { gm, p1, p2 } = game;
    const attack = await p1.run('/attack weapon:Flail target:Sandor');
    expect(attack.buttons).toEqual(['Roll again', 'Apply', 'Adjust…']);
    expect((await optionsOf(p1, attack)).buttons).toEqual(['Roll again']);
    expect((await optionsOf(gm, attack)).buttons).toEqual(['Void', 'Apply', 'Adjust…']);
    expect((await game.refuses(() => optionsOf(p2, attack), /Flail.*nothing for you to do/s)).buttons).toEqual([]);
  });

  test('a second tap on Void does not land on Reveal', async () => {
    const { gm, p1 } = await ironTable();
    const blind = await p1.run('/check skill:Climb visibility:blind');
    expect((await optionsOf(p1, blind)).text).toMatch(/^Lailyn · Climb: rolled blind/);
    const options = await optionsOf(gm, blind);
    await options.press('Void');
    expect(blind.posted.content).toContain('**Void**');
    expect(buttonsOf(options.message)).toMatchObject([{ label: 'Voided', disabled: true }, { label: 'Reveal' }]);
  });

  test('offers pushes to whoever may take them', async () => {
    const game = await openGame();
    await game.gm.run('/table open system:Fate');
    await game.p1.run('/character create name:Zird sheet:Lore 4');
    const roll = await game.p1.run('/check skill:Lore');
    const offered = [];
    for (const person of [game.p1, game.gm, game.p2])
      offered.push((await optionsOf(person, roll)).buttons.includes('Invoke +2'));
    expect(offered).toEqual([true, true, false]);
    await (await optionsOf(game.p1, roll)).press('Invoke +2');
    expect(roll.posted.content).toContain('after Invoke +2');
  });

  test('says so on a message that is no roll', async () => {
    const game = await ironTable();
    const award = await game.gm.run('/award amount:1');
    await game.refuses(() => optionsOf(game.gm, award), /not a public roll or a tally/);
  });

  test('on a tally it leads to the results, where each of many rolls can be voided', async () => {
    const game = await ironTable();
    const { gm, p1 } = game;
    const players = Array.from({ length: 14 }, (_, index) => game.person(`guest${index}`));
    for (let number = 1; number <= 28; number++) {
      game.time += 20_000;
      await gm.run(`/character create name:Hero ${number} owner:${players[number % players.length].id}`);
    }
    const tally = await gm.run('/check skill:Climb as:party');
    await game.refuses(() => optionsOf(p1, tally), /Only a GM/);
    const results = await optionsOf(gm, tally);
    expect(results.menus.map(({ options }) => options.length)).toEqual([25, 5]);
    await results.choose('Hero 28');
    expect(game.count('rolls', "voided and name = 'Hero 28'")).toBe(1);
    expect(menusOf(results.message).map(({ options }) => options.length)).toEqual([25, 4]);
  });
});
