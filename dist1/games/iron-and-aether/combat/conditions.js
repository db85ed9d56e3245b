import { dice, plusNumber } from '../../../dice/index.js';
import { ATTACKS_AGAINST } from '../../../rules/combat/condition.js';
import { NameIndex, named } from '../../../text/names.js';
const condition = (name, rules, others = {}) => ({
    ...named(name),
    rules,
    ...others,
});
const EXPOSED = { on: ATTACKS_AGAINST, advantage: 1 };
const CANNOT_ACT = { on: 'attacks', reminder: 'takes no actions' };
const hampers = (...kinds) => kinds.map((on) => ({ on, disadvantage: 1 }));
const HELD_FAST = [{ on: 'reflex', result: 'fails' }, EXPOSED, CANNOT_ACT];
export const UNCONSCIOUS = condition('Unconscious', [{ on: 'saves', result: 'fails' }, EXPOSED, CANNOT_ACT], {
    dodge: 0,
    includes: ['prone'],
});
export const SURPRISED = condition('Surprised', [EXPOSED]);
export const CONDITIONS = new NameIndex('condition', [
    condition('Blinded', [...hampers('attacks'), { on: 'checks', reminder: 'fails if it needs sight' }, EXPOSED]),
    condition('Charmed', [{ on: 'attacks', reminder: 'never at the charmer' }]),
    condition('Deafened', [{ on: 'checks', reminder: 'fails if it needs hearing' }], { immune: ['sonic'] }),
    condition('Frightened', [{ on: 'checks', reminder: 'disadvantage in sight of the source' }]),
    condition('Grappled', [{ on: ATTACKS_AGAINST, reminder: 'advantage for the grappler' }]),
    condition('Invisible', [
        { on: 'stealth', reminder: 'advantage against sight' },
        { on: 'attacks', reminder: 'advantage if unseen' },
        { on: ATTACKS_AGAINST, reminder: 'disadvantage if unseen' },
    ]),
    condition('Paralyzed', HELD_FAST, { dodge: 0, aliases: ['Paralysed'] }),
    condition('Petrified', [...HELD_FAST, { on: 'willpower', result: 'passes' }, { on: 'fortitude', dice: plusNumber(dice(5, 10), 5) }], {
        dodge: 0,
        armor: 20,
        freezesHealth: true,
        immune: ['poison', 'psychic'],
    }),
    condition('Prone', [
        { on: 'attacks', disadvantage: 1, unless: 'firearm' },
        { on: 'attacks', advantage: 1, when: 'firearm' },
        { ...EXPOSED, when: 'melee' },
        { on: ATTACKS_AGAINST, when: 'ranged', reminder: 'disadvantage beyond 2 m' },
    ]),
    condition('Restrained', [EXPOSED], { dodge: 0.5, includes: ['grappled'] }),
    condition('Sickened', [...hampers('checks', 'attacks', 'saves'), EXPOSED]),
    condition('Slowed', hampers('attacks'), { dodge: 0.5 }),
    condition('Stunned', [...hampers('saves'), EXPOSED, CANNOT_ACT], { dodge: 0.5 }),
    UNCONSCIOUS,
]);
