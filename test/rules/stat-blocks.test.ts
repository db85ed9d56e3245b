import { expect, test } from 'vitest';
import { IRON, imported, sheetOf } from './support.ts';

// Invented creatures, in the Bestiary's layout.
const HOUND = `Cinder Hound

Medium

It hunts along the old rails, in packs of 3.

Statistics
STR 3 CON 2 AGI 3 DEX 1.5 INT .5 WIS 2 CHA 1
DEF 4.5 (Armor 3, Dodge 1.5), RaDEF 7.5
Health 16.5 (3d6 +6)
Damage Resistances Burn
Saves Fort. 2.5 (+3), Ref. 2.25 (+3), Will. 1.5 (+2)
Speed 5.5m/sec
Action Skills Perception 3 (+2), Stealth 2 (+1.5)
Actions
Maul. Melee attack, 1 target, 2s, 2d6 +3 physical damage.
Spit. Ranged attack (5/10), 1 target, 3s, 2d4 +1.5 burn damage.`;

const WYRM = `Great Salt Wyrm

Colossal

Statistics
STR 9 CON 8 AGI 0 DEX .5 INT 1 WIS 3 CHA 2
DEF 30 (Armor 26+4), RaDEF 28
Health 1,050 (100d20)
Damage Immunities Poison, Caustic
Damage Resistances Physical (from weapons that are not silver, or burn), Freeze from spells
Damage Vulnerabilities
Saves Fort. 9 (+9), Ref. .25 (+.5), Will. 2.5 (+3)
Condition Immunities Prone, Charmed
Speed 2m/sec
Speed (Burrowing) 6m/sec
Action Skills Swim 4, Perception 5 (+5), Tunnelling 6 (+9)
Weapon Skills Unarmed 7 (+9)
Senses Tremors 60m
Passive Abilities
Brine. Whoever starts a turn within 2m takes 1d4 caustic damage.
Actions
Bite. Melee attack (long), 1 target, 3s, 7d8 +9 physical damage, 1d6 poison damage; the target is Grappled, and takes 2d6 more.
Spray. Ranged attack (10m cone), 3s, 6d6 +.5 caustic/freeze damage.
Flick. Melee attack, 1 target, 1s, 1 +2 damage.
Flick. Ranged attack (2/4), 1 target, 1s, 1d2.
Burrow. It sinks out of sight.
Tactics
It waits.
Treasure
2d10 Aeons.`;

const withoutNotes = ({ sheet, problems }) => problems || { ...sheet, notes: undefined };
const NOTHING_LEFT = 'Creature, SP 0, Action Points 0, Tool Points 0';
const SHEETS = [
  `${NOTHING_LEFT}, STR 3, CON 2, AGI 3, DEX 1.5, INT 0.5, WIS 2, CHA 1, DEF 4.5, RaDEF 7.5, Base Armor 3, Health 16.5
    Perception 3, Stealth 2, Resists burn, Attack Maul 2d6+3 physical, Attack Spit 2d4+1.5 burn ranged`,
  `${NOTHING_LEFT}, STR 9, CON 8, AGI 0, DEX 0.5, INT 1, WIS 3, CHA 2, Size Colossal, DEF 30, RaDEF 28, Base Armor 26, Armor 4
    Health 1050, Swim 4, Perception 5, Unarmed 7, Effect Perception as printed +2 on Perception, Immune poison, caustic
    Resists physical (from weapons that are not silver, or burn), Resists freeze (from spells)
    Attack Bite 7d8+9 physical and 1d6 poison, Attack Spray 6d6+0.5 caustic/freeze ranged, Attack Flick 1+2, Attack "Flick 2" 1d2 ranged`,
].map((text) => sheetOf(IRON, text));

test.each([
  ['as a browser copies them', (text) => text],
  ['from Windows', (text) => `Tier 1\r\n${text.replaceAll('\n', '\r\n')}`],
  ['on one line', (text) => text.replaceAll('\n', ' ')],
  ['with slashes for line breaks', (text) => text.replace(/\n+/g, ' / ')],
  [
    'in Markdown',
    (text) =>
      text.replace(/^(Health|Saves|Actions|Maul\.|Statistics)/gm, '**$1**').replace(/^(Cinder|Great)/gm, '## $1'),
  ],
])('stat blocks %s give the printed numbers', async (_, save) => {
  const creatures = await imported('a.txt', save(`${HOUND}\n\n${WYRM}`));
  expect(creatures.map(({ name }) => name)).toEqual(['Cinder Hound', 'Great Salt Wyrm']);
  expect(creatures.map(withoutNotes)).toEqual(SHEETS);
});

