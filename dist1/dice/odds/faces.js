import { clamp, matches } from '../arithmetic.js';
import { lowestFace } from '../expression.js';
import { either, sum, weightsOf } from './weights.js';
/** Chains of explosions less likely than this are left out. */
export const NEGLIGIBLE = 1e-12;
export function fairFaces(pool, budget) {
    budget.charge('entry', 2 * pool.sides);
    return Array.from({ length: pool.sides }, (_, index) => [lowestFace(pool) + index, 1 / pool.sides]);
}
export const chanceOf = (faces) => faces.reduce((total, [, chance]) => total + chance, 0);
export function scaledTo(total, faces) {
    const scale = total / chanceOf(faces);
    return faces.map(([value, chance]) => [value, chance * scale]);
}
export function partition(faces, test, budget) {
    budget.charge('entry', faces.length);
    return [faces.filter(([value]) => test(value)), faces.filter(([value]) => !test(value))];
}
/** One die after a modifier that only changes what it shows. */
export function altered(faces, modifier, fair, budget) {
    budget.charge('entry', 2 * (faces.length + fair.length));
    if (modifier.kind === 'compound')
        return compounded(faces, modifier, fair, budget);
    if (modifier.kind !== 'reroll')
        return merged(faces.map(([value, chance]) => [clamp(modifier, value), chance]));
    const triggers = (value) => matches(modifier.when, value);
    const [rerolled, standing] = partition(faces, triggers, budget);
    if (rerolled.length === 0)
        return faces;
    const replacements = modifier.once ? fair : partition(fair, triggers, budget)[1];
    return merged([...standing, ...scaledTo(chanceOf(rerolled), replacements)]);
}
/** The total of a die and all that it sets off. `worth` is what a die showing one of some faces adds. */
export function chained(faces, { when, limit = Infinity }, fair, worth, budget) {
    const triggers = (value) => matches(when, value);
    const [exploding, calm] = partition(faces, triggers, budget);
    if (exploding.length === 0)
        return worth(calm);
    const [again, last] = partition(fair, triggers, budget);
    const [goesOn, stops] = [worth(again), worth(last)];
    let total = worth(calm);
    let running = worth(exploding);
    for (let added = 1, chance = 1; chance >= NEGLIGIBLE && added <= limit; added++, chance *= chanceOf(again)) {
        total = either(total, sum(running, stops, budget), 1, budget);
        running = sum(running, goesOn, budget);
        if (added === limit)
            total = either(total, running, 1, budget);
    }
    return total;
}
function compounded(faces, modifier, fair, budget) {
    const { first, chances } = chained(faces, modifier, fair, (some) => weightsOf(some, budget), budget);
    budget.charge('entry', 3 * chances.length);
    return Array.from(chances, (chance, index) => [first + index, chance]).filter(([, chance]) => chance > 0);
}
function merged(faces) {
    const chances = new Map();
    for (const [value, chance] of faces)
        chances.set(value, (chances.get(value) ?? 0) + chance);
    return [...chances];
}
/** How many of `trials` succeed, for each number that can. */
export function binomial(trials, chance, budget) {
    if (chance <= 0)
        return [[0, 1]];
    if (chance >= 1)
        return [[trials, 1]];
    budget.charge('entry', trials + 1);
    // In logarithms, since a thousand trials overflow the coefficients.
    let logChance = trials * Math.log1p(-chance);
    return Array.from({ length: trials + 1 }, (_, successes) => {
        if (successes > 0)
            logChance += Math.log(((trials - successes + 1) / successes) * (chance / (1 - chance)));
        return [successes, Math.exp(logChance)];
    });
}
