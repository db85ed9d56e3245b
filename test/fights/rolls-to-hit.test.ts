import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/dice/index.ts';
import { defaultRulebook } from '../../src/games/registry.ts';
import { builtInGames } from '../../src/play/rulebooks.ts';
import { findAttack } from '../../src/rules/combat/attacks.ts';
import { settle } from '../../src/rules/combat/damage.ts';
import { attackOdds } from '../../src/rules/combat/odds.ts';
import { planRoll } from '../../src/rules/plan.ts';
import { splitEntries } from '../../src/rules/sheet/entries.ts';
import { readSheet } from '../../src/rules/sheet/text.ts';
import { fightAt } from '../support/fight.ts';
import { openGame } from '../support/game.ts';

async function duel(system, attacker, defender, foe = defender) {
  const game = await openGame();
  await game.gm.run(`/table open system:${system}`);
  await game.p1.run(`/character create name:Ana sheet:${attacker}`);
  await game.p2.run(`/character create name:Bo sheet:${defender}`);
  await game.gm.run(`/character create name:Foe npc:True sheet:${foe}`);
  const counters = (name = 'Bo') =>
    Object.fromEntries(game.sheetOf(name).counters.map((each) => [each.name, each.value]));
  /** Ana attacks Bo, and the GM applies any damage. */
  async function swing(weapon, ...faces) {
    game.rolling(...faces);
    const attack = await game.p1.run(`/attack weapon:${weapon} target:Bo`);
    return (attack.buttons.includes('Apply') ? await attack.press('Apply', game.gm) : attack).publicText;
  }
  return { game, ...game, counters, swing };
}

