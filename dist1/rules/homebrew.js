import { LIMITS } from '../text/limits.js';
import { idOf, keyOf } from '../text/names.js';
import { narrow } from '../text/numbers.js';
import { code, quote } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
import { CORE_KEYWORDS } from './sheet/entries.js';
export function homebrewEntry(book, type, input) {
    const rules = book.game.homebrew;
    const complete = rules?.[type];
    if (!rules || !complete)
        refuse('against-rules', `${book.game.name} has no homebrew ${type}s.`);
    const { id, name } = book.game.skills(book).exact(input.name) ?? newName(book, input.name);
    const group = input.group && findAmong(rules.groups(type), input.group);
    const words = input.abilities?.split(/(?:[\s,;/]|\bor\b|\band\b)+/i).filter(Boolean) ?? [];
    const abilities = [...new Set(words.map((word) => findAmong(rules.abilities, word)))];
    return complete({ id, name, group, abilities, die: input.die ? readDie(input.die) : undefined }, book);
}
/** With one entry added, or put in the place of the one that it corrects. */
export function withHomebrew(homebrew, entry) {
    const others = homebrew.filter(({ id }) => id !== entry.id);
    if (others.length >= LIMITS.homebrew) {
        refuse('limit', `A table holds ${LIMITS.homebrew} homebrew entries at most. Make room with ${code('/homebrew remove')}.`);
    }
    return [...others, entry];
}
const findAmong = (index, typed) => index.find(typed, `Choose from ${index.all.map(({ name }) => name).join(', ')}.`).id;
/** A name has to survive sheet text, where punctuation separates entries and some words have a meaning. */
function newName(book, name) {
    if (!/^\p{L}[\p{L}\p{M}\p{N} '’()&-]*$/u.test(name)) {
        refuse('invalid', `A homebrew name starts with a letter, and has only letters, digits, spaces and ' - & ( ). ${quote(name)} won't do.`);
    }
    const id = idOf(name);
    const known = book.game.sheets.fields(book).exact(name);
    // A counter or an item can always be entered in full instead.
    const isFree = !known || known.takes === 'counter' || known.takes === 'item';
    const taken = isFree ? CORE_KEYWORDS.find((word) => word === keyOf(name)) : name;
    const prefix = /^(homebrew|effect|counter|name|game|system) /i.exec(name)?.[1];
    if (taken ?? prefix) {
        refuse('invalid', `${quote(taken ?? prefix ?? '')} already means something on a sheet. Choose another name.`);
    }
    return { id, name };
}
function readDie(typed) {
    const sides = Number(/^(?:1?\s*d)?\s*(\d{1,3})$/i.exec(narrow(typed))?.[1]);
    return sides >= 1 && sides <= 100
        ? sides
        : refuse('invalid', `A base die is one die of up to 100 sides, such as ${code('d8')}.`);
}
export function describeHomebrew(entry, { game }) {
    const abilities = entry.abilities.map((id) => game.homebrew?.abilities.get(id)?.name ?? id).join('/');
    const group = game.homebrew?.groups(entry.type).get(entry.group)?.name;
    return [group, entry.die && `d${entry.die}`, abilities].filter(Boolean).join(', ');
}
/** Builds a game's catalog once for each list of homebrew that has been loaded, and once for none. */
export function catalogPerTable(build) {
    const published = build([]);
    const built = new WeakMap();
    return ({ homebrew }) => {
        if (homebrew.length === 0)
            return published;
        const catalog = built.get(homebrew) ?? build(homebrew);
        built.set(homebrew, catalog);
        return catalog;
    };
}
