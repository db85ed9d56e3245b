import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { IRON, imported, sheetOf } from './support.ts';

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