describe('Essence and Energy', () => {
  // One-Handed is +3 and Fire +2. Bo's Unarmored is +0, and his Dodge +2. The defence is rolled first.
  const ANA =
    'Fighting 4, Might 3, One-Handed 0, Fire 0, Attack Sword 1d8+@Might with One-Handed, Attack Pick 1d8 piercing with One-Handed, Attack Flame 1d8 with Fire, Attack Flurry 1d4 and 1d4 with One-Handed';
  const essence = (bo = '') =>
    duel('Essence and Energy', ANA, `Dodge 0, Reduction 2, Health 20, Counter Essence 1/9${bo}`);

  test('the attacker wins a tie, and damage is rolled only on a hit, less Reduction', async () => {
    const { swing, counters } = await essence();
    expect(await swing('Sword', 8, 4)).toContain('= **7** vs Unarmored 8 · Miss');
    expect(await swing('Sword', 7, 4, 5)).toMatch(
      /= \*\*7\*\* vs Unarmored 7 · Hit\nDamage: 1d8 \[5\] \+ 3 = \*\*8\*\*\nBo takes \*\*6\*\* \(8 - Reduction 2\)/,
    );
    expect(counters().Health).toBe(14);
  });

  test.each([
    ['Pick', [5], 5],
    ['Flame', [5], 5],
    ['Flurry', [1, 4], 3],
    ['Bare Hands', [], 1],
  ])('%s', async (weapon, faces, taken) => {
    expect(await (await essence()).swing(weapon, 1, 9, ...faces)).toContain(`takes **${taken}**`);
  });

  test.each([
    [', Defends with Dodge', [5], 'Dodge 7'],
    [', Defends with Light Armor, Armor Dice 2d4+2', [3, 4], 'Light Armor 9'],
    [', Effect Cover +4 on DEF', [5], 'Unarmored 9'],
  ])('the defence with %s', async (entries, faces, defence) => {
    expect(await (await essence(entries)).swing('Sword', ...faces, 1)).toContain(`vs ${defence} · Miss`);
  });

  test('a 10 is marked critical, and chaining covers damage', async () => {
    const { gm, swing } = await essence();
    expect(await swing('Sword', 1, 10, 8)).toMatch(/Hit · Critical\nDamage: .* = \*\*11\*\*/);
    await gm.run('/table rule name:chaining value:on');
    expect(await swing('Sword', 1, 5, 8, 2)).toMatch(/Damage: .* = \*\*13\*\*/);
  });

  test('the damage of one swing at several stands above them all, and not under one that it missed', async () => {
    const { game, gm, p1 } = await essence();
    await gm.run('/fight start character:Foe who:Ana, Bo');
    game.rolling(10, 4, 1, 5);
    expect((await p1.run('/attack weapon:Sword target:Bo, Foe')).publicText).toMatch(
      /\*\*7\*\*\nDamage: .*\*\*8\*\*\n→ Bo .*Miss\n→ Foe .*Hit/,
    );
  });

  test("an NPC's defence is not told, and its exact odds are the GM's", async () => {
    const { game, gm, p1 } = await essence();
    await gm.run('/character set character:Foe sheet:Defends with Dodge, Health 8/20');
    await gm.run('/fight start character:Foe who:Ana');
    game.rolling(9, 1);
    const { publicText } = await p1.run('/attack weapon:Sword target:Foe');
    expect(publicText).toContain('vs their defence');
    expect(publicText).not.toMatch(/Dodge|11/);
    // d10 + 3 reaches d10 + 2 in 64 ways of 100, and 1d8 + 1 reaches 8 in 2 of 8.
    expect((await gm.run('/odds weapon:Sword as:Ana')).privateText).toContain('Ana · Sword');
    expect((await gm.run('/odds weapon:Sword as:Ana target:Foe')).privateText).toContain(
      'hits **64.0%** · fells **16.0%**',
    );
  });

  test('at 0 Health a character is Dying until healed, and conditions are names only', async () => {
    const { game, gm, p1, swing } = await essence();
    await gm.run('/effect add name:blinded character:Ana');
    expect(await swing('Sword', 8, 4)).toContain('= **7**');
    expect((await gm.run('/damage amount:25 target:Bo')).publicText).toContain('They are **Dying**');
    await p1.run('/heal amount:4 target:Bo');
    expect((await gm.run('/party')).privateText).not.toContain('Dying');
    expect(game.sheetOf('Ana').effects[0].name).toBe('Blinded');
  });

  test("a table's first rest asks its GM what a rest restores", async () => {
    const { game, gm, p2, counters } = await essence();
    await gm.run('/damage amount:15 target:Bo');
    await game.refuses(() => p2.run('/rest'), /Only a GM/);
    await (await gm.run('/rest')).press('25%');
    await p2.run('/rest');
    expect(counters()).toEqual({ Health: 15, Essence: 5 });
  });
});

