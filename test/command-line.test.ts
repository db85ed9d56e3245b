import { expect, test } from 'vitest';
import { definitions } from '../src/discord/registration.ts';
import { leavesOf, readLine } from '../src/standin/command-line.ts';

const leaves = leavesOf(definitions());

test.each([
  ['/check Stealth visibilty:private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly Visibility: private', 'Did you mean “visibility:”'],
  ['/check Stealth note: vsibilty: private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly\nVISIBILITY: private\nadvantage:1', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly vis: private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly visibility :private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly visibility=private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly visibility：private', 'Did you mean “visibility:”'],
  ['/check Stealth note:quietly,visibility:private', 'Did you mean “visibility:”'],
  ['/check Skill:Stealth', 'Did you mean “skill:”'],
  ['/check Stealth note:quietly DR:12', 'Did you mean “dr:”'],
  ['/character create name:Mira Sheet:STR 3', 'Did you mean “sheet:”'],
  ['/character create name:Mira Sheet: STR 3\nDEX 2', 'Did you mean “sheet:”'],
  ['/character create name:Ork sheet:STR 3 NPC:True', 'Did you mean “npc:”'],
  ['/character create name:Ork sheet:STR 3\nDEX 2\nncp: True', 'Did you mean “npc:”'],
  ['/character set sheet:STR 3 char:Ork', 'Did you mean “character:”'],
  ['/difficulty set 12 note:a trap hiden:True', 'Did you mean “hidden:”'],
  ['/roll dice:1d20 secret:yes', 'no option “secret:”'],
  ['/roll dice:1d20 Hidden: True', 'no option “Hidden:”'],
  ['/roll dice:1d20 visibility:public note:x visibility: private', 'twice'],
  ['/undo visibility:private', 'no option “visibility:”'],
  ['/undo all', 'no place for “all”'],
])('%j is not sent', (line, mistake) => {
  expect(readLine(line, leaves).mistake).toContain(mistake);
});

test('no option of any command is swallowed for its case, or for a letter dropped, doubled or swapped', () => {
  for (const { name: command, options } of leaves) {
    for (const before of options) {
      for (const { name } of options.filter((each) => each !== before && each.name.length > 3)) {
        const slips = [...name].flatMap((letter, at) => [
          name.slice(0, at) + name.slice(at + 1),
          name.slice(0, at) + letter + name.slice(at),
          name.slice(0, at) + letter.toUpperCase() + name.slice(at + 1),
          name.slice(0, at) + name.charAt(at + 1) + letter + name.slice(at + 2),
        ]);
        for (const slip of slips.filter((each) => !options.some((option) => option.name === each))) {
          for (const line of [':x', ': x'].map((end) => `/${command} ${before.name}:x ${slip}${end}`)) {
            expect(readLine(line, leaves).mistake, line).toBeDefined();
          }
        }
      }
    }
  }
});

test.each([
  ['/character create name:Mira', 'sheet', 'Name: Mira Class: Warrior 5, STR: 3'],
  ['/character create name:Mira', 'sheet', 'STR: 3, Name: Mira, Power: 2, Speed: 5, Item: Rope'],
  ['/character create name:Mira', 'sheet', '---\nname: Mira\nsystem: Iron & Aether\n---\nOwner: Sam\nSTR 3'],
  ['/Character  Set ', 'sheet', 'str:3 dex:2 cha:1, CHA: 2'],
  ['/character set', 'sheet', 'Portrait https://example.invalid/a:b.png'],
  ['/character set', 'sheet', 'Slag Hound\nStatistics\nSaves: Fort. 2.5\nTactics: bites a character: any\nSpeed: 5'],
  ['/check skill:Stealth', 'note', 'plan: run'],
  ['/check skill:Stealth', 'note', 'look at: the door, at 10:30, odds 3:1, HP:5, take note: run'],
  ['/check skill:Stealth', 'note', 'see https://example.invalid :smile: x=1 size=big'],
  ['/roll', 'dice', '4d6 kh3 + d20>=15'],
])('%s %s:%j keeps its colons', (opening, name, value) => {
  const { typed, mistake } = readLine(`${opening} ${name}:${value}`, leaves);
  expect([mistake, typed.at(-1).option.name, typed.at(-1).text]).toEqual([undefined, name, value]);
});

test('an option may follow a paste, and a backslash makes any label text', () => {
  const texts = (line) => readLine(line, leaves).typed.map(({ text }) => text);
  expect(texts('/character create name:Ork sheet:STR 3\nDEX 2\nnpc: True')).toEqual(['Ork', 'STR 3\nDEX 2', 'True']);
  expect(texts('/check Stealth note:low visibility\\: fog')).toEqual(['Stealth', 'low visibility: fog']);
});
