import { DiceError } from '../errors.js';
import { matchAt } from './words.js';
const NUMBER = String.raw `(?<number>-?\d{1,9}(?:[.,]\d\d?)?)(?![.,]?\d)`;
const RATING = '(?:dc|dr|ac|tn)';
/** Takes every space, so that a run of them can be matched in only one way. */
const GAP = ' *(?! )';
const NAMED = String.raw `(?:(?:vs|versus|v)\.?${GAP}(?:an? (?=${RATING}))?${RATING}?|(?:against +)?${RATING})${GAP}[:=]?`;
const TARGET = `${NAMED}${GAP}(?<sign>[<>]=?|[≤≥])?${GAP}${NUMBER}`;
const EDGE = '(?:with +|at +|w/ *)?(?<edge>adv|dis|disadv)(?<spelt>antage)?';
const WORD_ENDS = String.raw `(?![\p{L}\p{N}'’-])`;
const KEYWORD = `(?:${TARGET}|${EDGE})${WORD_ENDS}`;
const FIRST_KEYWORD = new RegExp(`[ ,]*${KEYWORD}`, 'uy');
const LAST_KEYWORD = new RegExp(`[ ,]${KEYWORD}[ ,!]*$`, 'u');
const SIGN = new RegExp(` *(?<sign>[<>]=?|[=≤≥]) *${NUMBER}${WORD_ENDS}`, 'uy');
const SEPARATOR = / *(?:[,:.] +|(?<= )! +)?/y;
const NEGATION = /(?:\b(?:no|not|without|never|lost)|n['’]t)\b/;
const ONLY_KEYWORD = new RegExp(`^${KEYWORD}$`, 'u');
export const isKeyword = (text) => ONLY_KEYWORD.test(text);
/** Reads up to `;`, `#` or the end. A target and `adv` can come before any words, or after them. */
export function readTail(scanner) {
    const tail = {};
    let from = scanner.position;
    const length = scanner.text.slice(from).search(/[;#]|$/);
    scanner.position = from + length;
    // A sentence's last stop is not part of anything.
    let text = scanner.plainText.slice(0, from + length).replace(/[ .,?。]+$/, '');
    for (;;) {
        const sign = matchAt(SIGN, text, from);
        const found = sign ?? matchAt(FIRST_KEYWORD, text, from);
        if (!found)
            break;
        addKeyword(tail, found, sign !== null);
        from += found[0].length;
    }
    for (let found = LAST_KEYWORD.exec(text); found && found.index > from; found = LAST_KEYWORD.exec(text)) {
        // Neither "to gain advantage" nor "no adv" asks for it.
        const isMentioned = found.groups?.spelt && !/with|w\//.test(found[0]);
        if (found.groups?.edge && (isMentioned || NEGATION.test(text.slice(from, found.index))))
            break;
        addKeyword(tail, found, false);
        text = text.slice(0, found.index).replace(/[ ,]+$/, '');
    }
    if (from >= text.length || ((tail.edge || tail.target) && /^!+$/.test(text.slice(from))))
        return tail;
    from += matchAt(SEPARATOR, text, from)?.[0].length ?? 0;
    return { ...tail, words: { from, to: text.length } };
}
function addKeyword(tail, found, isSign) {
    const { edge, sign = '>=', number = '' } = found.groups ?? {};
    const at = found.index + found[0].search(/[^ ,]/);
    if (edge) {
        if (tail.edge)
            throw new DiceError('A roll takes one adv or dis. Where they cancel, leave both out.', at);
        tail.edge = { isAdvantage: edge === 'adv', at };
        return;
    }
    if (tail.target)
        throw twoTargets(at);
    const operator = sign.replace('≤', '<=').replace('≥', '>=');
    tail.target = { operator, value: Number(number.replace(',', '.')) + 0, at, isSign };
}
export const twoTargets = (at) => new DiceError('That roll has two targets. Give just one of them.', at);