test('a rest that helps nobody says who could not take it', async () => {
  const { game, gm } = await duel('5E', 'STR 10', 'HP 20');
  await game.refuses(() => gm.run('/rest'), /nothing for that rest to restore.*`\/heal`/);
  await gm.run('/damage amount:20 target:Bo');
  await game.refuses(() => gm.run('/rest'), /Bo can't rest. Someone who is dying/);
});

describe('games from files', () => {
  const fifth = (bo = '') =>
    duel('5E', 'STR 16, Attack Axe 1d12+@STRmod slashing, Attack Bow 1d8 ranged', `AC 15, HP 20${bo}`);

  test("5E meets the target's AC, doubles a critical's dice, and rounds resistance down", async () => {
    const { swing } = await fifth(', Resists slashing');
    expect(await swing('Axe', 9)).toContain('= **14** vs AC 15 · Miss');
    expect(await swing('Axe', 10, 4)).toContain('takes **3** (7 slashing, halved)');
    expect(await swing('Axe', 20, 4, 5)).toMatch(/Critical hit\nDamage: 2d12 \[4, 5\] \+ 3/);
  });

  test("a file's conditions touch rolls on either side", async () => {
    const { game, p2, swing } = await fifth(', Effect Unconscious, Effect Shield +5 on AC');
    expect(await swing('Axe', 2, 14)).toMatch(/2d20kh1.*= \*\*19\*\* vs AC 20 · Miss/);
    expect(await swing('Bow', 2)).toMatch(/1d20 .*Target Unconscious · Target Prone/s);
    game.rolling(20);
    expect((await p2.run('/check skill:DEX Save dr:5')).publicText).toContain('Failure');
  });

  test('death saves count to three, a 1 twice, and a 20 gets up with its turn still to take', async () => {
    const { game, gm, p2, counters } = await fifth();
    game.rolling(20, 1, 1, 1);
    const fight = await fightAt(game, '/fight start who:Bo character:Foe');
    await gm.run('/damage amount:20 target:Bo');
    game.rolling(1);
    await fight.press(p2, 'Death Save');
    expect(counters()).toMatchObject({ 'Dying Failures': 2, 'Dying Successes': 0 });
    await fight.press(gm, 'Next');
    game.rolling(20);
    await fight.press(p2, 'Death Save');
    expect([counters(), fight.turn]).toEqual([{ Health: 1 }, '2 Bo']);
  });

  test('a roll that judges itself hits by its kind, less what the file says', async () => {
    const { swing } = await duel('Two Dice', 'Attack Sword 1d8 with STR', 'Armor 2');
    expect(await swing('Sword', 3, 3)).toMatch(/Miss/);
    expect(await swing('Sword', 3, 4, 6)).toContain('takes **4** (6 - Armor 2)');
  });

  test('a push that turns a miss into a hit rolls its damage', async () => {
    const { game, gm, p1, counters } = await duel('Count Sixes', 'Attack Knife 1d2', 'Strength 5, Agility 5');
    game.rolling(2, 3);
    const attack = await p1.run('/attack weapon:Knife target:Bo');
    game.rolling(6, 3, 2);
    await attack.press('Push');
    await gm.press(attack.posted, 'Apply');
    expect(counters().Health).toBe(4);
  });

  test('a game with no attack roll deals its dice, and a rest refills what its file says', async () => {
    const { gm, swing, counters } = await duel('Ironsworn', 'Attack Spear 2', 'Counter Bond 0/3 rest');
    await swing('Spear');
    await gm.run('/rest');
    expect(counters()).toMatchObject({ Health: 3, Bond: 3 });
  });
});

test('the odds of an attack are those of settling it every way that it can fall', () => {
  const book = defaultRulebook(builtInGames.find('Iron & Aether'));
  const sheetOf = (text) => readSheet(book, splitEntries(text), { mode: 'create' });
  const types = fc.constantFrom('burn', 'true', 'psychic');
  const stance = fc.constantFrom('Resists', 'Vulnerable', 'Immune');
  fc.assert(
    fc.property(
      types,
      types,
      stance,
      fc.integer({ min: 1, max: 12 }),
      fc.nat(4),
      (first, second, kind, health, armor) => {
        const attacker = sheetOf(`Attack Hex 1d6+1 ${first} and 1d4 ${second}`);
        const target = sheetOf(`CHA 0.5, INT 0, WIS 0, Armor ${armor}, ${kind} burn, Health ${health}`);
        const attack = findAttack(book, attacker, 'Hex');
        const odds = attackOdds(book, target, attack, planRoll(book, attacker, attack.subject), new Budget());

        // A Willpower of 0.25 is one d3.
        const ways = Array.from({ length: 6 * 4 * 9 }, (_, way) => {
          const saves = [(way % 3) + 1, (Math.floor(way / 3) % 3) + 1];
          const amounts = [(Math.floor(way / 9) % 6) + 2, Math.floor(way / 54) + 1];
          const parts = settle(
            book,
            target,
            [first, second].map((type, index) => ({ type, amount: amounts[index] })),
            { roll: () => saves.pop() },
          );
          return parts[0].taken + parts[1].taken;
        });
        expect(odds.toHit).toBeCloseTo(ways.filter((taken) => taken > 0).length / ways.length, 9);
        expect(odds.toFell).toBeCloseTo(ways.filter((taken) => taken >= health).length / ways.length, 9);
      },
    ),
    { numRuns: 40 },
  );
});
