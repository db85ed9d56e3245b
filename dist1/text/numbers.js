import { LIMITS } from './limits.js';
import { code, grouped, quote } from './prose.js';
import { Refusal, refuse } from './refusal.js';
/** A number as people write it: `3`, `−2`, `2.5`, `2,5`, `2½`, `2 1/2`. */
export const NUMBER = String.raw `[-+−–]?(?:\d+ 1/2(?!\d)|\d* ?½|\d+(?:[.,]\d+)?|\.\d+)`;
const ONLY_A_NUMBER = new RegExp(`^${NUMBER}$`);
/** East Asian keyboards type full-width forms: `－５` is `-5`. Not for names and notes, which stay as they were typed. */
export const narrow = (text) => text.replace(/[\uff01-\uff5e\u3000]+/g, (wide) => wide.normalize('NFKC'));
export function readNumber(typed) {
    const text = narrow(typed)
        .trim()
        .replace(/^([-+−–]) /, '$1');
    if (!ONLY_A_NUMBER.test(text))
        return undefined;
    if (/^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
        refuse('ambiguous', `${quote(text)} could be thousands or a decimal. Write it without a separator, or like ${code('2.5')}.`);
    }
    return (Number(text
        .replace(/[−–]/, '-')
        .replace(',', '.')
        .replace(/ ?½| 1\/2/, '.5')) + 0);
}
export function boundsProblem(name, value, { min, max, step = 1 }) {
    const steps = value / step;
    if (value >= min && value <= max && Math.abs(steps - Math.round(steps)) < 1e-6)
        return [];
    const grain = step === 1 ? 'in whole numbers' : `in steps of ${step}`;
    const text = value < 0 && min === 0 && max >= LIMITS.amount
        ? `${name} can't go below 0, and this would make it ${value}.`
        : `${name} goes from ${grouped(min)} to ${grouped(max)} ${grain}, so it can't be ${value}.`;
    return [{ code: 'invalid', text, about: `${name} ${value}` }];
}
export function within(name, value, bounds) {
    const problems = boundsProblem(name, value, bounds);
    if (problems.length > 0)
        throw new Refusal(problems);
    return value;
}
