import { catalogPerTable } from '../../rules/homebrew.ts';
import { field, type SheetField } from '../../rules/sheet/fields.ts';
import { NameIndex } from '../../text/names.ts';
import { capitalised } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { abilities, CLASS_IDS, ELEMANCY_ABILITIES, SIZE_IDS } from './catalog.ts';
import { ACTION_POINTS, type Stats, TOOL_POINTS, totalLevel } from './stats.ts';
import { ELEMANCY, type IronSubject, isWeaponSkill, skillsIn } from './subjects.ts';

// The fields of this game's sheet.

const number = (name: string, ...aliases: string[]) => field('number', name, ...aliases);

/** Points to spend, each with what a new character starts with. */
export const BUDGETS = [
  { ...number('SP', 'Skill Points'), key: 'sp', starting: (stats: Stats) => Math.floor(totalLevel(stats)) - 1 },
  {
    ...number('Background Action Points', 'Action Points', 'Action Skill Points'),
    key: 'actionPoints',
    starting: () => ACTION_POINTS,
  },
  {
    ...number('Background Tool Points', 'Tool Points', 'Tool Skill Points'),
    key: 'toolPoints',
    starting: () => TOOL_POINTS,
  },
] as const;

export const DEFENCES = [
  { ...number('Base Armor', 'Base Armour', 'Natural Armor', 'Natural Armour'), key: 'baseArmor' },
  { ...number('Armor', 'Armour'), key: 'armor' },
  { ...number('DEF', 'Defense', 'Defence', 'M-DEF'), key: 'def' },
  { ...number('RaDEF', 'R-DEF'), key: 'radef' },
] as const;

export const HEAVY_ARMOR = { ...number('Heavy Armor', 'Heavy Armour'), key: 'armor' } as const;
const AMOUNTS = [...BUDGETS, ...DEFENCES, HEAVY_ARMOR];
const LEVEL = { ...number('Level', 'Lvl', 'Total Level'), isLevel: true };

const CLASSES = CLASS_IDS.map((id) => ({ ...number(capitalised(id)), classId: id }));
export const classes = new NameIndex('class', CLASSES);
export const sizes = new NameIndex(
  'size',
  SIZE_IDS.map((id) => ({ id, name: capitalised(id) })),
);

type Target = (typeof AMOUNTS)[number] | (typeof CLASSES)[number] | IronSubject | typeof LEVEL;

/** Whatever can be followed by a number. */
export const targetsIn = catalogPerTable(
  (homebrew) => new NameIndex<Target>('entry', [...skillsIn({ homebrew }).all, ...AMOUNTS, ...CLASSES, LEVEL]),
);

const skillField = ({ id, name, aliases, type }: IronSubject): SheetField => ({
  id,
  name,
  aliases,
  takes: 'number',
  choices: id === ELEMANCY ? abilities : undefined,
  isGear: type === 'tool' || type === 'weapon',
});

export const fieldsIn = catalogPerTable((homebrew) => {
  const skills = skillsIn({ homebrew });
  const weaponSkills = new NameIndex('Weapon Skill', skills.all.filter(isWeaponSkill));
  return new NameIndex<SheetField>('entry', [
    ...['Mana', 'Source', 'Artifice Charges', 'Maneuvers'].map((pool) => field('counter', pool)),
    field('item', 'Aeons'),
    ...targetsIn({ homebrew }).all.map((target) => ('takes' in target ? target : skillField(target))),
    { ...field('choices', 'Class', 'Classes'), choices: classes },
    { ...field('choices', 'PWS', 'Proficient Weapon Skill', 'Proficient Weapon Skills'), choices: weaponSkills },
    { ...field('choices', 'Exception'), choices: skills },
    { ...field('choices', 'Size'), choices: sizes },
    field('nothing', 'Creature'),
    field('nothing', 'Sentient'),
  ]);
});

export function findElemancyAbility(typed: string): (typeof ELEMANCY_ABILITIES)[number] {
  return (
    ELEMANCY_ABILITIES.find((id) => id === abilities.match(typed)?.id) ??
    refuse('against-rules', 'Elemancy uses INT, WIS or CHA.')
  );
}
