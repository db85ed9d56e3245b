import { matches, score, survivingRanks } from '../arithmetic.js';
import { DiceError } from '../errors.js';
import { altered, fairFaces, NEGLIGIBLE, partition } from './faces.js';
/** Deals a pool a die at a time, and merges what is alike after each. `held` are dice that are not rolled again. */
export function handsOf(pool, keyOf, budget, held = []) {
    const { faces, explosion, selection } = stepsOf(pool, budget);
    const totalOf = (values) => values.reduce((sum, value) => sum + score(pool, value), 0);
    const asShown = (values, isKept) => values.map((value) => ({ pool, value, isKept }));
    function keyWhileDealing(values) {
        if (!selection)
            return `${totalOf(values)} ${keyOf(asShown(values, true))}`;
        // Only the best few can end up kept.
        const inReach = selection.kind === 'keep' ? selected(values, selection).kept : values.toSorted((a, b) => a - b);
        return `${inReach} ${keyOf(asShown(values, false))}`;
    }
    function merged(throws) {
        const byKey = new Map();
        for (const { values, chance } of throws) {
            const key = keyWhileDealing(values);
            byKey.set(key, { values, chance: chance + (byKey.get(key)?.chance ?? 0) });
        }
        return [...byKey.values()];
    }
    const die = merged(explosion ? chains(faces, explosion, fairFaces(pool, budget), budget) : singles(faces));
    let throws = [{ values: held, chance: 1 }];
    for (let dealt = held.length; dealt < pool.count; dealt++) {
        budget.charge('entry', throws.length * die.length * (8 + (throws.at(-1)?.values.length ?? 0)));
        throws = merged(throws.flatMap((earlier) => die.map(({ values, chance }) => ({ values: [...earlier.values, ...values], chance: earlier.chance * chance }))));
    }
    return throws.map(({ values, chance }) => {
        const { kept, dropped } = selection ? selected(values, selection) : { kept: values, dropped: [] };
        return { shown: [...asShown(kept, true), ...asShown(dropped, false)], total: totalOf(kept), chance };
    });
}
/** What changes one die comes first, then an explosion, and last a keep or a drop. */
export function canDeal({ modifiers = [] }) {
    return /^(?:(?:reroll|min|max|compound) )*(?:explode )?(?:(?:keep|drop) )?$/.test(modifiers.map(({ kind }) => `${kind} `).join(''));
}
function stepsOf(pool, budget) {
    if (!canDeal(pool))
        throw new DiceError('Those dice have too many steps for exact odds of their faces.');
    const fair = fairFaces(pool, budget);
    const steps = { faces: fair };
    for (const modifier of pool.modifiers ?? []) {
        if (modifier.kind === 'explode')
            steps.explosion = modifier;
        else if ('end' in modifier)
            steps.selection = modifier;
        else
            steps.faces = altered(steps.faces, modifier, fair, budget);
    }
    budget.charge('branch', 2 * steps.faces.length);
    return steps;
}
function selected(values, selection) {
    const { from, to } = survivingRanks(selection, { from: 0, to: values.length });
    const dropped = values.toSorted((a, b) => b - a);
    return { kept: dropped.splice(from, to - from), dropped };
}
const singles = (faces) => faces.map(([value, chance]) => ({ values: [value], chance }));
/** A die, with those that it sets off. */
function chains(faces, { when }, fair, budget) {
    const finished = [];
    let running = [{ values: [], chance: 1 }];
    for (let next = faces; running.length > 0; next = fair) {
        budget.charge('branch', 3 * running.length * next.length);
        const [again, last] = partition(next, (value) => matches(when, value), budget);
        const followedBy = (some) => running.flatMap(({ values, chance }) => some.map(([value, own]) => ({ values: [...values, value], chance: chance * own })));
        finished.push(...followedBy(last));
        running = followedBy(again);
        if (running.reduce((sum, { chance }) => sum + chance, 0) < NEGLIGIBLE)
            break;
    }
    return finished;
}
