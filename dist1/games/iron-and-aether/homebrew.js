import { NameIndex, named } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { abilities, RANGED_SKILLS, WEAPON_SKILLS } from './catalog.js';
import { ELEMANCY, isBought, skillsIn } from './subjects.js';
const sections = new NameIndex('section', [named('Action', 'Action Skill'), named('Tool', 'Tool Skill')]);
const categories = new NameIndex('category', [...WEAPON_SKILLS, 'Exotic', 'Mechanical'].map((name) => named(name)));
export const homebrew = {
    abilities,
    groups: (type) => (type === 'skill' ? sections : categories),
    skill({ id, name, ...request }, book) {
        const known = skillsIn(book).get(id);
        if (known && !isBought(known)) {
            refuse('invalid', `${name} is already in the catalog, and is not an Action or Tool Skill. Choose another name.`);
        }
        const group = request.group ?? known?.type ?? 'action';
        if (group === 'tool') {
            if (request.abilities.length > 0) {
                refuse('invalid', `A tool's ability is the GM's call each time. Leave ${code('ability')} out.`);
            }
            return { type: 'skill', id, name, group, abilities: [] };
        }
        const chosen = request.abilities.length > 0 ? request.abilities : (known?.abilities ?? []);
        if (chosen.length !== 1) {
            refuse('invalid', `An Action Skill has one ability, as in ${code('ability:DEX')}. For a tool, add ${code('section:Tool')}.`);
        }
        return { type: 'skill', id, name, group, abilities: chosen };
    },
    weapon({ id, name, ...request }, book) {
        const known = skillsIn(book).get(id);
        if (known && known.type !== 'weapon') {
            refuse('invalid', `${name} is already in the catalog, and is not a weapon. Choose another name.`);
        }
        const group = id === ELEMANCY ? ELEMANCY : (request.group ?? known?.category);
        const die = request.die ?? known?.die;
        if (!group || !die) {
            refuse('invalid', `A new weapon needs its category and base die, as in ${code('category:Medium die:d6')}.`);
        }
        const usual = known?.abilities ?? [RANGED_SKILLS.includes(group) ? 'dex' : 'str'];
        return {
            type: 'weapon',
            id,
            name,
            group,
            die,
            abilities: request.abilities.length > 0 ? request.abilities : usual,
        };
    },
};
