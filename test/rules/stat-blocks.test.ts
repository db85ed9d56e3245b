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
