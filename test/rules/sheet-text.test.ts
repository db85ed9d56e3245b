import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sheetsInDocument } from '../../src/files/sheets-file.ts';
import { exportSheet } from '../../src/games/import/exports.ts';
import { readRating } from '../../src/rules/difficulty.ts';
import { readScale } from '../../src/rules/lore.ts';
import { readBands } from '../../src/rules/outcomes.ts';
import { writeSheet } from '../../src/rules/sheet/text.ts';
import { clean } from '../../src/text/prose.ts';
import { Refusal, unlessRefused } from '../../src/text/refusal.ts';
import { ESSENCE, IRON, imported, sheetOf } from './support.ts';

const CLEAN = sheetOf(IRON, 'STR 3, DEX 2.5, Warrior 5, PWS Medium, Stealth 3, Health 30');

test.each([
  'str: 3; dex = 2,5; WARRIOR 5; pws medium; stealth 3; hp 30',
  'STR 3\r\n\r\nDEX 2½\r\nWarrior 5\r\nPWS: Medium\r\nStealth 3\r\nHealth 30/30\r\n',
  'STR3,DEX 2,5,Warrior5,PWS Medium,Stealth3,Health30',
  'My character sheet\n\n- Strength\t3\n- Dexterity\t2 1/2\n- Warrior 5\n- PWS Medium\n- Steal 3\n- Health 30.',
  'Health 30 | Stealth 3 | PWS Medium | Warrior 5 | DEX\u00a02.5 | STR +3',
  'Abilities:\n3 STR, 2.5 DEX\nClass: Warrior\nLevel: 5\nPWS: Medium\nSkills: Stealth (DEX) 3\nHP: 30',
  'STR 3 / DEX 2.5 / Level 5 Warrior, PWS Medium, Stealth 3 (DEX), Health 30',
  'STR 3, DEX 2.5, Warrior 5, Level 5, PWS Medium, Medium 3, Large 1, Stealth 3, Climb 1, Health 30',
  'STR 3 DEX 2.5 Warrior 5 Medium 3 Stealth 3 Health 30',
  'STR: 3 DEX: 2.5 Class: Warrior 5 PWS: Medium Skills: Stealth: 3 Hit Points: 30',
  'STR 3    DEX 2.5  Warrior level 5\nPWS   Medium\nStealth.......3\nMax HP 30',
  'STR ３，DEX ２．５，Warrior ５、PWS Medium，Stealth：３，HP ３０／３０',
  '**STR** 3, **DEX:** 2.5\n=====\n## Skills\n* _Stealth_ 3 (Adept)\n---\n1. Warrior 5\n> PWS Medium\n`Health` - 30',
  'STR DEX\n3 2.5\nWarrior 5, PWS Medium\nStealth\n3\nHealth 30 of 30',
])('%j reads like the clean text', (text) => expect(sheetOf(IRON, clean(text))).toEqual(CLEAN));

