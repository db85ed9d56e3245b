import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { writeSheet } from '../../src/rules/sheet/text.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { ESSENCE, IRON, imported, sheetOf } from './support.ts';

const MIRA = 'STR 3, DEX 2.5, Warrior 5, PWS Medium, Stealth 3, Health 22/30';
const ORU = 'STR 1, DEX 4, Rogue 2, PWS Small, Stealth 4, Health 9/9';
const grid = (text) => text.split('⏎').map((row) => row.split('¦'));
const withoutNotes = ({ name, sheet, problems }) => [name, problems || { ...sheet, notes: undefined }];

/** Each is Mira. */
const SHAPES = {
  'two columns': 'Name¦Mira⏎STR¦3⏎DEX¦2.5⏎Warrior¦5⏎PWS¦Medium⏎Stealth¦3⏎Health¦22/30',
  'every class and skill, filled in or not':
    'Name¦Mira⏎Player¦Sam⏎Age¦24⏎STR¦3⏎CON¦⏎DEX¦2.5⏎Rogue¦⏎Warrior¦5⏎Creature¦no⏎PWS¦Medium⏎Skill¦Rank⏎Climb¦⏎Stealth¦3⏎Hit Points¦22/30',
  'blocks side by side':
    'Name¦Mira⏎Class¦Warrior¦¦Level¦5⏎Attribute¦Score¦¦Skill¦Score⏎STR¦3¦¦Stealth¦3⏎DEX¦2.5¦¦Climb¦⏎HP¦22/30¦¦Medium¦3',
  'blocks with no gap or titles':
    'Name:¦Mira¦Class:¦Warrior 5⏎STR¦3¦Stealth¦3⏎DEX¦2.5¦PWS¦Medium⏎Current HP¦22¦Max HP¦30',
  'a column for the maximum': 'Entry¦Value¦Max⏎Name¦Mira⏎STR¦3⏎DEX¦2.5⏎Warrior¦5⏎PWS¦Medium⏎Stealth¦3⏎Health¦22¦30',
  'the maximum first, and a row of sums':
    'Max¦Value¦Entry⏎¦Mira¦Name⏎¦3¦STR⏎¦2.5¦DEX⏎¦5¦Warrior⏎¦Medium¦PWS⏎¦3¦Stealth⏎30¦22¦Health⏎30¦35.5¦Total',
  'swapped columns, and notes':
    'Value¦Entry¦Notes⏎Mira¦Name¦my first⏎3¦STR⏎2.5¦DEX¦4 by level 8⏎5¦Warrior⏎Medium¦PWS⏎3¦Stealth⏎22/30¦Health',
  'a column for the ability':
    'Name¦Mira⏎STR¦3⏎DEX¦2.5⏎Class¦Level⏎Warrior¦5⏎PWS¦Medium⏎Skill¦Ability¦Rank¦Total⏎Stealth¦DEX¦3¦5.5⏎Swim¦STR¦⏎Health¦22/30',
  'a spacer column and a margin':
    '¦Name¦¦Mira⏎¦ABILITIES⏎¦STR¦¦3⏎¦DEX¦¦2.5⏎¦Warrior¦¦5⏎¦PWS¦¦Medium⏎¦Skills⏎¦Stealth¦¦3⏎¦Health¦¦22/30',
  'a header and a row':
    'Name¦Player¦STR¦DEX¦Class¦Level¦PWS¦Climb¦Stealth¦HP¦Max HP⏎Mira¦Sam¦3¦2.5¦Warrior¦5¦Medium¦¦3¦22¦30',
  'stacked blocks': 'Name¦Class¦Level⏎Mira¦Warrior¦5⏎⏎STR¦DEX⏎3¦2.5⏎⏎Stealth¦Climb¦PWS¦Health⏎3¦¦Medium¦22/30',
  'stacked blocks under pairs': 'Name¦Mira⏎Warrior¦5⏎Abilities⏎STR¦DEX⏎3¦2.5⏎Skills¦Stealth 3, Medium 3⏎Health¦22¦/¦30',
};

