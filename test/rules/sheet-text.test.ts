import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportSheet, readSheetFile } from '../../src/games/import/files.ts';
import { readScale } from '../../src/rules/lore.ts';
import { readBands, readRating } from '../../src/rules/outcomes.ts';
import { readSheet, writeSheet } from '../../src/rules/sheet/text.ts';
import { clean } from '../../src/text/prose.ts';
import { Refusal, unlessRefused } from '../../src/text/refusal.ts';
import { ESSENCE, IRON, sheetOf } from './support.ts';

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
])('%j reads like the clean text', (text) => expect(sheetOf(IRON, clean(text))).toEqual(CLEAN));

test.each([
  ['STR 3 DEX 2', /several entries/],
  ['STR 3, STR 4', /given twice/],
  ['Health 1,000', /thousands or a decimal/],
  ['Stealth', /needs a number/],
  ['Stelth 3\nSTR 3', /Did you mean Stealth/],
  ['Stealht\nSTR 3', /Did you mean Stealth/],
  ['Per 2', /Perception or Persuasion/],
  ['Level 5', /comes from classes/],
  ['Gold 50', /Counter Gold 50/],
  [`Effect x ${'advantage 1 '.repeat(30)}!`, /should look like/],
])('%j is refused with its cause', (text, message) => expect(() => sheetOf(IRON, text)).toThrow(message));

test.each(['PWS: Medium, Polearm', 'pws medium and polearm', 'PWS Medium/Polearm'])('%s lists two skills', (text) => {
  expect(sheetOf(IRON, `Warrior 3 / Rogue 2, ${text}`).stats).toMatchObject({
    pws: ['medium', 'polearm'],
    classes: { length: 2 },
  });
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

describe('files', () => {
  const read = (name, text) => {
    const paper = readSheetFile(name, text);
    return [paper.name, readSheet(IRON, paper.entries, { mode: 'create' })];
  };
  const rows = [
    ['Name', 'Lailyn, the Bold'],
    ['STR', '3'],
    ['DEX', '2,5'],
    ['Warrior', '5'],
    ['PWS', 'Medium'],
    ['Stealth', '3'],
    ['Health', '30'],
  ];
  const csv = (delimiter, ending = '\n', after = '') =>
    rows.map((row) => row.map((cell) => `"${cell}"`).join(delimiter) + after).join(ending);

  test.each([
    ['commas', csv(',')],
    ['semicolons, a byte order mark and CRLF', `\ufeff${csv(';', '\r\n')}`],
    ['tabs', csv('\t')],
    ['a title, a header and empty rows', `Our campaign,,\n,,\nEntry,Value,\n${csv(',', '\n,,\n', ',')}`],
    [
      'a header, swapped columns and notes',
      ['Value,Entry,Notes', ...rows.map(([entry, value]) => `"${value}",${entry},ok`)].join('\n'),
    ],
    ['a code block around it', `\`\`\`csv\n${csv(',')}\n\`\`\``],
    ['a separator line', `sep=;\n${csv(';')}`],
  ])('a CSV with %s', (_, text) => expect(read('sheet.csv', text)).toEqual(['Lailyn, the Bold', CLEAN]));

  test.each([
    ['a.csv', 'STR,3', /no Name row/],
    ['a.csv', 'Name,A\nDEX,2,5', /more than two columns/],
    ['a.csv', 'Entry,Value\nName,A\nDEX,2,5', /more than two columns/],
    ['a.csv', 'Name,A\nName,B', /given twice/],
    ['a.json', '{"name":', /not valid JSON/],
    ['a.json', '{"name":"A"}', /character export/],
    ['a.json', '{"format":"tableside-character","version":2,"name":"A","game":"x"}', /version 2/],
  ])('%s holding %j is refused', (name, text, message) => expect(() => read(name, text)).toThrow(message));
});

const label = fc
  .oneof(
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
    fc.constantFrom('Rage, 2; on Climb', 'bonus +1', 'a: b', 'Health potions', 'advantage'),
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

  test('export then import is an identity', () => {
    fc.assert(
      fc.property(sheets(book), (sheet) => {
        const exported = { name: 'Someone', gameId: book.game.id, sheet };
        expect(readSheetFile('a.json', JSON.stringify(exportSheet(exported)))).toEqual(exported);
      }),
    );
  });

  test('any text is read or refused', () => {
    const pieces = fc.oneof(
      ENTRIES.get(book),
      fc.string({ unit: 'binary', maxLength: 5 }),
      fc.constantFrom(...',;:"()\n½{', 'Name', 'uses', 'on', 'total'),
    );
    const readers = [
      (text) => sheetOf(book, text),
      (text) => readSheetFile('a.csv', text),
      readBands,
      (text) => readRating(text, book.game),
      (text) => readScale(text, book.game),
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
