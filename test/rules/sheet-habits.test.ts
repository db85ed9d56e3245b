import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { ESSENCE, IRON, imported, sheetOf } from './support.ts';

// The habits of people who keep their own sheets.

const withoutNotes = ({ name, sheet, problems }) => [name, problems || { ...sheet, notes: undefined }];
const read = async (name, contents, book = IRON) => (await imported(name, contents, [book])).map(withoutNotes);
const KAEL_AND_MIRA = [
  ['Kael', sheetOf(IRON, 'STR 1, DEX 4')],
  ['Mira', sheetOf(IRON, 'STR 4, Warrior 2')],
];

test.each([
  '# Party\n## Kael\nSTR 1\nDEX 4\n## Mira (Warrior 2)\nSTR 4',
  '# Kael\n## Body\nSTR 1\n## Hands\nDEX 4\n# Mira\n## Body\nSTR 4\nWarrior 2',
  '# Kael\nSTR 1, DEX 4\n## His sister\nName: Mira\nSTR 4\nWarrior 2',
])('the headings of %j name characters', async (text) => expect(await read('a.md', text)).toEqual(KAEL_AND_MIRA));

test("a workbook's pages name characters", async () => {
  const page = (sheet, text) => ({ sheet, data: text.split(', ').map((entry) => entry.split(' ')) });
  const pages = [page('Kael', 'STR 1'), page('More stats', 'DEX 4'), page('Mira', 'STR 4, Warrior 2')];
  expect(await read('a.xlsx', await writeWorkbook(pages).toBuffer())).toEqual(KAEL_AND_MIRA);
});

test.each([
  ['## Mount\nName: Rex\nHealth 30\n### Abilities\nAGI 4\n## Skills', 'Mount: Name: Rex; Health 30; Abilities; AGI 4'],
  ['## Goals\n- Climb 5\n- Find her\n# Skills', 'Goals: Climb 5; Find her'],
  ['**Allies:** Mira, Warrior 5', 'Allies: Mira, Warrior 5'],
  ['Created: January 3, 2027 4:12 PM', 'Created: January 3, 2027 4:12 PM'],
])("the numbers in %j are not the character's", async (text, note) => {
  const [{ name, sheet, remarks }] = await imported('a.md', `# Kael\nSTR 1\n${text}\nStealth 3`);
  expect([name, sheet, remarks.noted]).toEqual([
    'Kael',
    { ...sheetOf(IRON, 'STR 1, Stealth 3'), notes: [note] },
    [note],
  ]);
});

test.each(['Temp HP: 5', 'Passive Perception: 4'])('%j is not the entry that it ends with', async (line) => {
  const [{ problems, canKeep }] = await imported('a.txt', `${line}\nName Kael\nSTR 3`);
  expect([problems, canKeep]).toEqual([expect.stringContaining(line.split(':')[0]), true]);
});

