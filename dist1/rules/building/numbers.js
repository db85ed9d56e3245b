import { tidy } from '../../dice/index.js';
import { counted } from '../../text/prose.js';
export const valuesWithin = ({ min, max, step }) => Array.from({ length: Math.floor(tidy((max - min) / step)) + 1 }, (_, index) => tidy(min + index * step));
export const scoresOf = (names, values) => Object.fromEntries(names.map(({ id }, index) => [id, values[index] ?? 0]));
export const scoresText = (names, scores) => names.map(({ id, name }) => `${name} ${scores[id]}`).join(', ');
const sum = (values) => tidy(values.reduce((total, value) => total + value, 0));
/** The same shape with another total, as far as the range allows. The first gain first, and the last lose first. */
export function fitted(shape, total, { min, max, step }) {
    const values = [...shape];
    const change = Math.sign(total - sum(values)) * step;
    const order = change > 0 ? [...values.keys()] : [...values.keys()].reverse();
    for (let left = Math.floor(Math.abs(total - sum(values)) / step), was = 0; left > 0 && left !== was;) {
        was = left;
        for (const index of order) {
            const next = tidy(values[index] + change);
            if (left === 0 || next < min || next > max)
                continue;
            values[index] = next;
            left--;
        }
    }
    return values;
}
export function chooseNumber(steps, { values, suggested, nameOf = String, ...step }) {
    const options = values.map((value) => ({ id: String(value), name: nameOf(value), value }));
    const distance = ({ value }) => Math.abs(value - suggested);
    const nearest = options.reduce((best, option) => (distance(option) < distance(best) ? option : best));
    return steps.one({ ...step, options, likely: [nearest] }).value;
}
/** A step for each name, which offers only what leaves the rest able to use up the points. */
export function shareOut(steps, names, suggested, range) {
    let left = sum(suggested);
    const values = names.map(({ id, name }, index) => {
        const others = names.length - index - 1;
        const value = chooseNumber(steps, {
            key: `score ${id}`,
            title: name,
            prompt: `${counted(left, 'point')} left, for this and ${counted(others, 'other')}.`,
            values: valuesWithin({
                min: Math.max(range.min, tidy(left - others * range.max)),
                max: Math.min(range.max, tidy(left - others * range.min)),
                step: range.step,
            }),
            suggested: suggested[index],
            nameOf: (each) => `${name} ${each}`,
        });
        left = tidy(left - value);
        return value;
    });
    return scoresOf(names, values);
}
/** A step for each different number, from the highest: which of the names get it? Those listed first are suggested. */
export function place(steps, names, values, placing) {
    const { key, title, nameOf = String } = placing;
    const scores = {};
    const sorted = values.toSorted((a, b) => b - a);
    for (const value of new Set(sorted)) {
        const count = sorted.filter((each) => each === value).length;
        const later = sorted.filter((each) => each < value).map(nameOf);
        const options = names.filter(({ id }) => !Object.hasOwn(scores, id));
        const which = count > 1 ? `Which ${count} are ${nameOf(value)}?` : `Which one is ${nameOf(value)}?`;
        const prompt = later.length > 0 ? `${which} After that: ${later.join(', ')}.` : which;
        const step = { key: `${key} ${value}`, title, prompt, options, likely: options, least: count, most: count };
        for (const { id } of steps.some(step))
            scores[id] = value;
    }
    return scores;
}
