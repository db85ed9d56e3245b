import { choiceRule, settingOf, switchRule } from '../../rules/house-rules.js';
import { bare, needsNumber, splitEntries, splitNumber } from '../../rules/sheet/entries.js';
import { LIMITS } from '../../text/limits.js';
import { NameIndex, named, own } from '../../text/names.js';
import { readNumber, within } from '../../text/numbers.js';
import { code } from '../../text/prose.js';
import { Problems, refuse } from '../../text/refusal.js';
import { SECTIONS } from './catalog.js';
export const rounding = choiceRule('rounding', 'Which way half of an odd statistic goes.', ['down', 'round down'], ['up', 'round up']);
export const chaining = switchRule('chaining', 'A 10 is rolled again and added, five times at most.', 'off');
const items = new NameIndex('price', SECTIONS.flatMap((section) => [
    ...(section === 'instinct' ? [] : [named(`${section} expertise`)]),
    named(`${section} point`, `${section} points`, `${section} skill point`, `${section} skill points`),
]));
const NOT_SET = 'not set';
/** A house rule that holds a number for each of several things. Those that a change leaves out stay as they are. */
function numbersRule(rule, things, bounds) {
    function readAll(text) {
        const problems = new Problems();
        const read = new Map();
        for (const entry of splitEntries(text).filter((each) => each !== NOT_SET)) {
            problems.attempt(() => {
                const { name, number } = splitNumber(bare(entry).replace(/ ?%$/, ''));
                const thing = things.find(name, `Write it like ${code(rule.suggestions[0] ?? '')}.`);
                read.set(thing.id, within(thing.name, number ?? needsNumber(thing.name), bounds));
            });
        }
        problems.refuseIfAny();
        return read;
    }
    const read = (typed, current) => [...readAll(`${current}\n${typed}`)].map((pair) => pair.join(' ')).join(', ') || NOT_SET;
    return {
        ...rule,
        read,
        in: (book) => readAll(settingOf({ ...rule, read }, book)),
    };
}
export const prices = numbersRule({
    ...named('prices'),
    description: 'Talents for expertise and for skill points, by section. Those left out stay as they are.',
    usual: 'basic expertise 2',
    suggestions: ['combat expertise 4, basic point 1, instinct point 3', 'default'],
}, items, { min: 0, max: LIMITS.bonus });
export const pools = numbersRule({
    ...named('pools'),
    description: 'The multipliers for a new character. Health is by Vitality, Essence by Mental + Channeling, and Mental Health by Mental.',
    usual: NOT_SET,
    suggestions: ['health 8, essence 1, mental health 5', 'default'],
}, new NameIndex('pool', [named('Health', 'HP'), named('Essence'), named('Mental Health')]), { min: 0.5, max: 100, step: 0.5 });
export const restRule = {
    ...named('rest'),
    description: 'The share of Health and Essence that a rest restores. The game does not publish it.',
    usual: NOT_SET,
    suggestions: ['25%', '50%', '100%'],
    read(typed) {
        const words = {
            all: 100,
            full: 100,
            half: 50,
            '1/2': 50,
            quarter: 25,
            '1/4': 25,
        };
        const number = own(words, typed.toLowerCase()) ?? readNumber(typed.replace(/ ?(%|percent)$/i, ''));
        if (number === undefined || (number > 0 && number <= 1 && !typed.includes('%')))
            refuse('invalid', `Give it in hundredths, such as ${code('50%')}.`);
        return `${within('A rest', number, { min: 0, max: 100 })}%`;
    },
};
