export const NEVER = { first: 0, chances: Float64Array.of() };
export const ZERO = { first: 0, chances: Float64Array.of(1) };
function addInto(target, offset, source, scale) {
    for (let index = 0; index < source.length; index++) {
        target[offset + index] = target[offset + index] + source[index] * scale;
    }
}
export function weightsOf(entries, budget) {
    if (entries.length === 0)
        return NEVER;
    const first = entries.reduce((least, [value]) => Math.min(least, value), Infinity);
    const length = entries.reduce((most, [value]) => Math.max(most, value), -Infinity) - first + 1;
    budget.charge('entry', length);
    const chances = new Float64Array(length);
    for (const [value, chance] of entries)
        chances[value - first] = chances[value - first] + chance;
    return { first, chances };
}
/** Either `a` happens, or `b` does with its chances scaled. */
export function either(a, b, scale, budget) {
    if (b === NEVER)
        return a;
    const first = a === NEVER ? b.first : Math.min(a.first, b.first);
    const end = Math.max(a === NEVER ? first : a.first + a.chances.length, b.first + b.chances.length);
    budget.charge('branch');
    budget.charge('multiplication', 3 * (end - first));
    const chances = new Float64Array(end - first);
    addInto(chances, a.first - first, a.chances, 1);
    addInto(chances, b.first - first, b.chances, scale);
    return { first, chances };
}
/** As plain dice are. The sum of two such is too, so half of it is enough to work out. */
function isSymmetric({ chances }) {
    for (let low = 0, high = chances.length - 1; low < high; low++, high--) {
        if (chances[low] !== chances[high])
            return false;
    }
    return true;
}
/** The chance that the two indexes add up to `total`. */
function chanceOfSum(a, b, total) {
    let chance = 0;
    const last = Math.min(a.length - 1, total);
    for (let index = Math.max(0, total - b.length + 1); index <= last; index++) {
        chance += a[index] * b[total - index];
    }
    return chance;
}
/** The sum of two independent results. */
export function sum(a, b, budget) {
    if (a === NEVER || b === NEVER)
        return NEVER;
    if (a === ZERO || b === ZERO)
        return a === ZERO ? b : a;
    const length = a.chances.length + b.chances.length - 1;
    const worked = isSymmetric(a) && isSymmetric(b) ? Math.ceil(length / 2) : length;
    budget.charge('branch');
    budget.charge('multiplication', length + (a.chances.length * b.chances.length * worked) / length);
    const chances = new Float64Array(length);
    for (let total = 0; total < length; total++) {
        chances[total] =
            total < worked ? chanceOfSum(a.chances, b.chances, total) : chances[length - 1 - total];
    }
    return { first: a.first + b.first, chances };
}
export function sumOfMany(one, count, budget) {
    // Refuses a hopeless pool before starting on it.
    budget.foresee('multiplication', (count * (count - 1) * (one.chances.length - 1) * one.chances.length) / 4);
    let total = ZERO;
    for (let added = 0; added < count; added++)
        total = sum(total, one, budget);
    return total;
}
