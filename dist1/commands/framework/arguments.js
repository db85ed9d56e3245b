import { NameIndex, named } from '../../text/names.js';
import { within } from '../../text/numbers.js';
import { clean, code, grouped, isLongerThan, listOf, oneLine } from '../../text/prose.js';
import { Problems, refuse } from '../../text/refusal.js';
/** Room for a suggestion's whole label, which Discord sometimes sends in place of its value. */
export const USUAL_LENGTH = 200;
/** Discord's apps enforce a definition, but stale definitions and forms get past that. So it is checked again here. */
export function checkArguments({ options = {} }, given) {
    const args = {};
    const problems = new Problems();
    for (const name in options) {
        const option = options[name];
        if (given[name] === undefined && !option.required)
            continue;
        const value = problems.attempt(() => checked(name, option, given[name]) ??
            (option.required && refuse('invalid', `${code(name)} is needed: ${option.description}.`)));
        if (value !== undefined)
            args[name] = value;
    }
    problems.refuseIfAny();
    return args;
}
function checked(name, option, value) {
    if (value === undefined)
        return undefined;
    if (option.type === 'text')
        return checkedText(name, option, String(value));
    if (option.type !== 'integer' && option.type !== 'number')
        return value;
    const bounds = { min: option.min ?? 0, max: option.max ?? Infinity, step: option.type === 'integer' ? 1 : 0.01 };
    return within(code(name), Number(value), bounds);
}
function checkedText(name, { max = USUAL_LENGTH, long, choices }, typed) {
    const text = long ? clean(typed) : oneLine(typed);
    if (text === '')
        return undefined;
    if (isLongerThan(text, max)) {
        refuse('limit', `${code(name)} can be ${grouped(max)} characters at most. Shorten it and try again.`);
    }
    if (!choices || choices.some(({ value }) => value === text))
        return text;
    const index = new NameIndex(name, choices.map((choice) => ({ ...named(choice.name, choice.value, ...(choice.aliases ?? [])), choice })));
    return index.find(text, `It can be ${listOf(choices.map((choice) => choice.name), 'or')}.`).choice.value;
}
/** The same goes for a menu, on a message or in a form. */
export function requireOffered(chosen, offered) {
    const isOffered = (value) => offered?.values.includes(value);
    if (!offered || chosen.length > offered.most || new Set(chosen).size < chosen.length || !chosen.every(isOffered))
        refuse('stale', 'That is not one of the choices on offer now, so nothing was changed.');
}
