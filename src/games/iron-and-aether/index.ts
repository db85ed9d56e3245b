import type { Game } from '../../rules/game.ts';
import { FAILURE, SUCCESS } from '../../rules/outcomes.ts';
import { advancement } from './advance.ts';
import { gmOnly, haveSameSkills, problems } from './bounds.ts';
import { building } from './building/index.ts';
import { abilities, LADDER } from './catalog.ts';
import { withHealthForCon } from './classes.ts';
import { combat } from './combat/index.ts';
import { ruleEffects } from './combat/wounds.ts';
import { describe, headline, highlights, keyNumbers, turnScore, value } from './describe.ts';
import { fieldsIn } from './fields.ts';
import { guide } from './guide.ts';
import { homebrew } from './homebrew.ts';
import { cancelling, rounding, startingAbilities, wounds } from './house-rules.ts';
import { plan } from './plan.ts';
import { read } from './read.ts';
import { readStatBlocks } from './stat-blocks/blocks.ts';
import { blankStats, type Stats, statsSchema, weaponSkillOf } from './stats.ts';
import { skillsIn } from './subjects.ts';
import { write } from './write.ts';

export const ironAndAether: Game<Stats> = {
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