/** Each is Mira and Oru. */
const PARTIES = {
  'a row for each': 'Name¦STR¦DEX¦Class¦PWS¦Stealth¦HP⏎Mira¦3¦2.5¦Warrior 5¦Medium¦3¦22/30⏎Oru¦1¦4¦Rogue 2¦Small¦4¦9',
  'a row for each, in two tables':
    '¦STR¦DEX¦Warrior¦Rogue⏎Mira¦3¦2.5¦5⏎Oru¦1¦4¦¦2⏎Total¦4¦6.5⏎Character¦PWS¦Stealth¦HP⏎Mira¦Medium¦3¦22/30⏎Oru¦Small¦4¦9',
  'a column for each':
    'Name¦Mira¦Oru⏎STR¦3¦1⏎DEX¦2.5¦4⏎Warrior¦5⏎Rogue¦¦2⏎PWS¦Medium¦Small⏎Skills⏎Stealth¦3¦4⏎Health¦22/30¦9',
  'a column for each, under a title':
    'Stat¦Mira¦Oru⏎STR¦3¦1⏎DEX¦2.5¦4⏎Class¦Warrior¦Rogue⏎Level¦5¦2⏎PWS¦Medium¦Small⏎Stealth¦3¦4⏎HP¦22/30¦9',
  'two sheets side by side':
    'Name¦Mira¦¦Name¦Oru⏎STR¦3¦¦STR¦1⏎DEX¦2.5¦¦DEX¦4⏎Warrior¦5¦¦Rogue¦2⏎PWS¦Medium¦¦PWS¦Small⏎Stealth¦3¦¦Stealth¦4⏎HP¦22/30¦¦HP¦9',
  'one sheet after another': `${SHAPES['two columns']}⏎⏎Name¦Oru⏎STR¦1⏎DEX¦4⏎Rogue¦2⏎PWS¦Small⏎Stealth¦4⏎Health¦9`,
};

const padded = (rows) =>
  rows.map((row) => Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, at) => row[at] ?? ''));
const csv = (rows, delimiter = ',', ending = '\n') =>
  rows.map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter)).join(ending);
const mapCells = (rows, change) => rows.map((row) => row.map(change));
const workbook = (...pages) =>
  writeWorkbook(
    pages.map((rows) => ({ data: mapCells(rows, (cell) => (cell === '' ? null : Number(cell) || cell)) })),
  ).toBuffer();

/** The ways that a grid gets saved. */
const SAVINGS = {
  CSV: (rows) => ['a.csv', csv(rows)],
  'padded CSV from Windows': (rows) => ['a.CSV', `\ufeff${csv(padded(rows), ',', '\r\n')}\r\n`],
  'European CSV': (rows) => [
    'a.csv',
    csv(
      mapCells(padded(rows), (cell) => cell.replace('.', ',')),
      ';',
    ),
  ],
  'quoted CSV, named as text': (rows) => [
    'a.txt',
    `sep=;\n${csv(
      mapCells(rows, (cell) => `"${cell}"`),
      ';',
    )}`,
  ],
  'UTF-16 with tabs': (rows) => ['a.txt', iconv.encode(csv(padded(rows), '\t', '\r\n'), 'utf16le', { addBOM: true })],
  TSV: (rows) => ['a.tsv', csv(rows, '\t')],
  'Windows-1252': (rows) => ['a.csv', iconv.encode(csv(mapCells(rows, (cell) => cell.replace('.5', '½'))), 'win1252')],
  'a title and empty rows': (rows) => [
    'a.csv',
    csv(padded([['Our campaign, week 3'], ['Saved', '2026-03-01'], ...rows.flatMap((row) => [[], row])])),
  ],
  capitals: (rows) => [
    'a.csv',
    csv(mapCells(rows, (cell) => (/^(Mira|Oru)$/.test(cell) ? cell : ` ${cell.toUpperCase()} `))),
  ],
  Markdown: (rows) => {
    const [first, ...others] = padded(rows).map((row) => `| ${row.join(' | ')} |`);
    return ['a.md', ['# Character sheet', '', first, first.replace(/[^|]/g, '-'), ...others].join('\n')];
  },
  '.xlsx': async (rows) => ['a.xlsx', await workbook(rows)],
};

