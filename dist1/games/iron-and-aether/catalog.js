import { NameIndex, named } from '../../text/names.js';
export const ABILITY_IDS = ['str', 'con', 'agi', 'dex', 'int', 'wis', 'cha'];
export const ABILITIES = [
    named('STR', 'Strength'),
    named('CON', 'Constitution'),
    named('AGI', 'Agility'),
    named('DEX', 'Dexterity'),
    named('INT', 'Intelligence'),
    named('WIS', 'Wisdom'),
    named('CHA', 'Charisma'),
];
export const abilities = new NameIndex('ability', ABILITIES);
export const ELEMANCY_ABILITIES = ['int', 'wis', 'cha'];
/** A save averages two sides; a side with two abilities takes the higher. */
export const SAVES = {
    Fortitude: [['str'], ['con']],
    Reflex: [['agi'], ['dex']],
    Willpower: [['cha'], ['int', 'wis']],
};
export const ACTION_SKILLS = {
    str: ['Climb', 'Swim'],
    dex: ['Sleight of Hand', 'Stealth'],
    int: ['Arcana', 'Lore', 'Mechanics', 'Medicine', 'Nature', 'Theology'],
    wis: ['Appraisal', 'Beast Handling', 'Insight', 'Navigation', 'Perception', 'Survival'],
    cha: ['Beguilement', 'Intimidation', 'Persuasion'],
};
const TRADES = [
    'Blacksmithing',
    'Carpentry',
    'Cartography',
    'Gunsmithing',
    'Jeweling',
    'Leatherworking',
    'Masonry',
    'Navigation',
    'Thieving',
    'Tinkering',
];
export const TOOL_SKILLS = [
    ...['Alchemy', 'Art', 'Cooking'].map((craft) => named(`${craft} Supplies`, craft)),
    ...['Disguise', 'Explosives', 'Forgery', 'Herbalism', 'Medicine'].map((use) => named(`${use} Kit`, `${use} Kits`)),
    ...TRADES.map((trade) => named(`${trade} Tools`)),
    named('Woodcarving Kit', 'Woodcarving Kits', 'Woodcarving Tools'),
    named('Gaming Sets', 'Cards', 'Dice', 'Juggling'),
    named('Musical Instrument', 'Drum', 'Flute', 'Lute', 'Viola'),
    ...['Air', 'Land', 'Water'].map((way) => named(`Vehicles (${way})`, `${way} Vehicles`)),
];
export const WEAPON_SKILLS = ['Archery', 'Firearm', 'Large', 'Medium', 'Polearm', 'Small', 'Throwing', 'Unarmed'];
export const RANGED_SKILLS = ['archery', 'firearm', 'throwing'];
const STR = ['str'];
const DEX = ['dex'];
const EITHER = ['str', 'dex'];
/** A die of 1 is flat damage. */
export const WEAPONS = [
    ['archery', 3, EITHER, 'Slingshot'],
    ['archery', 6, DEX, 'Shortbow', 'Sling'],
    ['archery', 8, DEX, 'Longbow'],
    ['archery', 10, DEX, 'Warbow'],
    ['firearm', 1, DEX, 'Blowgun'],
    ['firearm', 4, DEX, 'Hand Crossbow'],
    ['firearm', 6, DEX, 'Light Crossbow', 'Revolver'],
    ['firearm', 8, DEX, 'Heavy Crossbow', 'Firelance', 'Flintlock', 'Repeater'],
    ['firearm', 10, DEX, 'Arquebus'],
    ['firearm', 12, DEX, 'Long-Range Rifle'],
    ['large', 8, STR, 'Claymore', 'Greataxe', 'Greatclub'],
    ['medium', 6, STR, 'Battleaxe', 'Flail', 'Mace', 'Pickaxe', 'Sword', 'Warhammer', 'Warpick'],
    ['medium', 6, EITHER, 'Rapier'],
    ['medium', 6, DEX, 'Whip'],
    ['polearm', 6, STR, 'Glaive', 'Halberd', 'Warscythe'],
    ['polearm', 6, EITHER, 'Spear', 'Staff'],
    ['polearm', 8, STR, 'Trident'],
    ['small', 4, STR, 'Club', 'Handaxe', 'Light Hammer'],
    ['small', 4, EITHER, 'Dagger', 'Sickle'],
    ['small', 6, EITHER, 'Shortsword'],
    ['throwing', 3, DEX, 'Shuriken'],
    ['throwing', 4, DEX, 'Boomerang', 'Dagger (thrown)', 'Handaxe (thrown)', 'Light Hammer (thrown)'],
    ['throwing', 6, EITHER, 'Javelin', 'Spear (thrown)'],
    ['throwing', 8, DEX, 'Trident (thrown)'],
    ['unarmed', 2, STR, 'Bare Hands'],
    ['unarmed', 4, STR, 'Brass Knuckles'],
    ['unarmed', 4, EITHER, 'Claws'],
    ['exotic', 4, EITHER, 'Bladed Fan', 'Chakram', 'Krull', 'Kyoketsu-shoge', "Nun'chaku", 'Rope Dart', 'Tonfa'],
    ['exotic', 6, EITHER, 'Double-bladed Staff', 'Hook Blades', 'Meteor Hammer'],
    ['mechanical', 4, EITHER, 'Bracer Blade', 'Collapsing Krull', 'Gundagger'],
    ['mechanical', 4, STR, 'Hand Auto-crossbow'],
    ['mechanical', 6, STR, 'Piston Sword', 'Light Auto-crossbow', 'Semi-Automatic Repeater', 'Gunsword'],
    ['mechanical', 6, EITHER, 'Short Bladebow', 'Gundagger (shot)'],
    ['mechanical', 8, STR, 'Heavy Auto-crossbow', 'Single-shot Pistol', 'Gunsword (shot)'],
    ['mechanical', 8, EITHER, 'Long Bladebow'],
];
const AMMUNITION = {
    Bolts: /crossbow$/,
    Arrows: /bow$/,
    Blowdarts: /^blowgun$/,
    Miniballs: /^(flintlock|arquebus)$/,
    Bullets: /^revolver$|repeater$|rifle$|pistol$| shot$/,
};
/** What a catalog weapon shoots, where the game sells it. */
export const ammunitionOf = (weaponId) => Object.keys(AMMUNITION).find((name) => AMMUNITION[name]?.test(weaponId));
export const CLASS_IDS = ['artificer', 'elemancer', 'mutant', 'psychokinetic', 'rogue', 'warrior'];
export const HEALTH_DIE = {
    artificer: 8,
    elemancer: 6,
    mutant: 12,
    psychokinetic: 6,
    rogue: 8,
    warrior: 10,
};
export const damageTypes = new NameIndex('type of damage', [
    named('burn', 'fire'),
    named('caustic', 'acid'),
    named('electric', 'lightning'),
    named('freeze', 'cold'),
    ...['fatigue', 'physical', 'poison', 'psychic', 'rot', 'sonic', 'true'].map((type) => named(type)),
]);
export const PROFICIENCY_TITLES = ['Novice', 'Amateur', 'Journeyman', 'Adept', 'Expert', 'Master', 'Grandmaster'];
export const SIZE_IDS = ['tiny', 'small', 'medium', 'big', 'large', 'huge', 'massive', 'colossal'];
/** The other sizes' figures are not published, so a sheet that has one gives its defences as they are printed. */
export const SIZES = {
    small: { dodge: -2, ranged: 4 },
    medium: { dodge: -3, ranged: 3 },
    big: { dodge: -4, ranged: 2 },
};
/** `partial` is how far below the rating a partial success reaches. */
export const LADDER = [
    { name: 'Very Easy', rating: 5, partial: 2 },
    { name: 'Easy', rating: 10, partial: 3 },
    { name: 'Moderate', rating: 16, partial: 4 },
    { name: 'Difficult', rating: 22, partial: 5 },
    { name: 'Very Difficult', rating: 30, partial: 6 },
    { name: 'Practically Impossible', rating: 40, partial: 6 },
];
