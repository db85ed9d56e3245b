import { matches } from './arithmetic.js';
import { poolsOf } from './expression.js';
/** The dice that are rolled beside a total, and are no part of it. */
export const AGAINST = 'against';
/** `dice` are those that make the total, and `rolled` those and the ones that were dropped. */
export const EVERY_GROUP = ['dice', 'rolled'];
export function isInGroup({ pool, isKept }, group) {
    if (EVERY_GROUP.includes(group))
        return pool.group !== AGAINST && (isKept || group === 'rolled');
    return isKept && pool.group === group;
}
export function shownIn(expression, pools) {
    const shown = [];
    for (const [index, pool] of poolsOf(expression).entries()) {
        for (const { face, value = face, out } of pools[index]?.dice ?? []) {
            if (out === undefined || out === 'dropped')
                shown.push({ pool, value, isKept: out === undefined });
        }
    }
    return shown;
}
export function facesIn(shown, group) {
    const faces = [];
    for (const die of shown)
        if (isInGroup(die, group))
            faces.push(die.value);
    return faces;
}
/** Of no dice, every answer is 0. */
export function answer(measure, faces, test) {
    if (faces.length === 0)
        return 0;
    const passing = test ? faces.filter((face) => matches(test, face)).length : faces.length;
    switch (measure) {
        case 'count':
            return passing;
        case 'all':
            return Number(passing === faces.length);
        case 'any':
            return Number(passing > 0);
        case 'highest':
            return Math.max(...faces);
        case 'lowest':
            return Math.min(...faces);
        case 'sum':
            return faces.reduce((sum, face) => sum + face, 0);
        case 'same':
            return Number(faces.length > 1 && faces.every((face) => face === faces[0]));
    }
}
