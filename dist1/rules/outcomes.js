import { matches, tidy } from '../dice/index.js';
import { NUMBER, narrow, readNumber } from '../text/numbers.js';
import { code, isLongerThan, quote, signed } from '../text/prose.js';
import { Problems } from '../text/refusal.js';
import { splitEntries } from './sheet/entries.js';
export const SUCCESS = { name: 'Success', tone: 'success', from: 0 };
export const FAILURE = { name: 'Failure', tone: 'failure' };
export const PASS_OR_FAIL = [SUCCESS, FAILURE];
export const HIT_OR_MISS = [
    { ...SUCCESS, name: 'Hit' },
    { ...FAILURE, name: 'Miss' },
];
const MOST_BANDS = 8;
export function bandsFor({ game, houseRules }, rating) {
    return houseRules.outcomes ? readBands(houseRules.outcomes) : game.defaultBands(rating);
}
export function judge(total, rating, bands) {
    const margin = tidy(total - rating);
    const { name, tone } = bands.find(({ from }) => from === undefined || margin >= from) ?? FAILURE;
    return { name, tone };
}
export const atLeast = (value) => ({ operator: '>=', value });
/** Free dice belong to no game, so they only pass or fail. */
export const passOrFail = (total, target) => (matches(target, total) ? SUCCESS : FAILURE);
export function rangeText({ operator, value }) {
    const words = {
        '>=': `${value} or more`,
        '>': `more than ${value}`,
        '=': `exactly ${value}`,
        '<': `less than ${value}`,
        '<=': `${value} or less`,
    };
    return words[operator];
}
/** What follows "vs". */
export const targetText = (target) => target.operator === '>=' ? `DR ${target.value}` : rangeText(target);
/** A band below the DR is a failure unless it has this keyword: in its name, or after it as `(partial)`. */
const PARTIAL = /\bpartial\b/i;
const PARTIAL_MARK = / ?\(partial\)/i;
const MARGIN_FIRST = new RegExp(`^(${NUMBER})[\\s:=]+(.+)$`);
const MARGIN_LAST = new RegExp(`^(.+?)[\\s:=]+(${NUMBER})$`);
export function readBands(text) {
    const problems = new Problems();
    const bands = splitEntries(text).map((typed) => {
        const entry = narrow(typed).replace(PARTIAL_MARK, '').trim();
        const [first, last] = [MARGIN_FIRST.exec(entry), MARGIN_LAST.exec(entry)];
        const name = first?.[2] ?? last?.[1] ?? entry;
        if (!/\p{L}/u.test(name))
            problems.add('invalid', `${quote(entry)} needs a name, as in ${code('+10 Triumph')}.`);
        if (isLongerThan(name, 24)) {
            problems.add('invalid', `An outcome's name can be 24 characters at most, and ${quote(name)} is longer.`);
        }
        const from = readNumber(first?.[1] ?? last?.[2] ?? '');
        if (from !== undefined && from >= 0)
            return { name, from, tone: 'success' };
        return { name, from, tone: from !== undefined && PARTIAL.test(typed) ? 'partial' : 'failure' };
    });
    if (bands.every(({ from }) => from !== undefined))
        bands.push(FAILURE);
    const margins = bands.map(({ from }) => from);
    if (!margins.includes(0)) {
        problems.add('invalid', `One band has to start at 0, since meeting the DR succeeds: ${code('0 Success')}.`);
    }
    if (new Set(margins).size < bands.length) {
        problems.add('invalid', 'Each band needs a margin of its own, and only the worst goes without one.');
    }
    if (bands.length > MOST_BANDS)
        problems.add('invalid', `There can be ${MOST_BANDS} bands at most.`);
    problems.refuseIfAny();
    return bands.sort((a, b) => (b.from ?? -Infinity) - (a.from ?? -Infinity));
}
function writeBand({ name, from, tone }) {
    if (from === undefined)
        return name;
    return `${from === 0 ? 0 : signed(from)} ${name}${tone === 'partial' && !PARTIAL.test(name) ? ' (partial)' : ''}`;
}
export const writeBands = (bands) => bands.map(writeBand).join(', ');
