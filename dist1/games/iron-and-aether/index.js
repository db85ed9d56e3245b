import { FAILURE, SUCCESS } from '../../rules/outcomes.js';
import { advancement } from './advance.js';
import { gmOnly, haveSameSkills, problems } from './bounds.js';
import { building } from './building/index.js';
import { abilities, LADDER } from './catalog.js';
import { withHealthForCon } from './classes.js';
import { combat } from './combat/index.js';
import { ruleEffects } from './combat/wounds.js';
import { describe, headline, highlights, keyNumbers, turnScore, value } from './describe.js';
import { fieldsIn } from './fields.js';
import { guide } from './guide.js';
import { homebrew } from './homebrew.js';
import { cancelling, rounding, startingAbilities, wounds } from './house-rules.js';
import { plan } from './plan.js';
import { read } from './read.js';
import { readStatBlocks } from './stat-blocks/blocks.js';
import { blankStats, statsSchema, weaponSkillOf } from './stats.js';
import { skillsIn } from './subjects.js';
import { write } from './write.js';
export const ironAndAether = {
    id: 'iron-and-aether',
    name: 'Iron & Aether',
    shortName: 'I&A',
    aliases: ['Iron and Aether', 'Iron & Aether', 'I&A'],
    abilities,
    hasAdvantage: true,
    ladder: LADDER,
    houseRules: [rounding, cancelling, wounds, startingAbilities],
    guide,
    sheets: {
        schema: statsSchema,
        fields: fieldsIn,
        blank: blankStats,
        read,
        readStatBlocks,
        haveSameSkills,
        write,
        problems,
        gmOnly,
        follow: withHealthForCon,
        headline,
        keyNumbers,
        describe,
        highlights,
        value,
    },
    skills: skillsIn,
    plan,
    ruleEffects,
    parentOf: weaponSkillOf,
    defaultBands: (rating) => [
        SUCCESS,
        { name: 'Partial success', tone: 'partial', from: -(LADDER.find((rung) => rating <= rung.rating)?.partial ?? 6) },
        FAILURE,
    ],
    turnOrder: (stats) => ({ score: turnScore(stats) }),
    combat,
    building,
    advancement,
    homebrew,
};
