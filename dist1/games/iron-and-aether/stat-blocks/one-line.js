import { oneLine } from '../../../text/prose.js';
import { SECTIONS, SIZE } from './headings.js';
const BEFORE_STATISTICS = '(?=.{0,3000}?Statistics STR)';
/** The first name starts the text, whatever its words, and its Size is followed by a sentence or by Statistics. */
const FIRST_HEAD = new RegExp(String.raw `^(Tier \d )?([^.]{1,80}?) (${SIZE}) (?=Statistics|\p{Lu}\p{Ll}* \p{Ll})${BEFORE_STATISTICS}`, 'u');
/** Any other is the capitalised words before a Size. */
const HEAD = new RegExp(String.raw `(?<=^|[.!?)] )((?:(?:\(?\p{Lu}[^\s.]{0,30}|of|the),? ){1,6})(${SIZE}) ${BEFORE_STATISTICS}`, 'gu');
/** Discord turns a paste into one line, and people write a line break as a slash. */
export function withLines(text) {
    if (text.includes('\n'))
        return text;
    if (/ \/ STR/.test(text))
        return text.replaceAll(' / ', '\n');
    return oneLine(text)
        .replace(FIRST_HEAD, '$1\n$2\n$3\n')
        .replace(HEAD, '\n$1\n$2\n')
        .replace(new RegExp(` (${SECTIONS})(?= \\p{Lu}|$)`, 'gu'), '\n$1\n')
        .replace(/(?<=[.)]|damage) (?=\p{Lu}[^.]{0,50}[.:] (?:Melee|Ranged)\b)/gu, '\n');
}
