import { code, listOf } from '../../text/prose.js';
import { valueText } from './bounds.js';
const rangeOf = (each) => `${valueText(each, each.bounds.min)} to ${valueText(each, each.bounds.max)}`;
const namesOf = (some) => listOf(some.map(({ name }) => name));
const formula = (source) => code(String(source));
function rollText(name, { like, called, dice, against, under, outcomes, pushes }) {
    const results = outcomes?.map(({ name, when }) => when === undefined ? `otherwise ${name}` : `${name} if ${formula(when)}`);
    const parts = [
        like && `as ${like}`,
        dice !== undefined && formula(dice),
        against !== undefined && `against ${formula(against)}`,
        under !== undefined && `at or under ${formula(under)}`,
    ];
    const buttons = pushes?.length
        ? ` Afterwards: ${listOf(pushes.map((push) => push.name), 'or')}.`
        : '';
    return `${called ?? name}: ${parts.filter(Boolean).join(', ')}.${results?.length ? ` ${results.join('; ')}.` : ''}${buttons}`;
}
/** What `/help` says of a game, all of it read from the file. */
export function guideOf(definition, { entered }) {
    const { values, ranks, counters, open, rolls, attack, conditions, dying, turns, about, credit } = definition;
    const skills = entered.filter(({ type }) => type === 'skill');
    const groups = values.map((group) => ({ group, members: entered.filter(({ bounds }) => bounds === group) }));
    const examples = [...(groups[0]?.members.slice(0, 2) ?? []), ...skills.slice(0, 2)].map((each) => `${each.name} ${valueText(each, Math.min(each.bounds.max, each.bounds.die ? 8 : each.usual + Math.ceil((each.bounds.max - each.usual) / 4)))}`);
    return {
        source: credit ?? 'A game file that gives no credit.',
        example: [...examples, ...(open ? ['Stealth 2d6+1', 'Grit 2'] : [])].join(', '),
        entries: [
            ...groups.flatMap(({ group, members: [first], members }) => first
                ? `${namesOf(members)}: ${rangeOf(first)}${group.points === undefined ? '' : `, with ${group.points} points to start`}.`
                : []),
            ...skills.slice(0, 1).map((first) => {
                const words = Object.entries(ranks.words).map(([word, rank]) => `${code(word)} is ${rank}`);
                return `Skills, ${[rangeOf(first), ...words].join('; ')}: ${namesOf(skills.slice(0, 40))}${skills.length > 40 ? ', and more' : ''}.`;
            }),
            ...(Object.keys(counters).length > 0 ? [`Counters: ${listOf(Object.keys(counters))}.`] : []),
            ...(open ? ['Any other name, with its dice or a number.'] : []),
        ],
        rules: [
            ...about,
            ...Object.entries(rolls).map(([name, roll]) => rollText(name, roll)),
            ...(attack
                ? [
                    `An attack is the ${attack.roll} roll, and hits on ${listOf(attack.hits, 'or')}${attack.against === undefined ? '' : `, against the target's ${formula(attack.against)}`}.${attack.less === undefined ? '' : ` Its target takes ${formula(attack.less)} off the damage.`}`,
                ]
                : []),
            ...(Object.keys(conditions).length > 0 ? [`Conditions: ${listOf(Object.keys(conditions))}.`] : []),
            ...(dying
                ? [
                    `At 0 Health, the ${dying.roll} roll is made each turn, until ${dying.successes} succeed or ${dying.failures} fail.`,
                ]
                : []),
            turns
                ? `Turns go by ${formula(turns.by)}, ${turns.first} first.`
                : 'There is no turn order, so a fight lists people as they join it.',
        ],
        rulings: [],
        uncertain: [],
    };
}
