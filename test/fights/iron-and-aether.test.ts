import { describe, expect, test } from 'vitest';
import { fightAt } from '../support/fight.ts';
import { ironTable } from '../support/game.ts';
import { buttonsOf } from '../support/people.ts';

// Sandor has Armor 3 and Dodge 1, so DEF 4 and RaDEF 7. His Fortitude is 2.5 (2d10 + 1d6 + 3), and his Willpower 2 (2d10 + 2).

async function table(sheet) {
  const game = await ironTable();
  if (sheet) await game.gm.run(`/character set character:Sandor sheet:${sheet}`);
  const counters = (name = 'Sandor') =>
    Object.fromEntries(game.sheetOf(name).counters.map((each) => [each.name, each.value]));
  const hurt = async (options, ...faces) => {
    game.rolling(...faces);
    return (await game.gm.run(`/damage target:Sandor ${options}`)).publicText;
  };
  return { game, ...game, counters, hurt };
}

describe('damage', () => {
  test.each([
    ...['physical', 'burn', 'caustic', 'electric', 'freeze', 'rot', 'sonic'].map((type) => [
      `amount:13 type:${type}`,
      [],
      9,
    ]),
    ['amount:13 type:fire ranged:True', [], 6],
    ['amount:13 type:poison', [1, 2, 3], 4],
    ['amount:13 type:psychic', [4, 5], 2],
    ['amount:13 type:fatigue', [], 13],
    ['amount:13 type:true', [], 13],
    ['amount:13', [], 13],
    ['amount:2d6 cold', [6, 5], 7],
    ['amount:3 type:physical', [], 0],
  ])('%s', async (options, faces, taken) => {
    const { hurt, counters } = await table();
    expect(await hurt(options, ...faces)).toContain(`takes **${taken}**`);
    expect(counters().Health).toBe(40 - taken);
  });

  test.each([
    ['Resists burn', 4.5],
    ['Vulnerable burn', 18],
    ['Resists burn, Vulnerable burn', 9],
    ['Immune burn, Vulnerable burn', 0],
    ['Resists freeze', 9],
    ['Resists burn (in sunlight)', 9],
    ['Effect Warded +3 on M-DEF', 6],
    ['Effect Warded +3 on R-DEF', 9],
  ])('after defence, with %s', async (sheet, taken) => {
    expect(await (await table(sheet)).hurt('amount:13 type:burn')).toContain(`takes **${taken}**`);
  });

  test('each roll of a two-part attack is settled by its own type', async () => {
    const { game, gm } = await table();
    await gm.run('/character set character:Ork sheet:Attack Bite 2d4+1 physical and 3d6 poison');
    game.rolling(4, 4, 6, 6, 1);
    const bite = await gm.run('/attack weapon:Bite as:Ork target:Sandor');
    game.rolling(1, 1, 1);
    expect((await bite.press('Apply')).publicText).toContain(
      'takes **12** (9 physical - DEF 4; 13 poison - Fortitude 6)',
    );
  });

  test("advantage fixes half of an attack's own dice", async () => {
    const { game, p2 } = await table('Attack Maul 3d6+@STR-1');
    game.rolling(2);
    expect((await p2.run('/attack weapon:maul advantage:1')).publicText).toContain('= **16**');
  });

  test('temporary Health is spent first, never healed, and replaced only by more', async () => {
    const { p1, hurt, counters } = await table();
    for (const amount of [5, 8, 6]) await p1.run(`/heal amount:${amount} target:Sandor temporary:True`);
    expect(await hurt('amount:3')).toContain('leaving Health 40/40 and 5 temporary');
    await p1.run('/heal amount:9 target:Sandor');
    expect(counters()).toEqual({ Health: 40, 'Temporary Health': 5 });
    await hurt('amount:7');
    expect(counters()).toEqual({ Health: 38 });
  });

  test('a player heals an ally at once, but not a foe, and their damage to others waits', async () => {
    const { game, gm, p1, stranger, hurt, counters } = await table();
    await gm.run('/fight start character:Ork');
    await hurt('amount:10');
    game.rolling(3, 4);
    expect((await p1.run('/heal amount:2d6+@STR target:sandor')).publicText).toContain(
      'Sandor heals **10**, to Health 40/40',
    );
    await game.refuses(() => p1.run('/heal amount:5 target:Ork'), /no ally/);
    await game.refuses(() => stranger.run('/heal amount:5 target:Sandor'), /no ally/);
    await game.refuses(() => p1.run('/heal amount:-5'), /more than 0/);
    const burn = await p1.run('/damage amount:8 target:Ork');
    expect(counters('Ork').Health).toBe(20);
    await burn.press('Apply', gm);
    expect(counters('Ork').Health).toBe(12);
  });

  test('those who failed a request take its damage, less RaDEF, and a partial success half; a secret one once it is revealed', async () => {
    const { game, gm, counters } = await table();
    const asked = await gm.run('/request skill:Swim rating:10 visibility:blind');
    game.rolling(1, 5);
    await asked.press('Roll for the rest');
    expect(buttonsOf(asked.posted).map(({ label }) => label)).not.toContain('Damage those who failed');
    await asked.press('Reveal');
    const { custom_id } = buttonsOf(asked.posted).at(-1);
    await game.refuses(() => game.p1.pressId(asked.posted, custom_id), /Only a GM/);
    await (await asked.press('Damage those who failed')).submit({ amount: '20', type: 'Physical' });
    expect([counters('Lailyn').Health, counters().Health]).toEqual([30 - (20 - 5.5), 40 - (10 - 7)]);
    await game.refuses(() => gm.pressId(asked.posted, custom_id), /already/);
  });
});