describe.each(Object.entries(SAVINGS))('saved as %s', (_, save) => {
  const read = async (shape) => (await imported(...(await save(grid(shape))))).map(withoutNotes);
  test.each(Object.entries(SHAPES))('%s', async (_, shape) => {
    expect(await read(shape)).toEqual([['Mira', sheetOf(IRON, MIRA)]]);
  });
  test.each(Object.entries(PARTIES))('%s', async (_, shape) => {
    expect(await read(shape)).toEqual([
      ['Mira', sheetOf(IRON, MIRA)],
      ['Oru', sheetOf(IRON, ORU)],
    ]);
  });
});

test.each([
  'Name: Mira    Class: Warrior 5\n=====\nSTR 3   DEX 2.5\n-----\nPWS: Medium\nStealth 3\nHit Points: 22/30',
  'Name: Mira Class: Warrior 5 STR: 3 DEX: 2.5 PWS: Medium Stealth: 3 HP: 22/30',
  'Name Mira STR 3 DEX 2.5 Warrior 5 Medium 3 Stealth 3 HP 22/30',
  '---\nname: Mira\ntags:\n  - pc\ncreated: 2026-01-02\nclass: Warrior 5\n---\n## Abilities\n| STR | DEX |\n|:-:|:-:|\n| 3 | 2.5 |\n## Skills\n- Stealth 3\n- [ ] Climb\n- PWS Medium\n\n**Health** 22/30',
  '# Mira (Level 5 Warrior)\n\n**STR:** 3 | **DEX:** 2.5\n\n### Skills\nSkill | Rank\n--- | ---\nStealth | 3\nMedium | 3\n\n~~Rogue 2~~\n## Health\n22/30',
  'Mira\n====\nSTR  DEX\n3    2.5\n\nOUT IN THE FIELD\nWarrior 5, PWS Medium\n[Skills]\nClimb:\nStealth: 3\nHealth 22 / 30',
  `\`\`\`\nCharacter: Mira\n${MIRA}\n\`\`\``,
])('%j is Mira', async (text) => {
  expect((await imported('a.txt', text)).map(withoutNotes)).toEqual([['Mira', sheetOf(IRON, MIRA)]]);
});

test("a workbook's pages can each hold a part of one sheet", async () => {
  const pages = [
    'Name¦Mira⏎STR¦3⏎DEX¦2.5⏎Warrior¦5',
    'Skill¦Rank⏎Stealth¦3⏎Medium¦3',
    'Item¦Qty⏎Rope¦2⏎Thieving Tools¦1⏎Health¦22/30',
  ];
  const [{ sheet }] = await imported('a.xlsx', await workbook(...pages.map(grid)));
  expect(sheet).toEqual(sheetOf(IRON, `${MIRA}, Item Rope 2, Item Thieving Tools`));
});

test('money and experience are counters, and a column of remarks is notes', async () => {
  const [{ sheet }] = await imported('a.csv', 'Name,Gold,XP,Remarks\nMira,55,300,checked');
  expect(sheet).toEqual(sheetOf(IRON, 'Counter Gold 55, Counter XP 300, Note "Remarks: checked"'));
});

test('what stands under a heading belongs to it', async () => {
  const text = `# Lailyn, the Bold
    Race: Elf
    ## Weapons
    - Flail
    - Moon Blade 1d8+2 burn
    ## Gear
    - Rope (50 ft, hemp)
    - Torch x3, Health potion
    - Thieving Tools
    ## Backstory
    Warrior since birth, raised by
    a guard. Owes 30.

    ## Skills
    Stealth 3`;
  const [{ name, sheet, remarks }] = await imported('a.md', text);
  expect([name, writeSheet(IRON, sheet).split('\n').slice(7), remarks.noted]).toEqual([
    'Lailyn, the Bold',
    [
      'Stealth 3',
      'Heritage Elf',
      'Wields Flail',
      'Attack Moon Blade 1d8+2 burn',
      'Item "Rope (50 ft, hemp)" 1',
      'Item Torch 3',
      'Item Health potion 1',
      'Item Thieving Tools 1',
      'Note "Backstory: Warrior since birth, raised by a guard. Owes 30."',
    ],
    ['Backstory: Warrior since birth, raised by a guard. Owes 30.'],
  ]);
});

