import { distance } from 'fastest-levenshtein';
const LABEL = /(?<=[\s,;])(\p{L}[\p{L}\p{N}_-]{0,31})( ?[:：](?!\/\/)|=(?=\S))/gu;
export function labelsIn(line, from) {
    return [...line.matchAll(LABEL)].flatMap(({ 0: whole, 1: word = '', 2: sign, index: start }) => {
        const end = start + whole.length;
        const isWellFormed = sign === ':' && /\s/.test(line.charAt(start - 1));
        return start > from ? { word, start, end, isWellFormed, rest: line.slice(end) } : [];
    });
}
/** `word\:` is always text. */
export const unescaped = (text) => text.replace(/(?<=[\p{L}\p{N}] ?)\\(?=[:：=])/gu, '');
/** An option this long takes a document, such as a sheet, which has labels of its own. */
const takesDocument = (option) => (option?.max_length ?? 0) >= 1000;
/** `Owner: Sam` on a line of a document. Its last line is in doubt, since that is where typing goes on after a paste. */
export const isPasted = ({ rest }, within) => takesDocument(within) && /^\s/.test(rest) && rest.trimEnd().includes('\n');
/** Why a label within a value can't be taken for text, if it can't. */
export function mistakeIn(label, { command, options, unused, within }) {
    if (isPasted(label, within))
        return undefined;
    const { word, rest } = label;
    const otherwise = within ? ` If it is part of ${within.name}, write ${word}\\: instead.` : '';
    const isProse = /^\s/.test(rest);
    const meant = unused.find(({ name }) => resembles(word, name, takesDocument(within) ? 4 : 3));
    if (meant)
        return `Did you mean “${meant.name}:” where you typed “${word}”?${otherwise}`;
    const repeated = options.find(({ name }) => name === word || (!isProse && name === word.toLowerCase()));
    if (repeated && !(isProse && (repeated === within || takesDocument(within)))) {
        return `“${repeated.name}:” is there twice.${otherwise}`;
    }
    const looksLikeOption = (!isProse && /^\p{Ll}[\p{Ll}_-]+$/u.test(word)) || /^\s*(true|false)\b/i.test(rest);
    if (looksLikeOption && label.isWellFormed && !takesDocument(within))
        return `/${command} has no option “${word}:”.${otherwise}`;
    return undefined;
}
/** In another case, cut short to no less than `shortest`, or with a slip or two, as far as the name's length allows. */
function resembles(typed, name, shortest) {
    const word = typed.normalize('NFKC').toLowerCase();
    const sorted = (text) => [...text].sort().join('');
    const slips = sorted(word) === sorted(name) || name.length > 6 ? 2 : Number(name.length > 3);
    return distance(word, name) <= slips || (word.length >= shortest && name.startsWith(word));
}
