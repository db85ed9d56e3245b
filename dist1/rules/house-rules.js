import { NameIndex, named } from '../text/names.js';
import { code, listOf } from '../text/prose.js';
import { readBands, writeBands } from './outcomes.js';
/** A rule with a few settings, the first being the usual one. Each is its name followed by other words for it. */
export function choiceRule(name, description, ...settings) {
    const values = settings.map(([value]) => value);
    const index = new NameIndex(`setting of ${name}`, settings.map(([value, ...aliases]) => ({ ...named(value, ...aliases), value })));
    const advice = `It can be ${listOf(values.map(code), 'or')}.`;
    return {
        ...named(name),
        description,
        usual: settings[0][0],
        suggestions: values,
        read: (typed) => index.find(typed, advice).value,
    };
}
export const switchRule = (name, description, usual) => ({
    ...choiceRule(name, description, ['off', 'no', 'false'], ['on', 'yes', 'true']),
    usual,
});
export const sheetsRule = choiceRule('sheets', 'Open: owners edit freely, in public. Locked: players only spend points at set prices.', ['open', 'unlocked'], ['locked']);
export const applyRule = choiceRule('apply', "At once: a player's hit from the turn card lands by itself. GM: it waits for Apply.", ['at once', 'auto', 'automatic', 'player', 'players'], ['gm']);
const outcomesRule = {
    ...named('outcomes'),
    description: 'Named results by the margin over the DR, in place of the usual ones. One below the DR is a failure, unless it says partial: -4 Close (partial).',
    usual: 'default',
    suggestions: ['default', '+10 Triumph, 0 Success, -4 Partial success, Failure', '0 Success, Failure'],
    read: (typed) => writeBands(readBands(typed)),
};
export const houseRulesOf = (game) => [
    sheetsRule,
    applyRule,
    ...(game.rollRules ? [] : [outcomesRule]),
    ...game.houseRules,
];
export const settingOf = (rule, book) => book.houseRules[rule.id] ?? rule.usual;
export function withHouseRule(book, rule, typed) {
    const value = /^(default|reset)$/i.test(typed) ? rule.usual : rule.read(typed, settingOf(rule, book));
    const { [rule.id]: _, ...others } = book.houseRules;
    return value === rule.usual ? others : { ...others, [rule.id]: value };
}