test.each([
  ['STR 3 Stelth 2', /several entries/],
  ['STR 3..5\nDEX 2', /one number/],
  ['Helth 23/30\nSTR 3', /Helth/],
  ['Luck 50\nSTR 3', /Counter Luck 50/],
  ['Warrior 1, Medium 3', /At level 1 it is 2 with .PWS Medium/],
  ['Rogue 5, Small', /Size Small.*PWS Small/],
  ['Rogue 5, Medium, Polearm', /has 1 Proficient Weapon Skill/],
  ['Size Huge', /enter .DEF/],
  ['Wields Flial', /Did you mean Flail/],
  ['Attack Bite', /should look like/],
  ['Attack Bite 2d6+', /won't do as damage/],
  ['Attack Bite 2d6 posion', /Did you mean poison/],
  ['Attack Bite 1d6+@DXE', /no such value/],
  ['Attack Bite 1d6 STR', /1d6\+@STR/],
  ['Resists cheese', /The types are/],
  ['Portrait http://example.com/a.png', /https/],
  ['Health 22 30', /should look like/],
  [`Note "${'a'.repeat(1001)}"`, /1,000 characters/],
  ['STR 3, STR 4', /given twice/],
  ['Health 1,000', /thousands or a decimal/],
  ['Stealth', /needs a number/],
  ['Stelth 3\nSTR 3', /Did you mean Stealth/],
  ['Stealht\nSTR 3', /Did you mean Stealth/],
  ['Per 2', /Perception or Persuasion/],
  ['Level 5', /comes from classes/],
  ['Favours 50', /Counter Favours 50/],
  [`Effect x ${'advantage 1 '.repeat(30)}!`, /should look like/],
])('%j is refused with its cause', (text, message) => expect(() => sheetOf(IRON, text)).toThrow(message));

test.each([
  'Medium, Polearm',
  'Medium 3, Polearm 3',
  'PWS: Medium, Polearm',
  'pws medium and polearm',
  'PWS Medium/Polearm',
])('%s lists two skills', (text) => {
  expect(sheetOf(IRON, `Warrior 3 / Rogue 2, ${text}`).stats).toMatchObject({
    pws: ['medium', 'polearm'],
    classes: { length: 2 },
  });
});

test('the entries of any game hold what they say', () => {
  const text = `Wields Flail, Dagger; Attack Bite 2d6+3 poison; Attack Bow 1d8+@DEX ranged uses Arrows; Resists burn, rot
    Vulnerable freeze; Immune poison; Item Rope; Item Aeons 12.5; Gear: 3 Torches, Sword +1, 50 ft rope, Rope
    Counter Mana 10/10 rest; Heritage Elf; Background Soldier; Note "Owes the guild"; Portrait https://example.com/a.png`;
  const { stats: _, ...parts } = sheetOf(IRON, text);
  expect(parts).toEqual({
    version: 1,
    effects: [],
    counters: [{ name: 'Mana', value: 10, max: 10, rest: true }],
    wields: ['flail', 'dagger'],
    attacks: [
      { name: 'Bite', damage: [{ dice: '2d6+3', types: ['poison'] }] },
      { name: 'Bow', damage: [{ dice: '1d8+@DEX', types: [] }], ranged: true, ammunition: 'Arrows' },
    ],
    resistances: [
      { kind: 'resists', type: 'burn' },
      { kind: 'resists', type: 'rot' },
      { kind: 'vulnerable', type: 'freeze' },
      { kind: 'immune', type: 'poison' },
    ],
    items: Object.entries({ Rope: 2, Aeons: 12.5, Torches: 3, 'Sword +1': 1, '50 ft rope': 1 }).map(
      ([name, count]) => ({ name, count }),
    ),
    heritage: 'Elf',
    background: 'Soldier',
    notes: ['Owes the guild'],
    portrait: 'https://example.com/a.png',
  });
  expect(
    sheetOf(ESSENCE, 'Attack Sword 1d8+@Might with One-Handed, Defends with Dodge, Reduction 2, Essence 9'),
  ).toMatchObject({
    stats: { defence: 'dodge', reduction: 2 },
    attacks: [{ name: 'Sword', damage: [{ dice: '1d8+@Might' }], skill: 'one handed' }],
    counters: [{ name: 'Essence', value: 9 }],
  });
});

test('homebrew keeps a name that starts like another entry', () => {
  const skill = (name) => ({ type: 'skill', id: name.toLowerCase(), name, group: 'action', abilities: ['int'] });
  const book = { ...IRON, homebrew: ['Item Lore', 'Speed', 'Mana'].map(skill) };
  const sheet = sheetOf(book, 'Item Lore 3, Speed 2, Mana 4, Item "Lore" 5');
  expect(sheet).toMatchObject({
    stats: { skills: { 'item lore': 3, speed: 2, mana: 4 } },
    items: [{ name: 'Lore', count: 5 }],
  });
  expect(sheetOf(book, writeSheet(book, sheet))).toEqual(sheet);
});

test('every problem is named at once', () => {
  expect(() => sheetOf(IRON, 'STR 9, Stelth 3, Climb -1, Health x')).toThrow(
    expect.objectContaining({ problems: expect.objectContaining({ length: 4 }) }),
  );
});

test('only a character without skills gets the starting budget', () => {
  expect(sheetOf(IRON, 'Warrior 5').stats).toMatchObject({ sp: 4, actionPoints: 6, toolPoints: 2 });
  expect(sheetOf(IRON, 'Warrior 5, Climb 1').stats).toMatchObject({ sp: 0, actionPoints: 0, toolPoints: 0 });
  expect(sheetOf(ESSENCE, 'Mental 4').stats).toMatchObject({ picks: 7, combatPicks: 3 });
  expect(sheetOf(ESSENCE, 'Survival 0').stats).toMatchObject({ picks: 0, combatPicks: 0 });
  expect(sheetOf(ESSENCE, 'Gun 0, Picks 4').stats).toMatchObject({ picks: 4, combatPicks: 2 });
});

const label = fc
  .oneof(
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
    fc.constantFrom(
      'Rage, 2; on Climb',
      'bonus +1',
      'a: b',
      'Health potions',
      'advantage',
      'none',
      'Sword +1',
      '**a**  | b',
      'STR 3',
      'Action Points',
      'x',
      'd6',
    ),
  )
  .map((text) => `"${text.replace(/["“”„\n]/g, '')}"`);
const entry = (names, values) =>
  fc.tuple(fc.constantFrom(...names), fc.constantFrom(...values)).map((pair) => pair.join(' '));
const shared = (amounts, targets) => [
  fc
    .tuple(label, fc.constantFrom(...amounts), fc.constantFrom('', ...targets.map((on) => ` on ${on}`)))
    .map(([name, amount, on]) => `Effect ${name} ${amount}${on}`),
  fc.tuple(label, fc.constantFrom('0', '2.5', '1/2', '12/30', '1000')).map((parts) => `Counter ${parts.join(' ')}`),
  entry(['Health'], ['30', '1/2', '0/9.5']),
  ...[
    ['Counter', ['3/5 rest']],
    ['Item', ['', '12.5', 'x3']],
    [
      'Attack',
      ['2d6+3 poison', '1d8 ranged uses "Piercing Bolts" piercing', '4 and (1d4+@level)*2 burn/rot with Perception'],
    ],
    ['Note', ['']],
    ['Heritage', ['']],
    ['Background', ['']],
  ].map(([keyword, rests]) =>
    fc.tuple(label, fc.constantFrom(...rests)).map((parts) => `${keyword} ${parts.join(' ')}`),
  ),
  entry(
    ['Resists', 'Vulnerable', 'Immune'],
    ['burn', 'poison/rot', 'physical ("not silver, or gold")', 'sonic (at night)'],
  ),
  entry(['Portrait'], ['https://example.com/a_b_c.png?size=1,2', 'https://example.com/é(1).jpg']),
];
const namesIn = (book) => [
  ...book.game.skills(book).all.map(({ name }) => name),
  'Homebrew constructor',
  'Homebrew area 51',
];

const ENTRIES = new Map([
  [
    IRON,
    fc.oneof(
      entry(
        [...namesIn(IRON), 'SP', 'Action Points', 'Tool Points', 'Armor', 'Heavy Armor', 'Base Armor', 'DEF', 'RaDEF'],
        [0, 1, 2, 3.5, 6],
      ),
      entry(['Warrior', 'Elemancer', 'Rogue'], [1, 4]),
      fc.constantFrom(
        'Creature',
        'PWS Krull',
        'PWS Large',
        'PWS Homebrew whirl',
        'Exception Swim',
        'Elemancy WIS',
        'Size Big',
        'Wields Dagger (thrown)',
        'Wields Homebrew whirl',
        'Gunsword (shot) uses Firearm',
      ),
      ...shared(
        ['+2', '-0.5', 'advantage', '2 advantages disadvantage +1', 'advantage 2 disadvantages'],
        ['checks', 'saves', 'Flail', 'Vehicles (Air)', 'Homebrew whirl'],
      ),
    ),
  ],
  [
    ESSENCE,
    fc.oneof(
      entry(namesIn(ESSENCE), ['0', '2', '9 kept', '(Agility) 1', '(Guard) 1 kept', 'total 3', 'untrained']),
      entry(['Level', 'Mental', 'Might', 'Agility', 'Talents', 'Picks', 'Combat Picks'], [0, 1, 3, 7]),
      fc.constantFrom('Defends with Dodge', 'Defends with Homebrew parry', 'Reduction 2'),
      ...shared(['+2', '-3'], ['checks', 'Off-Hand']),
    ),
  ],
]);

/** Any sheet that entries can build: those that would be refused are left out. */
function sheets(book) {
  return fc.array(ENTRIES.get(book), { maxLength: 14, size: 'max' }).map((entries) => {
    const taken = entries.reduce(
      (text, next) => (unlessRefused(() => sheetOf(book, clean(`${text}, ${next}`))) ? `${text}, ${next}` : text),
      '',
    );
    return sheetOf(book, clean(taken));
  });
}

describe.each([IRON, ESSENCE])('in $game.name', (book) => {
  test('sheet to text to sheet is an identity', () => {
    fc.assert(
      fc.property(sheets(book), (sheet) => void expect(sheetOf(book, writeSheet(book, sheet))).toEqual(sheet)),
      { numRuns: 300 },
    );
  });

  test('export then import is an identity', () =>
    fc.assert(
      fc.asyncProperty(sheets(book), async (sheet) => {
        const json = JSON.stringify(exportSheet({ name: 'Someone', system: book.game.id, sheet }));
        const [{ name, sheet: read }] = await imported('a.json', json);
        expect([name, read]).toEqual(['Someone', sheet]);
      }),
    ));

  test('any text is read or refused', () => {
    const pieces = fc.oneof(
      ENTRIES.get(book),
      fc.string({ unit: 'binary', maxLength: 5 }),
      fc.constantFrom(...',;:"()\n½{', 'Name', 'uses', 'on', 'total'),
    );
    const readers = [
      (text) => sheetOf(book, text),
      (text) => sheetsInDocument('a.csv', text, { books: [book] }),
      readBands,
      (text) => readRating(text, book.game),
      (text) => readScale(text, (typed) => readRating(typed, book.game)),
    ];
    fc.assert(
      fc.property(fc.array(pieces), fc.constantFrom(...readers), (parts, read) => {
        try {
          expect(read(parts.join(' '))).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { numRuns: 500 },
    );
  });
});
