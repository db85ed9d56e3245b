import { ATTACKS_AGAINST } from '../../rules/combat/condition.js';
import { idOf, NameIndex, named, own } from '../../text/names.js';
import { code, listOf, quote } from '../../text/prose.js';
const AGAINST = {
    'attacks against': { on: ATTACKS_AGAINST },
    'melee against': { on: ATTACKS_AGAINST, when: 'melee' },
    'ranged against': { on: ATTACKS_AGAINST, when: 'ranged' },
};
const KINDS_OF_ROLL = ['checks', 'attacks', 'saves'];
const CONSEQUENCES = {
    advantage: { advantage: 1 },
    disadvantage: { disadvantage: 1 },
    fails: { result: 'fails' },
};
export function conditionsIn({ conditions }, subjects, report) {
    const skills = new NameIndex('skill', subjects);
    const ids = Object.keys(conditions).map(idOf);
    function targetOf(name, path) {
        const id = idOf(name);
        const on = KINDS_OF_ROLL.includes(id) ? id : skills.exact(name)?.id;
        const target = on === undefined ? own(AGAINST, id) : { on };
        const others = listOf([...KINDS_OF_ROLL, ...Object.keys(AGAINST)].map(code), 'or');
        if (!target)
            report(path, `${quote(name)} is no skill, nor ${others}.`);
        return target ?? { on: '' };
    }
    return new NameIndex('condition', Object.entries(conditions).map(([name, given], index) => {
        const path = ['conditions', name];
        if (ids.indexOf(idOf(name)) < index)
            report(path, `${quote(name)} is given twice.`);
        const rules = Object.entries(CONSEQUENCES).flatMap(([key, consequence]) => given[key].map((each) => ({ ...targetOf(each, [...path, key]), ...consequence })));
        const reminders = given.reminder ? KINDS_OF_ROLL.map((on) => ({ on, reminder: given.reminder })) : [];
        const unknown = given.includes.find((each) => !ids.includes(idOf(each)));
        if (unknown)
            report([...path, 'includes'], `No condition is called ${quote(unknown)}.`);
        return {
            ...named(name),
            rules: [...rules, ...reminders],
            includes: given.includes.map(idOf).filter((id) => ids.includes(id)),
        };
    }));
}
