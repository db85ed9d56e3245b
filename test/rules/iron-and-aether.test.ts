import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distribution, evaluate } from '../../src/dice/index.ts';
import { readRating } from '../../src/rules/difficulty.ts';
import { bandsFor, judge, readBands, writeBands } from '../../src/rules/outcomes.ts';
import { weaponsOf } from '../../src/rules/plan.ts';
import { scripted } from '../support/dice.ts';
import { outsideData } from '../support/outside-data.ts';
import { IRON, rollsOf, sheetOf } from './support.ts';

const rolls = (text, houseRules) => rollsOf(IRON, text, houseRules);
const lailyn = rolls('STR 3, DEX 2.5, Warrior 5, PWS Medium, PWS Polearm, Stealth 3, Thieving Tools 2');

describe("the rules page's examples", () => {
  test('Medium 3 rolls 3d6 with a flail, and Large 1 rolls 1d8 with a claymore', () => {
    expect([lailyn.attack('Flail'), lailyn.attack('Claymore')]).toEqual(['3d6+3', '1d8+3']);
  });

  test.each([
    [0, 0, '3d6+3'],
    [1, 0, '1d6+12+3'],
    [0, 1, '1d6+2+3'],
    [1, 1, '3d6+3'],
    [2, 0, '18+3'],
    [0, 2, '3+3'],
    [3, 0, '18+3'],
    [2, 1, '3d6+3'],
    [1, 3, '3d6+3'],
  ])('a halberd with %d advantage and %d disadvantage is %s', (advantage, disadvantage, expected) => {
    expect(lailyn.attack('Halberd', { advantage, disadvantage })).toBe(expected);
  });

  test('an Action check adds its ability, and a weapon check rolls d10s', () => {
    expect([lailyn.check('Sleight of Hand'), lailyn.check('Stealth'), lailyn.check('Flail')]).toEqual([
      '1d10+2.5',
      '3d10+2.5',
      '3d10+3',
    ]);
  });

  test('the Proficient Weapon Skill table', () => {
    const levels = Array.from({ length: 20 }, (_, index) => rolls(`Rogue ${index + 1}, PWS Small`).attack('Club')[0]);
    expect(levels.join('')).toBe('22223333444455556666');
  });

  test('multi-classing counts every level, except for Elemancy', () => {
    const both = rolls('INT 3, CHA 4, Warrior 3, Elemancer 2, PWS Large');
    expect([both.attack('Claymore'), both.attack('Elemancy')]).toEqual(['3d8+2', '2d8+4']);
    expect(rolls('INT 3, CHA 4, Elemancer 5, Elemancy INT').attack('Elemancy')).toBe('3d8+3');
    expect(lailyn.plan('Elemancy').refusal).toMatch(/Elemancer level/);
  });

  test('each proficiency has its title', () => {
    const titles = [0, 1, 2, 3, 4, 5, 6].map((value) => rolls(`Climb ${value}`).plan('Climb').reasons[0]);
    expect(titles).toEqual(['Novice', 'Amateur', 'Journeyman', 'Adept', 'Expert', 'Master', 'Grandmaster']);
  });

  test('creatures go up to 10, and Sentients do not', () => {
    expect(rolls('Creature, STR 10, Large 10, Climb 10').attack('Greatclub')).toBe('10d8+10');
    for (const text of ['STR 6.5', 'Climb 7', 'Large 7', 'Creature, STR 10.5', 'Creature, Large 11', 'STR 2.25']) {
      expect(() => sheetOf(IRON, text), text).toThrow(/can't be/);
    }
  });

  test.each([
    ['Warrior 1, PWS Large, PWS Small, PWS Medium', /has 2 Proficient/],
    ['Rogue 1, Warrior 4, PWS Large, PWS Small', /has 1 Proficient/],
    ['Elemancer 1, PWS Large', /no Proficient/],
    ['Warrior 15, Rogue 6', /total level/],
    ['PWS Flail', /not a Weapon Skill/],
  ])('%s is refused', (text, message) => expect(() => sheetOf(IRON, text)).toThrow(message));
});

describe('proficiency 0', () => {
  const total = (houseRules, faces, tweaks) =>
    evaluate(rolls('STR 3, Climb 0', houseRules).plan('Climb', tweaks).expression, scripted(faces)).total;

  test('halves one die before the ability, rounding by house rule', () => {
    expect([{}, { rounding: 'down' }, { rounding: 'up' }].map((rules) => total(rules, [7]))).toEqual([6.5, 6, 7]);
  });

  test('halves the fixed die too', () => {
    expect([total({}, [], { advantage: 1 }), total({}, [], { disadvantage: 1 })]).toEqual([8, 3.5]);
  });

  test("halves a weapon's base die", () => expect(rolls('Creature, Large 0').attack('Claymore')).toBe('1d8/2+2'));
});

test('cancelling one for one leaves the difference', () => {
  const { attack } = rolls('STR 3, Warrior 5, PWS Polearm', { cancelling: 'one for one' });
  const pairs = [
    [2, 1],
    [3, 1],
    [1, 2],
    [2, 2],
  ];
  expect(pairs.map(([advantage, disadvantage]) => attack('Halberd', { advantage, disadvantage }))).toEqual([
    '1d6+12+3',
    '18+3',
    '1d6+2+3',
    '3d6+3',
  ]);
});

test('a tool asks for its ability, and takes the one named', () => {
  expect(lailyn.plan('Thieving Tools').choices).toHaveLength(7);
  expect([lailyn.check('Thieving Tools', { ability: 'dex' }), lailyn.check('Art', { ability: 'cha' })]).toEqual([
    '2d10+2.5',
    '1d10/2+2',
  ]);
  expect(rolls('Medicine 4').check('Medicine Kit', { ability: 'int' })).toBe('3d10+2');
});

test('weapons use their own ability, the higher of two, or that of their category', () => {
  const { attack, check } = rolls('STR 1, DEX 4, Rogue 1, PWS Throwing');
  expect(['Dagger', 'Dagger (thrown)', 'Club', 'Whip', 'Blowgun', 'Chakram'].map((weapon) => attack(weapon))).toEqual([
    '1d4+4',
    '2d4+4',
    '1d4+1',
    '1d6+4',
    '1+4',
    '1d4+4',
  ]);
  expect([check('Archery'), check('Polearm'), check('Spear'), check('Polearm', { ability: 'int' })]).toEqual([
    '1d10+4',
    '1d10+1',
    '1d10+4',
    '1d10+2',
  ]);
});

test('each Exotic weapon is its own skill, and two weapons bend the dice', () => {
  const { attack } = rolls('Warrior 5, PWS Meteor Hammer, PWS Firearm');
  expect(['Meteor Hammer', 'Hook Blades', 'Long-Range Rifle'].map((weapon) => attack(weapon))).toEqual([
    '2d6+6+2',
    '1d6+2',
    '1d12+2+2',
  ]);
});

test.each([
  ['STR 3.5', 'STR', '3d10+1d6+3.5'],
  ['STR 0', 'STR', '1d6+0'],
  ['STR 0.5', 'STR', '1d6+0.5'],
  ['STR 3, CON 2', 'Fortitude', '2d10+1d6+3'],
  ['AGI 2.5, DEX 2', 'Reflex', '2d10+1d3+2.5'],
  ['CHA 2, INT 1, WIS 3.5', 'Willpower', '2d10+1d8+3.5'],
])('%s rolls %s as %s', (text, skill, expected) => expect(rolls(text).check(skill)).toBe(expected));

test.each([
  ['', 2, 5],
  ['AGI 3, DEX 3, Armor 2, Size Small', 7, 11],
  ['AGI 5, DEX 3, Heavy Armor 4, Size Big', 6, 8],
  ['AGI 0, DEX 0, Base Armor 2', 2, 5],
  ['DEF 9, RaDEF 10', 9, 10],
])('"%s" has DEF %d and RaDEF %d', (text, def, radef) => {
  expect(
    [false, true].map((ranged) => IRON.game.combat.protection(sheetOf(IRON, text), { ranged }, IRON).value),
  ).toEqual([def, radef]);
});

test.each([
  ['Very Easy', 5, 3],
  ['easy', 10, 7],
  ['MOD', 16, 12],
  ['Difficult', 22, 17],
  ['very difficult', 30, 24],
  ['Practically Impossible 40 · 0%', 40, 34],
])('%s is DR %d, with a partial success from %d', (name, rating, partial) => {
  expect(readRating(name, IRON.game)).toBe(rating);
  const outcomes = [rating, rating - 0.5, partial, partial - 0.5].map(
    (total) => judge(total, rating, bandsFor(IRON, rating)).name,
  );
  expect(outcomes).toEqual(['Success', 'Partial success', 'Partial success', 'Failure']);
});

test('wounds give disadvantage under each threshold, unless a house rule says not', () => {
  const at = (health, rules) => {
    const { check, attack } = rolls(`Health ${health}/100`, rules);
    return [check('Climb'), check('Reflex'), attack('Club')].join(' ');
  };
  expect([at(1, { wounds: 'off' }), at(30), at(29), at(10), at(9)]).toEqual([
    '1d10+2 2d10+2 1d4+2',
    '1d10+2 2d10+2 1d4+2',
    '1+2 2d10+2 1d4+2',
    '1+2 2d10+2 1d4+2',
    '1+2 1d10+1+2 1+2',
  ]);
});

test('the catalog has 19 Action Skills and 24 tools', () => {
  const counts = ['action', 'tool'].map(
    (type) => IRON.game.skills(IRON).all.filter((skill) => skill.type === type).length,
  );
  expect(counts).toEqual([19, 24]);
});

const catalog = outsideData('rules/iron-and-aether-catalog.md');

test.skipIf(!catalog)('every weapon in the source catalog has its die, category and ability', () => {
  const rows = catalog
    .split('## Weapons')[1]
    .split('Long-Range Rifle has')[0]
    .split('\n')
    .filter((row) => /^\| (?!Category)\w/.test(row));
  expect(rows).toHaveLength(10);
  for (const [, category, cells] of rows.map((row) => row.split('|'))) {
    for (const [, die, all = '', names] of cells.matchAll(/(?:d|flat )(\d+)(, all \(D\))?: ([^;]+)/g)) {
      for (const entry of names.split(', ')) {
        const name = entry.replace(/ \(.*/, '').trim();
        const weapon =
          (category.includes('Throwing') && weaponsOf(IRON).exact(`${name} (thrown)`)) || weaponsOf(IRON).exact(name);
        const marks = entry + all + category;
        const abilities = marks.includes('(E)') ? ['str', 'dex'] : marks.includes('(D)') ? ['dex'] : ['str'];
        expect(weapon, name).toMatchObject({
          die: Number(die),
          abilities,
          category: /\w+/.exec(category)[0].toLowerCase(),
        });
      }
    }
  }
});

test('advantage never lowers a roll, and keeps it within the range of the dice', () => {
  fc.assert(
    fc.property(fc.nat(10), fc.nat(20), fc.constantFrom('Climb', 'STR', 'Fortitude'), (proficiency, halves, skill) => {
      const { plan } = rolls(`Creature, Climb ${proficiency}, STR ${halves / 2}`);
      const steps = [{ disadvantage: 2 }, { disadvantage: 1 }, {}, { advantage: 1 }, { advantage: 2 }].map((tweaks) =>
        distribution(plan(skill, tweaks).expression),
      );
      const means = steps.map(({ mean }) => Number(mean.toFixed(6)));
      expect(means).toEqual(means.toSorted((a, b) => a - b));
      expect([means[0], means[4]]).toEqual([steps[2].lowest, steps[2].highest]);
    }),
  );
});

test.each([
  ['0 Hit, -9 Miss, Fumble', ['success', 'failure', 'failure']],
  ['0 Erfolg, -4 Knapp (Partial), Fehlschlag', ['success', 'partial', 'failure']],
  ['+10 Triumph, 0 Success, Partial success -4, Failure', ['success', 'success', 'partial', 'failure']],
  ['0 Unfailing, Close (partial) -2, -5 Failure', ['success', 'partial', 'failure', 'failure']],
])('a band below the DR is a failure unless it says partial: %s', (typed, tones) => {
  const stored = writeBands(readBands(typed));
  expect(readBands(stored).map(({ tone }) => tone)).toEqual(tones);
});
