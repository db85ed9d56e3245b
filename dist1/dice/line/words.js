import { folded } from '../scanner.js';
/** Runs of letters that notation is made of. Any other run is a word. */
const NOTATION = /^(?:[dwo]|[hl]?(?:k[hl]?|d[hl]|ro?|x?[dw]f)*(?:x[dw]|min|max|f|x)?)$/;
/** Mentions, custom emoji and times, whose signs and digits are no part of a roll. */
const TAG = /<(?:[@#][!&]?|a?:\w+:|t:)\d+(?::[a-z])?>/g;
/**
 * Text for a scanner, with its words in capitals. Notation is read in lower case, so it stops at `damage` and `reflex`
 * and does not take them for `d` and `r`. Positions are those of the typed text.
 */
export function withWordsMarked(typed) {
    return folded(typed)
        .replaceAll('`', ' ')
        .replace(TAG, (tag) => 'T'.repeat(tag.length))
        .replace(/\p{L}+/gu, (run) => (NOTATION.test(run) ? run : run.replace(/[a-z]+/g, (some) => some.toUpperCase())));
}
/** In marked text: a letter of a word, or an emoji. */
export const WORD = /[^\P{L}a-z]|\p{Extended_Pictographic}/u;
export const STARTS_WITH_WORD = new RegExp(`^(?:${WORD.source})`, 'u');
export const DICE = /(?<!\p{L})[dw](?:\d|%|f(?!\p{L}))/iu;
export const STARTS_WITH_DICE = /^(?:[\d .,½()+*/x-]|@[\p{L}\d_]+(?![\p{L}\d_]))*[dw] *[\d%f]/u;
/** Tries a sticky pattern at one place. */
export function matchAt(pattern, text, position) {
    pattern.lastIndex = position;
    return pattern.exec(text);
}
