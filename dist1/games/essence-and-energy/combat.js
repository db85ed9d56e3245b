import { tidy } from '../../dice/index.js';
import { withoutTemporary } from '../../rules/combat/health.js';
import { settingOf } from '../../rules/house-rules.js';
import { findCounter, HEALTH, refilled, withMore } from '../../rules/sheet/counters.js';
import { NameIndex, named } from '../../text/names.js';
import { skillsIn } from './catalog.js';
import { restRule } from './house-rules.js';
import { chained, USUAL_DEFENCE, withArmorDice } from './stats.js';
/** What bare hands deal is the one damage that is published. */
export const BARE_HANDS = {
    name: 'Bare Hands',
    damage: [{ dice: '@Might', types: [] }],
    skill: 'martial arts',
};
/** The game names these, and leaves what they do to their source. */
const CONDITIONS = [
    'Addicted',
    'Bleeding',
    'Blinded',
    'Dazed',
    'Drunk',
    'Encumbered',
    'Fatigued',
    'Petrified',
    'Poisoned',
];
const toHit = {
    usualSkill: (isRanged, book) => skillsIn(book).get(isRanged ? 'archery' : 'martial arts'),
    defence({ stats }, book) {
        const skill = (skillsIn(book).get(stats.defence ?? '') ?? skillsIn(book).get(USUAL_DEFENCE));
        return { roll: withArmorDice(stats, skill) };
    },
    hits: ({ tone }) => tone === 'success',
    isCritical: ([first]) => first === 10,
};
const rest = {
    ...named('Rest', 'long', 'long rest', 'full'),
    needs: restRule,
    restore(sheet, _, book) {
        const share = Number.parseFloat(settingOf(restRule, book)) / 100;
        const restore = (rested, name) => withMore(rested, name, Math.floor(tidy(share * (findCounter(sheet.counters, name)?.max ?? 0))));
        return [HEALTH, 'Essence'].reduce(restore, refilled(withoutTemporary(sheet)));
    },
};
export const combat = {
    conditions: new NameIndex('condition', CONDITIONS.map((name) => ({ ...named(name), rules: [] }))),
    bareHands: BARE_HANDS,
    toHit,
    damageDice: (expression, _, book) => ({ dice: chained(expression, book), reasons: [] }),
    protection({ stats }, { piercing, skill = '' }, book) {
        const isSkipped = piercing || skillsIn(book).get(skill)?.section === 'channeling';
        return stats.reduction && !isSkipped ? { name: 'Reduction', value: stats.reduction, isOnce: true } : undefined;
    },
    halves: 'down',
    dying: { name: 'Dying' },
    rests: [rest],
};