describe('conditions', () => {
  const [MELEE, SHOT, CHECK, SAVE] = [
    '/attack weapon:Halberd',
    '/attack weapon:Revolver',
    '/check skill:Climb',
    '/check skill:Reflex',
  ];
  const [PLAIN, WORSE] = ['3d6 [', 'disadvantage'];

  test.each([
    ['Blinded', MELEE, WORSE],
    ['Blinded', CHECK, 'Blinded (fails if it needs sight)'],
    ['Charmed', MELEE, 'Charmed (never at the charmer)'],
    ['Deafened', CHECK, 'Deafened (fails if it needs hearing)'],
    ['Frightened', CHECK, '2d10 ['],
    ['Invisible', MELEE, PLAIN],
    ['Paralyzed', `${SAVE} dr:0`, 'Failure'],
    ['Petrified', '/check skill:Willpower dr:100', 'Success'],
    ['Petrified', '/check skill:Fortitude', /5d10 \[.*\] \+ 5 =/],
    ['Prone', MELEE, WORSE],
    ['Prone', SHOT, /= \*\*8\*\*/],
    ...[MELEE, CHECK, SAVE].map((line) => ['Sickened', line, WORSE]),
    ['Slowed', MELEE, WORSE],
    ['Stunned', SAVE, WORSE],
    ['Stunned', MELEE, 'Stunned (takes no actions)'],
    ['Unconscious', '/check skill:Willpower dr:0', 'Failure'],
  ])('%s on its own %s', async (name, line, expected) => {
    const { p2 } = await table(`Effect ${name}`);
    const { publicText } = await p2.run(line);
    expect(publicText).toMatch(expected);
    expect(publicText).toContain(name);
  });

  // AGI 4 and DEX 2.5 give Dodge 3.5, so DEF 6.5. A Flail is 3d6 + 3: 18 with advantage and a 3, and 21 with two.
  test.each([
    ['Blinded', [3], '18 - DEF 6.5'],
    ['Grappled', [3, 3, 3], '12 - DEF 6.5'],
    ['Invisible', [3, 3, 3], '12 - DEF 6.5'],
    ['Paralyzed', [3], '18 - DEF 3'],
    ['Petrified', [3], '18, immune'],
    ['Prone', [3], '18 - DEF 6.5'],
    ['Restrained', [3], '18 - DEF 4.5'],
    ['Sickened', [3], '18 - DEF 6.5'],
    ['Slowed', [3, 3, 3], '12 - DEF 4.5'],
    ['Stunned', [3], '18 - DEF 4.5'],
    ['Unconscious', [], '21 - DEF 3'],
  ])('an attack on someone %s', async (name, faces, working) => {
    const { game, gm, p1 } = await table(`AGI 4, DEX 2.5, Effect ${name}`);
    game.rolling(...faces);
    const attack = await p1.run('/attack weapon:Flail target:Sandor');
    if (name !== 'Slowed') expect(attack.publicText).toContain(`Target ${name}`);
    expect((await attack.press('Apply', gm)).publicText).toContain(`(${working})`);
  });

  test('a shot at someone Prone is only reminded of the distance, and the Deafened take no sonic damage', async () => {
    const { game, p1, hurt } = await table('Effect Prone, Effect Deafened');
    game.rolling(3);
    expect((await p1.run('/attack weapon:Longbow target:Sandor')).publicText).toMatch(
      /= \*\*5.5\*\*.*Target Prone \(disadvantage beyond 2 m\)/s,
    );
    expect(await hurt('amount:30 type:sonic')).toContain('takes **0**');
  });

  test("a slip is asked about, a label does nothing, and an effect with numbers is its giver's own", async () => {
    const { game, p2 } = await table();
    await (await game.refuses(() => p2.run('/effect add name:Stuned'), /Which do you mean/)).press('Stunned');
    await p2.run('/effect add name:On fire rounds:3');
    await p2.run('/effect add name:Prone bonus:-1 on:attacks');
    const { formValues } = await p2.run('/character edit');
    expect(formValues.sheet).toContain('Effect Stunned\nEffect "On fire" for 3 rounds\nEffect Prone -1 on attacks');
    expect(game.refusalOf(await (await p2.run('/character edit')).submit())).toBe('nothing-to-do');
    expect((await p2.run(MELEE)).publicText).toContain(PLAIN);
  });

  test('/odds with a target has the exact chance to get through, and to fell it', async () => {
    const { gm } = await table();
    await gm.run('/character set character:Ork sheet:DEF 9, Health 9/20');
    // Of 3d6 + 3: 196 ways of 216 pass 9, and 20 reach 18.
    expect((await gm.run('/odds weapon:Flail as:Lailyn target:Ork')).privateText).toContain(
      'hits **90.7%** · fells **9.3%**',
    );
    await gm.run('/effect add name:Prone character:Ork');
    expect((await gm.run('/odds weapon:Flail as:Lailyn target:Ork')).privateText).toMatch(
      /hits \*\*100.0%\*\* · fells \*\*66.7%\*\*.*Target Prone/s,
    );
  });
});