test.each([
  ['a.csv', 'Warrior,5\nTRUE,Medium\nFALSE,Small\nTRUE,Polearm', 'Warrior 5, PWS Medium, PWS Polearm'],
  ['a.csv', 'Warrior,5\nMedium,☑\nSmall,☐\nPolearm,☒', 'Warrior 5, PWS Medium, PWS Polearm'],
  ['a.csv', 'Warrior,5\nWeapon Skill,Proficient?\nMedium,x\nSmall,\nPolearm,✓', 'Warrior 5, PWS Medium, PWS Polearm'],
  ['a.csv', 'Warrior,TRUE\nRogue,FALSE\nLevel,3', 'Warrior 3'],
  ['a.txt', '☑ Warrior\n☐ Rogue\n● Stealth ●●●○○', 'Warrior 1, Stealth 3'],
  ['a.md', 'STR 3\n![[kael.png]]\n%% Climb 4 %%\n<!-- Swim 2 -->', 'STR 3'],
  ['a.csv', 'Stealth,●●●○○\nClimb,○○○○○', 'Stealth 3, Climb 0'],
  ['a.csv', ',Max,Current\nHP,18,12\nMana,10,4', 'Health 12/18, Mana 4/10'],
  ['a.csv', 'Item,Weight,Qty\nRope,5,\nTorch,1,3', 'Item Rope, Item Torch 3'],
  ['a.csv', 'Item,Weight\nRope,5\nTent,20', 'Item Rope, Item Tent'],
  ['a.md', '## Gear\n| Item | Weight |\n|--|--|\n| Rope | 5 |\n| Tent | 20 |', 'Item Rope, Item Tent'],
  ['a.csv', 'STR,3,,Item,Qty,Weight\nDEX,4,,Rope,1,5\n,,,Torch,3,1', 'STR 3, DEX 4, Item Rope, Item Torch 3'],
  ['a.csv', 'Class,Warrior/Rogue\nLevel,3/2', 'Warrior 3, Rogue 2'],
  ['a.txt', 'Class: Rogue (Lv. 3)\nStealth 3 (3d10+2)', 'Rogue 3, Stealth 3'],
  ['a.txt', 'Weapons: Halberd and Dagger', 'Wields Halberd, Wields Dagger'],
  [
    'a.md',
    '## Attacks\n- Sling — 1d6 + 4 (ranged)\n- Spit - 1d4 (burn)',
    'Attack Sling 1d6+4 ranged, Attack Spit 1d4 burn',
  ],
  ['a.csv', 'Gunsword uses,Large\nException,Stealth\nStealth,6', 'Gunsword uses Large, Stealth 6'],
])('in %s, %j is %j', async (name, text, entries) => {
  const heading = name === 'a.csv' ? 'Name,Kael' : 'Name Kael';
  expect(await read(name, `${heading}\n${text}`)).toEqual([['Kael', sheetOf(IRON, entries)]]);
});

test.each([
  'Skill,Expertise,Points\nSurvival,TRUE,2\nArchery,TRUE,0\nDodge,FALSE,0',
  'Skill,Trained,Points\nSurvival,yes,2\nArchery,yes,\nDodge,no,',
  'TRUE,Survival,2\nTRUE,Archery,0\nFALSE,Dodge,0',
  'Survival,TRUE,2\nArchery,TRUE,0\nDodge,FALSE,0',
])('in %j, only the ticked skills are expertise', async (text) => {
  const expected = sheetOf(ESSENCE, 'Survival 2, Archery 0');
  expect(await read('a.csv', `Name,Oru\n${text}`, ESSENCE)).toEqual([['Oru', expected]]);
});

test.each(['Name,,Kael\nSTR,,1\nDEX,4\nHP,22/30', '#,Name,STR,DEX,HP,Max\n1,Kael,1,4,22,30'])(
  '%j is Kael',
  async (text) => {
    expect(await read('a.csv', text)).toEqual([['Kael', sheetOf(IRON, 'STR 1, DEX 4, Health 22/30')]]);
  },
);

test.each([
  '# Kael\nHP 20\n## Magic\nElemancy INT\n## In a fight\nHP 20',
  '# Kael\n## Body\nHP 20\n## Magic\nElemancy INT',
])('the headings of %j only part one sheet', async (text) => {
  expect(await read('a.md', text)).toEqual([['Kael', sheetOf(IRON, 'Health 20, Elemancy INT')]]);
});

const STAT_BLOCK = 'Ork\nBig\nStatistics STR 1 CON 1 AGI 1 DEX 1 INT 1 WIS 1 CHA 1 DEF 1 (Armor 1)\nActions\n';

// A pattern that could match any of these in several ways would never finish.
test.each([
  ['many remarks in brackets', `STR 3${' (a)'.repeat(90)} x`],
  ['front matter that is never closed', `---\n${'- STR: b\n'.repeat(90)}STR x`],
  ['a sum of long numbers', `${STAT_BLOCK}Bite. Melee attack, ${new Array(5).fill('1'.repeat(600)).join('+')}x`],
])('%s gets an answer', async (_, text) => {
  const [{ problems, remarks }] = await imported('a.txt', text);
  expect(problems + remarks.noted.join()).toMatch(/STR|Bite/);
});
