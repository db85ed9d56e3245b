import { dice, plus } from '../../dice/index.js';
import { settingOf } from '../../rules/house-rules.js';
import { counted } from '../../text/prose.js';
import { cancelling } from './house-rules.js';
/** Sources of advantage left after cancelling; negative for disadvantage. */
function netSources({ advantage = 0, disadvantage = 0 }, book) {
    if (advantage > 0 && disadvantage > 0 && settingOf(cancelling, book) === 'any')
        return 0;
    return advantage - disadvantage;
}
/** One source fixes half of the dice, rounded up, and two fix them all. */
export function withAdvantage(handfuls, adjustments, book) {
    const net = netSources(adjustments, book);
    const total = handfuls.reduce((sum, { count }) => sum + count, 0);
    const fixedInAll = Math.abs(net) > 1 ? total : Math.abs(net) * Math.ceil(total / 2);
    const rolled = [];
    const fixed = [];
    let toFix = fixedInAll;
    for (const { count, sides } of handfuls) {
        const fixing = sides === 1 ? count : Math.min(count, toFix);
        toFix -= fixing;
        if (count > fixing)
            rolled.push(dice(count - fixing, sides));
        if (fixing > 0)
            fixed.push({ kind: 'fixed', count: fixing, sides, face: net > 0 ? sides : 1 });
    }
    return {
        terms: [...rolled, ...fixed],
        reasons: adjustments.advantage || adjustments.disadvantage ? [describe(net, fixedInAll)] : [],
    };
}
function describe(net, fixed) {
    if (net === 0)
        return 'advantage cancelled';
    const word = net > 0 ? 'advantage' : 'disadvantage';
    const sources = Math.abs(net) > 1 ? counted(Math.abs(net), word) : word;
    return `${sources} (${fixed} ${fixed === 1 ? 'die' : 'dice'} ${net > 0 ? 'maxed' : 'at 1'})`;
}
export const sumOfTerms = (terms) => terms.length === 0 ? { kind: 'number', value: 0 } : terms.reduce(plus);
