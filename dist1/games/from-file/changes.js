import { listOf } from '../../text/prose.js';
const SECTIONS = { derived: 'Derived value', counters: 'Counter', switches: 'House rule', rolls: 'Roll' };
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const boundsOf = ({ bounds: { min, max }, usual }) => `${min} to ${max}, from ${usual}`;
/** What a new version of a game changes, a line for each thing. */
export function gameChanges(before, after) {
    const [was, is] = [before, after].map(({ catalog }) => new Map(catalog.entered.map((each) => [each.id, each])));
    const added = after.catalog.entered.filter(({ id }) => !was?.has(id)).map(({ name }) => name);
    const removed = before.catalog.entered.filter(({ id }) => !is?.has(id)).map(({ name }) => name);
    const changed = after.catalog.entered.flatMap((each) => {
        const old = was?.get(each.id);
        if (old && boundsOf(old) !== boundsOf(each))
            return `${each.name}: ${boundsOf(old)} → ${boundsOf(each)}`;
        const modifiers = [before, after].map(({ catalog }) => catalog.worked.find(({ of }) => of === each.id)?.source);
        return old && !isSame([old.parent, old.isRolled, modifiers[0]], [each.parent, each.isRolled, modifiers[1]])
            ? `${each.name} is rolled differently`
            : [];
    });
    const others = Object.keys(after.definition).concat(Object.keys(before.definition)).filter((key) => !(key in SECTIONS) &&
        !['values', 'skills', 'ranks'].includes(key) &&
        !isSame(before.definition[key], after.definition[key]));
    return [
        ...(added.length > 0 ? [`New: ${listOf(added)}`] : []),
        ...(removed.length > 0 ? [`Gone, and kept on sheets in case they return: ${listOf(removed)}`] : []),
        ...changed,
        ...Object.entries(SECTIONS).flatMap(([key, noun]) => sectionChanges(noun, before.definition[key], after.definition[key])),
        ...(others.length > 0 ? [`Also changed: ${listOf([...new Set(others)])}`] : []),
    ];
}
function sectionChanges(noun, before, after) {
    return Object.keys({ ...before, ...after }).flatMap((name) => {
        const [was, is] = [before[name], after[name]];
        if (isSame(was, is))
            return [];
        if (was === undefined || is === undefined)
            return `${noun} ${name} is ${is === undefined ? 'gone' : 'new'}`;
        if (typeof was !== 'object' || typeof is !== 'object')
            return `${noun} ${name}: ${shown(was)} → ${shown(is)}`;
        const [old, now] = [was, is];
        const keys = Object.keys({ ...old, ...now }).filter((key) => !isSame(old?.[key], now?.[key]));
        const parts = keys.map((key) => typeof (now?.[key] ?? old?.[key]) === 'object'
            ? `its ${key} changed`
            : `${key} ${shown(old?.[key])} → ${shown(now?.[key])}`);
        return `${noun} ${name}: ${parts.join(', ')}`;
    });
}
const shown = (value) => (typeof value === 'object' ? 'a table' : String(value ?? 'none'));
