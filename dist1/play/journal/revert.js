import { isDeepStrictEqual } from 'node:util';
import { own } from '../../text/names.js';
/** Only the fields that differ. */
export function differences(before, after) {
    const keys = Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
    const only = (fields) => Object.fromEntries(keys.map((key) => [key, fields[key]]));
    return { before: only(before), after: only(after) };
}
/** Records by key, and lists of named things, such as counters, by name. Anything else has no parts. */
function partsOf(value) {
    if (typeof value !== 'object' || value === null)
        return undefined;
    if (!Array.isArray(value))
        return value;
    return value.every((item) => item?.name)
        ? Object.fromEntries(value.map((item) => [`#${item.name}`, item]))
        : undefined;
}
/**
 * `now` with the step from `before` to `after` taken back, or nothing if the same thing has been changed since. It looks
 * `depth` levels in, so that a later change to CHA does not stand in the way of undoing one to STR.
 */
export function revert(before, after, now, depth = 2) {
    const reverted = new Map(Object.entries(now));
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
        const [was, became, is] = [before, after, now].map((fields) => own(fields, key));
        if (isDeepStrictEqual(was, became))
            continue;
        if (isDeepStrictEqual(is, became)) {
            if (was === undefined)
                reverted.delete(key);
            else
                reverted.set(key, was);
            continue;
        }
        const [wasParts, becameParts, isParts] = [was, became, is].map(partsOf);
        const inner = depth > 1 && wasParts && becameParts && isParts && revert(wasParts, becameParts, isParts, depth - 1);
        if (!inner)
            return undefined;
        reverted.set(key, Array.isArray(is) ? Object.values(inner) : inner);
    }
    return Object.fromEntries(reverted);
}