test('all that has no entry is kept as notes', async () => {
  const [{ sheet }] = await imported('a.txt', WYRM);
  expect(sheet.notes).toEqual([
    'Health 1,050 (100d20). Saves Fort. 9 (+9). Condition Immunities Prone, Charmed. Speed 2m/sec. Speed (Burrowing) 6m/sec. Action Skills Tunnelling 6 (+9). Senses Tremors 60m',
    'Passive Abilities: Brine. Whoever starts a turn within 2m takes 1d4 caustic damage.',
    expect.stringMatching(/^Actions: Bite.*Grappled.*Burrow\. It sinks out of sight\.$/),
    'Tactics: It waits.',
    'Treasure: 2d10 Aeons.',
  ]);
});

test("a player's sheet with the same headings is not one", async () => {
  const text = 'Name Mira\nStatistics\nSTR 3 CON 2 AGI 2 DEX 2 INT 2 WIS 2 CHA 2\nHealth 30\nWarrior 5';
  expect((await imported('a.txt', text)).map(withoutNotes)).toEqual([sheetOf(IRON, 'STR 3, Warrior 5, Health 30')]);
});

const STATISTICS = HOUND.slice(HOUND.indexOf('Statistics'));

test.each([
  ['Tier 1 Giant rat Small', 'Giant rat', 'small'],
  ['Goblin (Archer) Small A sneak.', 'Goblin (Archer)', 'small'],
  ['Rat Small Large packs roam here.', 'Rat', 'small'],
  ['Giant Large Spider Big', 'Giant Large Spider', 'big'],
  ['Rat\nTiny\nSmall and mean', 'Rat', 'tiny'],
])('%j gives the name and the Size', async (head, name, size) => {
  const text = head.includes('\n') ? `${head}\n${STATISTICS}` : `${head} ${STATISTICS.replaceAll('\n', ' ')}`;
  expect(await imported('a.txt', text)).toMatchObject([{ name, sheet: { stats: { size } } }]);
});

test.each([
  ['abilities in a table', /STR.*/, 'STR\tCON\tAGI\tDEX\tINT\tWIS\tCHA\n3\t2\t3\t1.5\t.5\t2\t1'],
  ['an action over two lines', '2s, ', '2s,\n'],
])('one with %s reads the same', async (_, printed, copied) => {
  expect((await imported('a.txt', HOUND.replace(printed, copied))).map(withoutNotes)).toEqual([SHEETS[0]]);
});

test('one roll can have two types', async () => {
  const [{ sheet }] = await imported('a.txt', HOUND.replace('physical', 'physical and burn'));
  expect(sheet.attacks[0].damage).toEqual([{ dice: '2d6+3', types: ['physical', 'burn'] }]);
});

test('a mistake in one creature is its own', async () => {
  const [hound, wyrm] = await imported('a.txt', `${HOUND}\n\nTier 6\n\n${WYRM.replace('INT 1', 'INT ?')}`);
  expect([withoutNotes(hound), wyrm.problems]).toEqual([SHEETS[0], expect.stringMatching(/INT needs a number/)]);
  expect(hound.sheet.notes.join()).not.toContain('Tier');
});

test.each([
  ['Perception', 'Percepton', 'Action Skills Percepton 3 (+2)'],
  ['Health', 'Helth', 'Helth 16.5'],
  ['2d6 +3 physical damage', 'grapples', 'Maul'],
])('with %j as %j, the reply names what is only a note', async (printed, typed, named) => {
  const [{ remarks }] = await imported('a.txt', HOUND.replace(printed, typed));
  expect(remarks.noted).toEqual([expect.stringContaining(named)]);
});

test("a player's Size and abilities do not make a creature", async () => {
  const text = 'Kael\nMedium\nSTR 3 CON 2 AGI 2 DEX 2 INT 2 WIS 2 CHA 2\nHealth 22/30\nElemancer 3\nPolearm';
  expect((await imported('a.txt', text))[0].sheet?.stats.creature).not.toBe(true);
});

test('a line after Health that is no field is refused by itself', async () => {
  const [{ problems, canKeep }] = await imported('a.txt', HOUND.replace('+6)', '+6)\nLuck 7'));
  expect([problems, canKeep]).toEqual([expect.stringMatching(/^No entry is called “Luck”/), true]);
});