test('a sheet of Essence and Energy is known by its entries', async () => {
  const text = 'Name,Teodric\nMental,5\nMight,4\nSkill,Statistic,Total\nSurvival,Mental,4\nIntimidate,Might,4\nHide,,';
  const [{ sheet }] = await imported('a.csv', text);
  expect(sheet).toEqual(sheetOf(ESSENCE, 'Mental 5, Might 4, Survival 1, Intimidate (Might) 1'));
});

test.each([
  ['a.csv', 'Name,A\nDEX,2,5', /DEX 2 5.*one number/],
  ['a.csv', 'Entry,Value\nName,A\nDEX,2,5', /DEX 2 5.*one number/],
  ['a.csv', 'Entry,Value,Max\nName,A\nHealth,22,#REF!', /22\/#REF/],
  ['a.csv', 'Name,A\nHealth,22,30', /Health 22\/30/],
  ['a.csv', 'Name,A\nSTR,DEX\n3,2\n+1,+0', /no name beside it/],
  ['a.csv', 'Name,STR,Luck\nA,3,7', /Luck/],
  ['a.txt', 'Helth 23/30\nName A', /Helth/],
  ['a.txt', 'Name: A Hometown: Bree', /Hometown/],
  ['a.txt', 'Name   STR   DEX\nA      3', /needs a number/],
])('in %s, %j has something to fix or keep', async (name, text, problem) => {
  expect(await imported(name, text)).toMatchObject([{ problems: expect.stringMatching(problem), canKeep: true }]);
});

test.each([
  ['a.csv', 'STR,3\nName,A\nDEX,2\nName,B', /could belong to any/],
  ['a.csv', 'Name,"A\nSTR,3', /quotation mark/],
  ['a.xlsx', 'Name,A', /not a workbook/],
  ['a.pdf', '%PDF-1.4', /can't be read/],
  ['a.json', '{"name":', /not valid JSON/],
  ['a.json', '{"name":"A"}', /character export/],
  ['a.json', '{"format":"tableside-character","version":3,"name":"A","game":"x"}', /version 3/],
])('%s holding %j is refused', (name, text, message) => expect(imported(name, text)).rejects.toThrow(message));

test('every filled cell of an accepted file is on a sheet or named in the reply', async () => {
  const shapes = Object.values({ ...SHAPES, ...PARTIES }).map(grid);
  // Each of these stands out, wherever it ends up.
  const stray = fc.constantFrom(
    'Swim',
    'Lore',
    'Zanzibar',
    'Quill 77',
    '4321',
    'Notes',
    'Gear',
    'Heritage',
    'Armor',
    'Max',
    '1d12',
  );
  const changes = fc.array(fc.tuple(fc.nat(12), fc.nat(7), fc.oneof(stray, fc.constant(''))), {
    minLength: 1,
    maxLength: 3,
  });
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...shapes),
      changes,
      fc.constantFrom(SAVINGS.CSV, SAVINGS.Markdown),
      async (shape, edits, save) => {
        const rows = padded([...shape, Array(8).fill('')]);
        for (const [row, column, cell] of edits) rows[row % rows.length][column] = cell;
        const sheets = await imported(...save(rows)).catch((error) => void expect(error).toBeInstanceOf(Refusal));
        if (!sheets?.every(({ sheet }) => sheet)) return;
        accepted++;
        const said = sheets.flatMap(({ name, sheet, remarks }) => [
          name,
          ...IRON.game.sheets
            .write(sheet.stats, IRON)
            .flatMap(({ name, value, usual }) =>
              usual && !(rows.flat().includes(name) && rows.flat().includes(String(value))) ? [] : [name, value],
            ),
          writeSheet(IRON, sheet),
          ...Object.values(remarks).flat(),
        ]);
        // These only say what the value beside them is, and a Weapon Skill's 3 is its level's.
        const LABELS =
          /^(name|character|class|level|hit points|(current |max )?hp|skills|gear|notes|max|stat|no|\/):?$/i;
        for (const cell of rows.flat().filter((each) => each && !LABELS.test(each))) {
          for (const word of cell.split(/[ ,/]+/))
            expect(said.join(' ').toLowerCase()).toContain(word.toLowerCase().replace(':', ''));
        }
      },
    ),
    { numRuns: 1500 },
  );
  expect(accepted).toBeGreaterThan(200);
});
