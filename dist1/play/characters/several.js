import { withoutHints } from '../../text/names.js';
import { quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { fighters, isEnemyIn, isHiddenIn, isOut } from '../fights/order.js';
import { fightHere } from '../fights/scene.js';
import { requireControl } from '../permissions.js';
import { findAmong, isParty, knownCharacters, referenceIn, requireActive, requireParty, sameName } from './find.js';
// Where a command takes a name, it also takes a list of them, the party, or a fight's enemies.
export const isEnemies = (typed) => /^(the |all )?(enemies|foes)( · .*)?$/i.test(typed);
const SEPARATOR = /\s*(?:[,;，、]\s*(?:and\s)?|\s(?:and|&|\+)\s)\s*/i;
/** A name can have a comma in it, as can a suggestion's label, so the longest run that is someone's whole name stays one. */
export function splitNames(typed, known) {
    const names = new Set(known.map(({ name }) => name.toLowerCase()));
    const isWhole = (text) => withoutHints(text).some((form) => names.has(form.toLowerCase()));
    if (isWhole(typed) || (typed.includes(' · ') && referenceIn(typed)))
        return [typed];
    const pieces = typed.split(new RegExp(`(${SEPARATOR.source})`, 'i'));
    const parts = [];
    for (let start = 0, end = 0; start < pieces.length; start = end + 2) {
        const run = (last) => pieces.slice(start, last + 1).join('');
        for (end = pieces.length - 1; end > start && !names.has(run(end).toLowerCase());)
            end -= 2;
        parts.push(run(end));
    }
    return parts.filter(Boolean);
}
/** Those that the table can see, and that are still up if any are. */
export function enemiesHere(ctx) {
    const fight = fightHere(ctx);
    const enemies = fight
        ? fighters(ctx.store, fight).filter((each) => isEnemyIn(fight, each) && !isHiddenIn(fight, each))
        : [];
    if (enemies.length === 0)
        refuse('nothing-to-do', 'There are no enemies in a fight here.');
    return enemies.every(isOut) ? enemies : enemies.filter((each) => !isOut(each));
}
/** Each once, in the order named. */
export function findSeveral(ctx, typed, known, findOne) {
    const found = splitNames(typed, known).flatMap((name) => {
        if (isParty(name))
            return requireParty(ctx);
        return isEnemies(name) && !known.some((each) => sameName(each.name, name))
            ? enemiesHere(ctx)
            : [findOne(name)].flat();
    });
    if (found.length === 0)
        refuse('invalid', `${quote(typed)} names nobody.`);
    return found.filter(({ id }, index) => id === undefined || found.findIndex((other) => other.id === id) === index);
}
/** Those named, or the active one, if the caller may act for them all. */
export function actingCharacters(ctx, typed) {
    const known = typed === undefined ? [] : knownCharacters(ctx);
    const all = typed === undefined ? [requireActive(ctx)] : findSeveral(ctx, typed, known, (name) => findAmong(ctx, known, name));
    for (const character of all)
        requireControl(ctx, character);
    return all;
}
