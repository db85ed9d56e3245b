import { named } from '../../text/names.js';
export const field = (takes, name, ...aliases) => ({
    ...named(name, ...aliases),
    takes,
});
/** Where a name could end: at a space, a separator or the first digit of a number. */
const BOUNDARY = /(?<=[\p{L}\p{M}])(?=\p{N})|(?<=\S)(?=[\s:=：＝]|$)/gu;
const MOST_WORDS = 12;
/** The longest name that an entry starts with, and what follows it. A name never runs on past a colon or into quotes. */
export function splitLabel(fields, entry) {
    const head = /^[^"“„:=：＝]{0,80}/.exec(entry)?.[0] ?? '';
    const ends = Array.from(head.matchAll(BOUNDARY), ({ index }) => index).slice(0, MOST_WORDS);
    for (const end of ends.reverse()) {
        const label = head.slice(0, end);
        // Punctuation counts for nothing in a name, so "Health -" would pass for one, and take the sign with it.
        const found = /[\p{L}\p{M}\p{N}).]$/u.test(label) && fields.exact(label);
        if (found)
            return { field: found, label, rest: entry.slice(end).replace(/^[\s:=：＝]+(?:[-–—] )?/, '') };
    }
    return undefined;
}
