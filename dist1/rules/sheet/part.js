import { keyOf } from '../../text/names.js';
import { grouped } from '../../text/prose.js';
/** `Wields none` takes away what `Wields Flail` added. */
export const isNone = (rest) => /^(none|nothing|remove|[-–—])$/i.test(rest);
export function findNamed(items, name) {
    const key = keyOf(name);
    return items.find((item) => keyOf(item.name) === key);
}
/** The list with `item` in the place of its namesake, or else at the end. */
export function withNamed(items, item) {
    const namesake = findNamed(items, item.name);
    return namesake ? items.with(items.indexOf(namesake), item) : [...items, item];
}
export function withoutNamed(items, name) {
    const namesake = findNamed(items, name);
    return items.filter((item) => item !== namesake);
}
export function checkCount(list, most, what, problems) {
    if (list && list.length > most)
        problems.add('limit', `There is room for ${grouped(most)} ${what} at most. Remove one first.`);
}