describe('Enduring', () => {
  async function felled(damage = 45) {
    const { game, ...rest } = await table('Health 40');
    const fight = await fightAt(game, '/fight start character:Ork who:Sandor');
    await rest.hurt(`amount:${damage}`);
    const endure = async (...faces) => {
      await fight.until(fight.turn.includes('Sandor') ? fight.turn : `${Number.parseInt(fight.turn, 10) + 1} Sandor`);
      const { card } = fight;
      game.rolling(...faces);
      await fight.press(game.p2, 'Enduring save');
      return card.content;
    };
    return { game, fight, endure, ...rest };
  }

  test('the DR is the felling damage or 20, the better save is rolled unhampered, and three successes are stable', async () => {
    const { fight, endure, gm, counters } = await felled(5);
    await gm.run('/track name:Health change:6 character:Sandor');
    await gm.run('/damage amount:6 target:Sandor');
    expect(counters()['Dying DR']).toBe(20);
    expect(await endure(10, 6, 1)).toContain(
      'Enduring (Fortitude): 2d10 [10, 6] + 1d6 [1] + 3 = **20** vs DR 20 · Success',
    );
    expect(await endure(10, 5, 1)).toContain('Failure\nSandor has 1 of 3 successes, and 1 of 2 failures.');
    await endure(10, 10, 6);
    expect(await endure(10, 10, 6)).toContain('Sandor is stable.');
    await fight.press(gm, 'Next');
    expect(fight.turn).toMatch('Ork');
    expect(fight.card.content).toContain('0/40 · Stable');
  });

  test('after two failures the GM chooses, and the bot never kills', async () => {
    const { game, fight, endure, gm, p1, p2, counters } = await felled();
    expect(counters()['Dying DR']).toBe(45);
    await endure(1, 1, 1);
    await endure(1, 1, 1);
    expect([fight.turn, game.sheetOf('Sandor').effects]).toEqual(['2 Sandor', []]);
    await game.refuses(() => p2.press(fight.card, 'Dead'), /Only a GM/);
    await fight.press(gm, 'Dead');
    await game.refuses(() => p1.run('/heal amount:5 target:Sandor'), /is dead/);
    expect(fight.card.content).toContain('0/40 · Dead');
  });

  test('a hit is a failure, costs a success, doubles the DR and calls for a save at once; the next is the second failure', async () => {
    const { game, gm, hurt, counters } = await table('Health 1/40');
    await hurt('amount:2');
    await gm.run('/track name:Dying Successes change:2 character:Sandor');
    await gm.run('/effect add name:Blessed bonus:20 on:saves character:Sandor');
    expect(await hurt('amount:3', 10, 10, 1)).toContain('They save at once: 44 vs DR 40, and succeed.');
    expect(counters()).toMatchObject({ 'Dying DR': 40, 'Dying Successes': 2, 'Dying Failures': 1 });
    await hurt('amount:1');
    expect(counters()['Dying Failures']).toBe(2);
    await game.p1.run('/heal amount:1 target:Sandor');
    expect(counters()).toEqual({ Health: 1 });
  });

  test.each([
    [59.5, 0],
    [60, 2],
  ])('%s in one blow, against half of the maximum past 0, leaves %s failures', async (damage, failures) => {
    expect((await felled(damage)).counters()['Dying Failures']).toBe(failures);
  });

  test('the GM can make them stable; outside a fight the save is on the sheet; and an NPC is only down', async () => {
    const { game, fight, gm, p2, counters } = await felled();
    await gm.run('/damage amount:99 target:Ork');
    expect(counters('Ork')).toEqual({ Health: 0 });
    await fight.press(gm, 'Stable');
    expect(counters()['Dying Successes']).toBe(3);
    await gm.run('/fight end');
    await gm.run('/track name:Dying Successes change:0 character:Sandor');
    game.rolling(1, 1, 1);
    expect((await (await p2.run('/sheet')).press('Enduring save')).publicText).toContain('1 of 2 failures');
  });
});

