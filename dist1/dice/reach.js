import { clamp, matches } from './arithmetic.js';
import { highestFace, lowestFace } from './expression.js';
/** The bounds of what one die of a pool can be worth, after some modifiers. Compounding makes a bound infinite. */
export function reachOf(pool, modifiers = pool.modifiers ?? []) {
    const [lowest, highest] = [lowestFace(pool), highestFace(pool)];
    let [least, most] = [lowest, highest];
    for (const modifier of modifiers) {
        if (modifier.kind === 'min' || modifier.kind === 'max') {
            [least, most] = [clamp(modifier, least), clamp(modifier, most)];
        }
        else if ('when' in modifier && anyMatch(modifier.when, { least, most })) {
            const { when } = modifier;
            [least, most] = [Math.min(least, lowest), Math.max(most, highest)];
            if (modifier.kind === 'compound') {
                if (anyMatch(when, { least: 1, most }))
                    most = Infinity;
                if (lowest < 0 && matches(when, lowest))
                    least = -Infinity;
            }
            else if (modifier.kind === 'reroll' && most === Infinity && matches(when, most)) {
                most = Math.max(highest, when.value);
            }
        }
    }
    return { least, most };
}
export function anyMatch(when, { least, most }) {
    return when.operator === '='
        ? least <= when.value && when.value <= most
        : matches(when, least) || matches(when, most);
}
export const allMatch = (when, { least, most }) => matches(when, least) && matches(when, most);
