import { catalogPerTable } from '../../rules/homebrew.ts';
import { type Named, NameIndex, named } from '../../text/names.ts';
import { capitalised } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { abilities, CLASS_IDS, type ClassId, ELEMANCY_ABILITIES, SIZE_IDS } from './catalog.ts';
import { type Stats, totalLevel } from './stats.ts';
import { type IronSubject, skillsIn } from './subjects.ts';

// The words of this game's sheet text, besides the names of skills.

/** Points to spend, each with what a new character starts with. */
export const BUDGETS = [
  { ...named('SP', 'Skill Points'), field: 'sp', starting: (stats: Stats) => Math.floor(totalLevel(stats)) - 1 },
  {
    ...named('Background Action Points', 'Action Points', 'Action Skill Points'),
    field: 'actionPoints',
    starting: () => 6,
  },
  { ...named('Background Tool Points', 'Tool Points', 'Tool Skill Points'), field: 'toolPoints', starting: () => 2 },
] as const;

export const DEFENCES = [
  { ...named('Base Armor', 'Base Armour'), field: 'baseArmor' },
  { ...named('Armor', 'Armour'), field: 'armor' },
  { ...named('DEF', 'Defense', 'Defence'), field: 'def' },
  { ...named('RaDEF'), field: 'radef' },
] as const;

export const HEAVY_ARMOR = { ...named('Heavy Armor', 'Heavy Armour'), field: 'armor' } as const;
const AMOUNTS = [...BUDGETS, ...DEFENCES, HEAVY_ARMOR];
const LEVEL = { ...named('Level', 'Lvl', 'Total Level'), isLevel: true };

const CLASSES = CLASS_IDS.map((id) => ({ id, name: capitalised(id), classId: id }));
const SIZES = SIZE_IDS.map((id) => ({ id, name: capitalised(id) }));
export const classes = new NameIndex('class', CLASSES);
export const sizes = new NameIndex('size', SIZES);

export const KEYWORDS = [
  ...[...AMOUNTS, ...CLASSES, LEVEL].flatMap(({ name, aliases = [] }: Named) => [name, ...aliases]),
  ...['Creature', 'Sentient', 'PWS', 'Exception', 'Size', 'Class'],
];

/** Whatever can be followed by a number. */
type Target = (typeof AMOUNTS)[number] | (Named & { classId: ClassId }) | IronSubject | typeof LEVEL;

export const targetsIn = catalogPerTable((homebrew) => {
  return new NameIndex<Target>('entry', [...skillsIn({ homebrew }).all, ...AMOUNTS, ...CLASSES, LEVEL]);
});

export function findElemancyAbility(typed: string): (typeof ELEMANCY_ABILITIES)[number] {
  return (
    ELEMANCY_ABILITIES.find((id) => id === abilities.match(typed)?.id) ??
    refuse('against-rules', 'Elemancy uses INT, WIS or CHA.')
  );
}