describe('rests', () => {
  const TIRED =
    'Elemancer 3, Psychokinetic 1, CON 3, Health 5/41, Counter Mana 0/15 rest, Counter Maneuvers 0/3 rest, Counter "Second Wind" 0/2 rest, Counter Source 0/3 rest';

  test('a quick rest is the largest Health die and CON, with what says so, twice at most', async () => {
    const { game, gm, p2, counters } = await table(TIRED);
    game.rolling(7, 2, 3);
    expect((await p2.run('/rest kind:quick')).publicText).toContain(
      'Sandor rolls 7 on 1d10 for Health.\nSandor rolls 5 on 2d6 for Mana.',
    );
    expect(counters()).toEqual({ Health: 15, Mana: 5, Maneuvers: 1, 'Second Wind': 0, Source: 3, 'Quick Rests': 1 });
    await game.refuses(() => p2.run('/undo'), /Only a GM/);
    await p2.run('/rest kind:quick');
    await game.refuses(() => p2.run('/rest kind:quick'), /two quick rests at most/);
    expect((await gm.run('/rest kind:quick')).publicText).toMatch(/Sandor can't rest/);
    await p2.run('/rest kind:night');
    expect(counters()['Quick Rests']).toBeUndefined();
  });

  test.each([
    ['night', 25.5],
    ['day', 41],
  ])("a %s's rest refills the pools and gives Health %s, in one message that can be undone", async (kind, health) => {
    const { game, gm, counters } = await table(TIRED);
    const before = game.sheetOf('Sandor');
    expect((await gm.run(`/rest kind:${kind}`)).messages).toHaveLength(1);
    expect(counters()).toEqual({ Health: health, Mana: 15, Maneuvers: 3, 'Second Wind': 2, Source: 3 });
    await gm.run('/undo');
    expect(game.sheetOf('Sandor')).toEqual(before);
  });

  test('nobody rests in a fight, while Enduring, or for someone else', async () => {
    const { game, gm, p1, p2 } = await table('Health 0/40');
    await game.refuses(() => p2.run('/rest kind:day'), /healed, or made stable/);
    await game.refuses(() => p1.run('/rest kind:day who:party'), /not yours/);
    await gm.run('/fight start');
    await game.refuses(() => gm.run('/rest kind:day'), /in a fight/);
  });
});
