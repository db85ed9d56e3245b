import { catalogPerTable } from '../../rules/homebrew.js';
import { NameIndex, named } from '../../text/names.js';
import { ABILITIES, ACTION_SKILLS, ELEMANCY_ABILITIES, RANGED_SKILLS, SAVES, TOOL_SKILLS, WEAPON_SKILLS, WEAPONS, } from './catalog.js';
export const ELEMANCY = 'elemancy';
const GROUPS = {
    action: 'Action Skills',
    save: 'Saves and abilities',
    ability: 'Saves and abilities',
    tool: 'Tools',
    'weapon skill': 'Weapon Skills',
    weapon: 'Weapon checks',
};
function skill({ id, name, aliases }, type, abilities) {
    return {
        id,
        name,
        aliases,
        kind: 'check',
        type,
        group: GROUPS[type],
        abilities,
        takesAbility: type !== 'ability',
        everyday: type === 'action',
    };
}
function weapon({ id, name }, category, die, abilities, kind) {
    return { id, name, kind, type: 'weapon', group: GROUPS.weapon, abilities, category, die, takesAbility: true };
}
const publishedWeapons = (kind) => [
    ...WEAPONS.flatMap(([category, die, abilities, ...names]) => names.map((name) => weapon(named(name), category, die, abilities, kind))),
    weapon(named('Elemancy'), ELEMANCY, 8, ELEMANCY_ABILITIES, kind),
];
const CHECKS = [
    ...Object.entries(ACTION_SKILLS)
        .flatMap(([ability, names]) => names.map((name) => skill(named(name), 'action', [ability])))
        .sort((a, b) => a.name.localeCompare(b.name)),
    ...Object.entries(SAVES).map(([name, sides]) => ({
        ...named(name, `${name} save`),
        kind: 'save',
        type: 'save',
        group: GROUPS.save,
        abilities: sides.flat(),
        sides,
    })),
    ...ABILITIES.map((ability) => skill(ability, 'ability', [ability.id])),
    ...TOOL_SKILLS.map((tool) => skill(tool, 'tool', [])),
    ...WEAPON_SKILLS.map((name) => named(name, `${name} Weapons`, `${name}s`)).map((each) => skill(each, 'weapon skill', [RANGED_SKILLS.includes(each.id) ? 'dex' : 'str'])),
    ...publishedWeapons('check'),
];
const ATTACKS = publishedWeapons('attack');
function fromHomebrew(entry, kind) {
    const abilities = entry.abilities;
    if (entry.type === 'weapon')
        return weapon(entry, entry.group, entry.die ?? 1, abilities, kind);
    return skill(entry, entry.group, abilities);
}
export const skillsIn = catalogPerTable((homebrew) => new NameIndex('skill', [...CHECKS, ...homebrew.map((entry) => fromHomebrew(entry, 'check'))]));
export const weaponsIn = catalogPerTable((homebrew) => {
    const added = homebrew.filter(({ type }) => type === 'weapon').map((entry) => fromHomebrew(entry, 'attack'));
    return new NameIndex('weapon', [...ATTACKS, ...added]);
});
/** Skill Points buy these. */
export const isBought = ({ type }) => type === 'action' || type === 'tool';
/** The eight categories, and each Exotic weapon. */
export const isWeaponSkill = ({ type, category }) => type === 'weapon skill' || category === 'exotic';
