import { catalogPerTable } from '../../rules/homebrew.js';
import { field } from '../../rules/sheet/fields.js';
import { NameIndex } from '../../text/names.js';
import { skillsIn, statistics } from './catalog.js';
const AMOUNTS = [
    { ...field('number', 'Level', 'Lvl'), key: 'level' },
    { ...field('number', 'Talents', 'Talent'), key: 'talents' },
    { ...field('number', 'Picks', 'Starting Picks'), key: 'picks' },
    { ...field('number', 'Combat Picks'), key: 'combatPicks' },
    { ...field('number', 'Reduction', 'Damage Reduction'), key: 'reduction' },
];
const DEFENCE = field('choices', 'Defends with');
export const ARMOR_DICE = field('phrase', 'Armor Dice', 'Armour Dice');
export const DEFENCE_FIELDS = new NameIndex('entry', [DEFENCE, ARMOR_DICE]);
/** Whatever can be followed by a number. */
export const targetsIn = catalogPerTable((homebrew) => new NameIndex('entry', [...AMOUNTS, ...skillsIn({ homebrew }).all, ...statistics.all]));
export const fieldsIn = catalogPerTable((homebrew) => new NameIndex('entry', [
    ...['Essence', 'Mental Health'].map((pool) => field('counter', pool)),
    ...targetsIn({ homebrew }).all.map(({ id, name, aliases }) => ({ id, name, aliases, takes: 'number' })),
    { ...DEFENCE, choices: skillsIn({ homebrew }) },
    ARMOR_DICE,
]));
