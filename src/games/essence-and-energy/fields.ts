import { catalogPerTable } from '../../rules/homebrew.ts';
import { field, type SheetField } from '../../rules/sheet/fields.ts';
import { type Named, NameIndex } from '../../text/names.ts';
import { type Skill, skillsIn, statistics } from './catalog.ts';

const AMOUNTS = [
  { ...field('number', 'Level', 'Lvl'), key: 'level' },
  { ...field('number', 'Talents', 'Talent'), key: 'talents' },
  { ...field('number', 'Picks', 'Starting Picks'), key: 'picks' },
  { ...field('number', 'Combat Picks'), key: 'combatPicks' },
  { ...field('number', 'Reduction', 'Damage Reduction'), key: 'reduction' },
] as const;

const DEFENCE = field('choices', 'Defends with');
export const ARMOR_DICE = field('phrase', 'Armor Dice', 'Armour Dice');
export const DEFENCE_FIELDS = new NameIndex<SheetField>('entry', [DEFENCE, ARMOR_DICE]);

export type Target = (typeof AMOUNTS)[number] | Skill | Named;

/** Whatever can be followed by a number. */
export const targetsIn = catalogPerTable(
  (homebrew) => new NameIndex<Target>('entry', [...AMOUNTS, ...skillsIn({ homebrew }).all, ...statistics.all]),
);

export const fieldsIn = catalogPerTable(
  (homebrew) =>
    new NameIndex<SheetField>('entry', [
      ...['Essence', 'Mental Health'].map((pool) => field('counter', pool)),
      ...targetsIn({ homebrew }).all.map(({ id, name, aliases }) => ({ id, name, aliases, takes: 'number' as const })),
      { ...DEFENCE, choices: skillsIn({ homebrew }) },
      ARMOR_DICE,
    ]),
);
