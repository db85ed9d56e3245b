import { valuesWithin } from '../../rules/building/numbers.js';
import { boundsProblem } from '../../text/numbers.js';
import { code, listOf } from '../../text/prose.js';
export const DIE_SIZES = [0, 2, 3, 4, 6, 8, 10, 12, 20, 100];
export const valueText = ({ bounds }, value) => bounds.die && value > 0 ? `d${value}` : value;
export const allowedValues = (bounds) => bounds.die
    ? DIE_SIZES.filter((size) => size >= bounds.min && size <= bounds.max && (size > 3 || size === bounds.min))
    : valuesWithin({ ...bounds, min: Math.ceil(bounds.min / bounds.step) * bounds.step });
export function outOfBounds(entered, value, { ranks }) {
    const { name, bounds, type } = entered;
    const sizes = bounds.die ? allowedValues(bounds) : [];
    if (bounds.die && !sizes.includes(value)) {
        const text = `${name} can be ${listOf(sizes.map((size) => String(valueText(entered, size))), 'or')}, and not ${value}.`;
        return [{ code: 'invalid', text, about: `${name} ${value}` }];
    }
    const words = type === 'skill' ? Object.keys(ranks.words).map((word) => code(`${name} ${word}`)) : [];
    const hint = words.length > 0 ? ` Write ${listOf(words, 'or')}.` : '';
    return boundsProblem(name, value, bounds).map((problem) => ({ ...problem, text: problem.text + hint }));
}
