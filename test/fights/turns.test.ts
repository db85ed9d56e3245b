import { describe, expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { ironTable, openGame } from '../support/game.ts';
import { buttonsOf, everythingOf, menusOf, textOf } from '../support/people.ts';

async function orkFight(line = '/fight start character:Ork count:2') {
  const game = await ironTable();
  await game.p1.run('/character set sheet:Wields Flail, Wields Longbow, Item Arrows 2');
  await game.gm.run('/character set character:Ork sheet:Wields Greataxe, Attack Spit 1d4 caustic ranged');
  return { game, ...game, fight: await fightAt(game, line) };
}

const idOf = (message, label) => buttonsOf(message).find((each) => each.label === label).custom_id;
const pinged = (game) =>
  game.requests
    .filter(({ body }) => /Round \d+\*\*/.test(body?.content ?? body?.data?.content ?? ''))
    .flatMap(({ body }) => (body.data ?? body).allowed_mentions.users ?? []);

describe('the card', () => {
  test('each turn pings whoever acts, retires the card before it, and NPCs in a row share one', async () => {
    const { game, fight, gm, p1, p2 } = await orkFight();
    const first = fight.card;
    await fight.press(p1, 'Next');
    expect([first.content, first.components]).toEqual(["-# Round 1 · Lailyn's turn", []]);
    await fight.press(p2, 'Next');
    const shared = fight.card;
    await fight.press(gm, 'Next');
    expect([fight.card, fight.turn]).toEqual([shared, '1 Ork 2']);
    await fight.press(gm, 'Next');
    expect([fight.turn, fight.posted.length]).toEqual(['2 Lailyn', 4]);
    expect(pinged(game)).toEqual([p1.id, p2.id, gm.id, p1.id]);
  });

  test('two presses of Next at once advance one turn, and leave one card', async () => {
    const { game, fight, gm, p1 } = await orkFight();
    const [card, id] = [fight.card, idOf(fight.card, 'Next')];
    await Promise.all([p1.pressId(card, id), gm.pressId(card, id), p1.pressId(card, id)]);
    await game.bot.idle();
    expect(fight.turn).toBe('1 Sandor');
    expect(fight.posted.map((each) => each.components.length > 0)).toEqual([false, true]);
  });

  test('a press out of turn, on an old card or on a target that has gone changes nothing', async () => {
    const { game, fight, gm, p1, p2 } = await orkFight();
    for (const label of ['Check', 'Heal', 'Condition', 'Next'])
      await game.refuses(() => p2.press(fight.card, label), /turn of Lailyn/);
    expect(game.refusalOf(await p2.choose(fight.card, 'Flail'))).toBe('not-yours');
    for (const label of ['Damage', 'End fight']) await game.refuses(() => p1.press(fight.card, label), /Only a GM/);

    const panel = await fight.panel(p1, 'Flail');
    await gm.run('/fight remove character:Ork 2');
    await game.refuses(() => p1.choose(panel, 'Ork 2'), /no longer in the fight/);
    const [{ custom_id, options }] = menusOf(panel).slice(-1);
    await p1.choose(panel, 'Ork 1');
    const stale = structuredClone({
      ...panel,
      components: [{ type: 1, components: [{ type: 3, custom_id, options }] }],
    });
    await game.refuses(() => p1.chooseIds(stale, custom_id, [options[0].value]), /has been made/);

    const [old, heal] = [fight.card, idOf(fight.card, 'Heal')];
    await fight.press(p1, 'Next');
    await game.refuses(() => p1.pressId(old, heal), /already ended/);
    await game.refuses(() => p1.choose(panel, 'Ork 1'), /already ended/);
    expect(panel.components).toEqual([]);
  });

  test('Back reverses Next and what expired with it, and is the player’s only until someone acts', async () => {
    const { game, fight, gm, p1, p2 } = await orkFight();
    await gm.run('/effect add name:stunned rounds:1 character:Lailyn');
    await fight.attack(p1, 'Flail', 'Ork 1');
    const wounded = fight.health('Ork 1');
    await fight.press(p1, 'Next');
    expect(fight.card.content).toContain('Lailyn is no longer Stunned.');
    await game.refuses(() => p2.press(fight.card, 'Back'), /whoever pressed Next/);
    await fight.press(p1, 'Back');
    expect([fight.turn, fight.health('Ork 1')]).toEqual(['1 Lailyn', wounded]);
    expect(fight.card.content).toContain('Stunned (1)');

    await fight.press(p1, 'Next');
    game.time += 1000;
    await p2.run('/check skill:Climb');
    await game.refuses(() => p1.press(fight.card, 'Back'), /Someone has acted/);
    await game.refuses(() => p1.run('/undo'), /Someone has acted/);
    await fight.press(p2, 'Next');
    await fight.press(gm, 'Back');
    await fight.press(gm, 'Back');
    expect(fight.turn).toBe('1 Lailyn');
  });

  test('sixty with long names and conditions fit, and all can be aimed at', async () => {
    const game = await openGame();
    const long = (start) => start.padEnd(64, '_*');
    await game.gm.run('/table open system:Iron & Aether');
    await game.p1.run(`/character create name:${long('Hero')} sheet:AGI 5, Wields Flail, Health 30`);
    const effects = Array.from({ length: 24 }, (_, index) => `Effect "${long(`Hex ${index}`)}" for 100 rounds`).join(
      ', ',
    );
    await game.gm.run(`/character create name:${long('Foe')} npc:True sheet:Health 20, ${effects}`);
    const fight = await fightAt(game, '/fight start');
    await game.gm.run(`/fight add character:${long('Foe')} count:59`);
    for (let number = 0; number < 6; number++)
      await game.gm.run(`/effect add name:${long(`Hex ${number}`)} rounds:100 character:enemies`);
    expect(textOf(fight.card).match(/▫️|▶️/g)).toHaveLength(60);

    const panel = await fight.panel(game.p1, 'Flail');
    expect(menusOf(panel).flatMap(({ options }) => options)).toHaveLength(60);
    const { posted } = await fight.choose(game.p1, panel, 'All enemies');
    expect(textOf(posted).match(/→/g)).toHaveLength(59);
    await (await game.gm.press(posted, 'Adjust…')).submit({
      'whom 2': [(await game.gm.press(posted, 'Adjust…')).formOptions['whom 2'][0]],
      scale: 'Half',
    });
    expect((await fight.form(game.p1, 'Condition', { names: 'enemies', condition: 'Prone' })).publicText).toMatch(
      /Foe/,
    );
    await game.gm.press(posted, 'Undo');
    await fight.press(game.p1, 'Next');
    await fight.panel(game.gm);
    expect((await game.gm.run('/fight end')).publicText).toContain('Nobody fell');
  });
});

describe('hits', () => {
  test('undoing one restores Health, ammunition and what it did to a dying character together', async () => {
    const { game, fight, gm, p1 } = await orkFight();
    await gm.run('/character set character:Sandor sheet:Health 1/40');
    const before = ['Lailyn', 'Sandor'].map(game.sheetOf);
    game.rolling(8);
    const shot = await fight.attack(p1, 'Longbow', 'Sandor');
    expect(shot.publicText).toContain(
      'Sandor takes **3.5** (10.5 - RaDEF 7), leaving Health 0/40. They are **Enduring**.',
    );
    expect(game.sheetOf('Lailyn').items).toEqual([{ name: 'Arrows', count: 1 }]);
    await game.refuses(() => p1.run('/undo'), /Only a GM/);
    await game.refuses(() => p1.press(shot.posted, 'Undo'), /Only a GM/);
    await gm.press(shot.posted, 'Undo');
    expect(['Lailyn', 'Sandor'].map(game.sheetOf)).toEqual(before);

    game.rolling(8);
    const again = await fight.attack(gm, 'Longbow', 'Sandor');
    await gm.run('/undo');
    expect(['Lailyn', 'Sandor'].map(game.sheetOf)).toEqual(before);
    await (await gm.runOn(again.posted, 'Roll options')).press('Void');
    expect(['Lailyn', 'Sandor'].map(game.sheetOf)).toEqual(before);
  });

  test('the last arrow is the last', async () => {
    const { game, fight, p1 } = await orkFight();
    await fight.attack(p1, 'Longbow', 'Ork 1');
    await p1.run('/attack weapon:Longbow');
    await game.refuses(() => p1.run('/attack weapon:Longbow'), /no Arrows left/);
    await p1.run('/item add name:Arrows count:5');
    expect((await p1.run('/attack weapon:Longbow')).publicText).toContain('Longbow');
  });

  test('several targets share one roll, and a GM halves, doubles or sets what each took', async () => {
    const { game, fight, gm, p1 } = await orkFight();
    game.rolling(2, 3, 3);
    const { posted, publicText } = await fight.attack(p1, 'Flail', 'Ork 1', 'Ork 2');
    expect(publicText).toContain('Lailyn · Flail: 3d6 [2, 3, 3] + 3 = **11**\n→ Ork 1 is hurt.\n→ Ork 2 is hurt.');
    const adjust = async (values) => (await gm.press(posted, 'Adjust…')).submit(values);
    await adjust({ whom: 'Ork 1', scale: 'Half' });
    await adjust({ whom: 'Ork 2', scale: 'Double' });
    expect(['Ork 1', 'Ork 2'].map(fight.health)).toEqual([16, 4]);
    await adjust({ whom: ['Ork 1', 'Ork 2'], damage: '1' });
    expect(['Ork 1', 'Ork 2'].map(fight.health)).toEqual([19, 19]);
    expect((await gm.run('/history luck')).privateText).toContain('3 × d6');
  });

  test("under apply: gm a player's hit waits, as a typed one always does", async () => {
    const { game, fight, gm, p1 } = await orkFight();
    await gm.run('/table rule name:apply value:GM');
    game.rolling(2, 2, 2, 1, 1, 1);
    const waiting = [
      await fight.attack(p1, 'Flail', 'Ork 1'),
      await p1.run('/attack weapon:Flail target:Ork 1 and Ork 2'),
    ];
    expect(fight.health('Ork 1')).toBe(20);
    for (const { posted } of waiting) await gm.press(posted, 'Apply');
    expect(['Ork 1', 'Ork 2'].map(fight.health)).toEqual([11, 17]);
    await game.refuses(() => p1.press(fight.card, 'Condition'), /for the GM/);
  });

  test("a GM's typed attack or check is the NPC's whose turn it is", async () => {
    const { fight, gm } = await orkFight();
    await fight.until('1 Ork 2');
    expect((await gm.suggestions('/attack weapon:')).slice(0, 2)).toEqual(['Greataxe · 2d8+4', 'Spit · 1d4']);
    expect((await gm.run('/attack weapon:Spit target:Lailyn')).publicText).toContain('Ork 2 · Spit → Lailyn');
    expect((await gm.run('/check skill:Perception')).publicText).toContain('Ork 2 · Perception');
    expect((await fight.form(gm, 'Check', { other: 'Stealth' })).publicText).toContain('Ork 2 · Stealth');
  });
});

describe('who is in it', () => {
  test('the surprised are passed over, and attacked with advantage, in the first round', async () => {
    const { game, fight, gm, p1 } = await orkFight('/fight start character:Ork count:2 who:Lailyn surprised:Ork');
    expect(fight.card.content).toMatch(/Ork 1 · unhurt · surprised\n.*Ork 2 · unhurt · surprised$/);
    game.rolling(1);
    expect((await fight.attack(p1, 'Flail', 'Ork 1')).publicText).toMatch(/= \*\*16\*\*.*Target Surprised/s);
    await fight.press(p1, 'Next');
    expect(fight.turn).toBe('2 Lailyn');
    await gm.run('/fight end');
    await game.refuses(() => gm.run('/fight start surprised:party'), /nobody is/);
  });

  test('a latecomer acts once the round ends, an ally is no enemy, and a GM reorders', async () => {
    const { fight, gm, p1 } = await orkFight('/fight start character:Ork');
    await fight.press(p1, 'Next');
    await gm.run('/character create name:Mule npc:True sheet:AGI 0.5, DEX 0.5, Health 5/10');
    await gm.run('/fight add character:Mule ally:True');
    await gm.run('/damage amount:3 target:enemies');
    await p1.run('/heal amount:2 target:Mule');
    expect(['Ork', 'Mule'].map(fight.health)).toEqual([17, 7]);
    await fight.until('1 Ork');
    await fight.press(gm, 'Next');
    expect(fight.turn).toBe('2 Lailyn');
    await gm.run('/fight move character:Mule after:Lailyn');
    await fight.press(p1, 'Next');
    expect(fight.turn).toBe('2 Mule');
  });

  test('a hidden NPC is nowhere to be seen until it acts', async () => {
    const { game, fight, gm, p1, p2 } = await orkFight('/fight start character:Ork');
    await gm.run('/character create name:Zarquon npc:True sheet:AGI 0.5, DEX 0.5, Attack Sting 1d4, Health 9');
    const added = await gm.run('/fight add character:Zarquon hidden:True');
    expect(added.messages.filter(({ onlyFor }) => !onlyFor)).toEqual([]);
    const seen = [
      everythingOf(await fight.panel(p1, 'Flail')),
      JSON.stringify((await p1.press(fight.card, 'Condition')).form),
    ];
    await fight.until('1 The GM');
    for (const line of ['/history changes', '/history rolls', '/fight show', '/table show'])
      seen.push((await p2.run(line)).text);
    seen.push(
      (await p2.press(fight.card, 'Next')).text,
      ...(await p2.suggestions('/attack weapon:Flail target:')),
      ...(await p2.suggestions('/fight remove character:')),
    );
    expect([...seen, ...fight.posted.map(everythingOf)].join()).not.toContain('Zarquon');

    await fight.attack(gm, undefined, 'Lailyn');
    expect(fight.turn).toBe('1 Zarquon');
    expect(game.count('characters')).toBe(4);
  });

  test("an NPC's numbers, attacks, resistances and wounds stay the GM's", async () => {
    const { game, fight, gm, p1 } = await orkFight('/fight start character:Ork');
    await gm.run(
      '/character set character:Ork sheet:Health 137/613, DEF 6, Resists physical, Effect Frenzy +1, Attack Gore 3d4+1',
    );
    await p1.run('/character set sheet:Attack Dart 9d1 poison, Attack Club 21 physical');
    const panel = await fight.panel(p1, 'Dart');
    await fight.choose(p1, panel, 'Ork');
    await fight.attack(p1, 'Club', 'Ork');
    await fight.until('1 Ork');
    await fight.form(gm, 'Check', { skill: 'Climb' });
    const refusal = await game.refuses(() => p1.run('/odds weapon:Flail target:Ork'), /the GM's/);
    const seen = [everythingOf(panel), refusal.text, ...fight.posted.map(everythingOf)].join().replace(/\d{15,}/g, '');
    expect(seen).toContain('Ork is badly hurt');
    expect(seen).not.toMatch(/613|137|DEF|Fortitude|halved|resist|Injured|Frenzy|Gore|Greataxe|Spit/i);
    expect((await fight.panel(gm)).content).toMatch(/613 · Injured · Frenzy/);
  });

  test('its end says who fell and what it cost, and ends what had rounds', async () => {
    const { game, gm } = await orkFight();
    await gm.run('/effect add name:Shielded bonus:2 on:DEF rounds:5 character:party');
    await gm.run('/effect add name:Cursed character:Lailyn');
    await gm.run('/damage amount:20 target:Ork 1, Lailyn');
    expect((await gm.run('/fight end')).publicText).toContain('Fallen: Ork 1\nLailyn lost 20 Health, and is at 10/30.');
    expect(game.sheetOf('Lailyn').effects.map(({ name }) => name)).toEqual(['Cursed']);
    await gm.run('/undo');
    expect(game.sheetOf('Sandor').effects).toMatchObject([{ name: 'Shielded', rounds: 5 }]);
  });
});
