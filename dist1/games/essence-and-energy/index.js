import { PASS_OR_FAIL } from '../../rules/outcomes.js';
import { NameIndex, named } from '../../text/names.js';
import { capitalised, code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { advancement } from './advance.js';
import { building } from './building/index.js';
import { SECTIONS, skillsIn, statistics } from './catalog.js';
import { combat } from './combat.js';
import { guide } from './guide.js';
import { chaining, pools, prices, restRule, rounding } from './house-rules.js';
import { sheets } from './sheets.js';
import { plan } from './stats.js';
const sections = new NameIndex('section', SECTIONS.map((section) => named(capitalised(section))));
export const essenceAndEnergy = {
    id: 'essence-and-energy',
    name: 'Essence and Energy',
    shortName: 'E&E',
    aliases: ['Essence and Energy', 'Essence & Energy', 'E&E'],
    abilities: new NameIndex('ability', []),
    hasAdvantage: false,
    // The game publishes no ladder, so these are only suggestions.
    ladder: [4, 6, 8, 10, 12, 14, 16].map((rating) => ({ rating })),
    houseRules: [rounding, chaining, prices, pools, restRule],
    guide,
    sheets,
    skills: skillsIn,
    plan,
    defaultBands: () => PASS_OR_FAIL,
    turnOrder: () => ({ skill: 'reaction' }),
    building,
    combat,
    advancement,
    homebrew: {
        abilities: statistics,
        groups: () => sections,
        skill({ id, name, group, abilities }, book) {
            const known = skillsIn(book).get(id);
            const chosen = abilities.length > 0 ? abilities : known?.statistics;
            if (!chosen) {
                refuse('invalid', `A new skill needs its statistics, the untrained one first, as in ${code('ability:Mental, Agility')}.`);
            }
            return { type: 'skill', id, name, group: group ?? known?.section ?? 'basic', abilities: chosen };
        },
    },
};
