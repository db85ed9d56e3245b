import { choiceRule, switchRule } from '../../rules/house-rules.js';
import { named } from '../../text/names.js';
import { readNumber, within } from '../../text/numbers.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
export const rounding = choiceRule('rounding', 'What becomes of the half when a die is halved at proficiency 0.', ['keep', 'kept', 'half', 'none', 'exact'], ['down', 'round down'], ['up', 'round up']);
export const cancelling = choiceRule('cancelling', 'Any: any advantage with any disadvantage is a normal roll. Or they cancel one for one.', ['any', 'all'], ['one for one', 'one', '1 for 1', 'each']);
export const wounds = switchRule('wounds', 'Under 30% Health, disadvantage on skill checks; under 10%, on saves and attacks too.', 'on');
export const startingAbilities = {
    ...named('abilities'),
    description: 'The points that a new character shares among its abilities, or rolled: seven of d8/2, in public.',
    usual: '14',
    suggestions: ['14', '16', 'rolled'],
    read(typed) {
        if (/^(roll(ed)?|dice|random)$/i.test(typed))
            return 'rolled';
        const points = readNumber(typed.replace(/points?|buy|of/gi, '')) ??
            refuse('invalid', `It can be a number of points, such as ${code('14')}, or ${code('rolled')}.`);
        return String(within('The points for abilities', points, { min: 3.5, max: 28, step: 0.5 }));
    },
};
