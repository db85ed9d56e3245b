import { catalogPerTable } from '../../rules/homebrew.js';
import { NameIndex, named } from '../../text/names.js';
import { capitalised } from '../../text/prose.js';
export const STATISTIC_IDS = [
    'agility',
    'channeling',
    'crafting',
    'fighting',
    'guard',
    'mechanical',
    'mental',
    'might',
    'persona',
    'thievery',
    'vitality',
];
export const statistics = new NameIndex('statistic', STATISTIC_IDS.map((id) => ({ id, name: capitalised(id) })));
export const SECTIONS = ['basic', 'combat', 'channeling', 'instinct'];
const ROWS = [
    ['basic', ['agility'], 'Acrobatics'],
    ['basic', ['persona'], 'Acting', 'Animal Empathy', 'Influence', 'Intuition'],
    ['basic', ['crafting'], 'Apothecary', 'Harvest'],
    ['basic', ['might', 'agility'], 'Athletics'],
    ['basic', ['mechanical', 'crafting'], 'Automation'],
    ['basic', ['thievery', 'agility', 'mental'], 'Forgery'],
    ['basic', ['thievery', 'mental'], 'Hide'],
    ['basic', ['persona', 'agility', 'might'], 'Intimidate'],
    ['basic', ['mental'], 'Perception', 'Survival'],
    ['basic', ['mechanical', 'agility', 'mental'], 'Pilot'],
    ['basic', ['thievery', 'agility', 'mechanical'], 'Sleight of Hand'],
    ['basic', ['crafting', 'mechanical'], 'Smith'],
    ['instinct', ['might'], 'Guts'],
    ['instinct', ['mental'], 'Psyche'],
    ['instinct', ['agility'], 'Reaction'],
    ['instinct', ['vitality'], 'Stamina'],
    ['combat', ['fighting'], 'Archery', 'Martial Arts', 'Off-Hand', 'One-Handed', 'Throwing', 'Two-Handed'],
    ['combat', ['mechanical'], 'Gun'],
    ['combat', ['guard'], 'Dodge', 'Heavy Armor', 'Light Armor', 'Shield', 'Unarmored'],
    ['channeling', ['channeling'], 'Chrono', 'Force', 'Gaia', 'Necrosis', 'Photonic', 'Psionic', 'Transmutation'],
    ['channeling', ['channeling'], 'Air', 'Earth', 'Fire', 'Frost', 'Lightning', 'Water'],
];
function skill({ id, name }, section, own) {
    const group = section === 'instinct' ? 'Instincts' : `${capitalised(section)} skills`;
    return { id, name, kind: 'check', group, section, statistics: own, everyday: section === 'basic' };
}
const SKILLS = ROWS.flatMap(([section, own, ...names]) => names.map((name) => skill(named(name), section, own))).sort((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || a.name.localeCompare(b.name));
export const skillsIn = catalogPerTable((homebrew) => {
    const added = homebrew.map((entry) => skill(entry, entry.group, entry.abilities));
    return new NameIndex('skill', [...SKILLS, ...added]);
});
export const DEFENCE_SKILLS = ['unarmored', 'dodge', 'light armor', 'heavy armor'];
export const RANGED_SKILLS = ['archery', 'gun', 'throwing'];
/** At most three starting picks may be of these. */
export const isMartial = ({ section }) => section === 'combat' || section === 'channeling';
