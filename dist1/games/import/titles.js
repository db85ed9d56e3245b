import { afterHeading } from './vocabulary.js';
const DATE_OR_TIME = /\b(?:19|20)\d\d(?:[-/.]\d\d?){0,2}\b|\b\d\d?[-/.]\d\d?[-/.](?:19|20)?\d\d\b|\b\d\d?:\d\d(?::\d\d)?\b/g;
const COUNTED = /\b(?:session|week|chapter|part|page|version|v|season|episode|tier|of|day|table|sheet) ?[\d.]+/gi;
/** Whether a line holds no number to lose, and is nothing that could be an entry or a typo of one. */
export function couldBeTitle(text, vocabulary) {
    if (text.length > 200 || vocabulary.starting(text) || vocabulary.resembles(text))
        return false;
    if (/. (?:none|remove)$/i.test(text))
        return false;
    // The year in "Gold 2000" may be no year.
    const words = text.replace(COUNTED, '').replace(/^\p{L}+:? \d+$/u.test(text) ? '' : DATE_OR_TIME, '');
    return !/\p{N}/u.test(words);
}
/** A line that heads what follows: `SPELLCASTING`, or `Family:`. */
export const looksLikeHeading = (text) => /^[^\d:]+:$|^\p{Lu}[\p{Lu} &/]{3,}$/u.test(text);
/** "# Mira" names a character, and "# Character sheet" does not. */
export const couldBeName = (title) => afterHeading(title) === undefined &&
    !/\b(?:sheets?|characters?|campaign|party|roster|stats|notes|session)\b|^sheet\d/i.test(title);
