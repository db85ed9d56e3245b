import { DiceError } from '../errors.js';
import { isExplosion, poolsOf, replacePool, unlabelled, } from '../expression.js';
import { once } from '../parts.js';
import { printComparison } from '../print.js';
import { allMatch, anyMatch, reachOf } from '../reach.js';
/** A count can tell dice apart only if some faces match and some don't. */
export const couldCount = (pool, hits) => anyMatch(hits, reachOf(pool)) && !allMatch(hits, reachOf(pool));
/** `meansCount` is for when something else has settled that a comparison which could count does. */
export function settleCounts(written, meansCount) {
    const { expression, pools, text, to } = written;
    const all = poolsOf(expression);
    const isAllCounts = all.length > 1 && all.every(({ hits }) => hits);
    const whole = unlabelled(once(expression));
    for (const placed of pools) {
        const { pool } = placed;
        if (!pool.hits || pool.misses)
            continue;
        if (couldCount(pool, pool.hits)) {
            if (meansCount || placed.isEnclosed || pool === whole || isAllCounts)
                continue;
        }
        else if (/^ *(?:\[[^\]]*\] *)?$/.test(text.slice(placed.to, to))) {
            return { expression: replacePool(expression, pool, { ...pool, hits: undefined }), target: pool.hits };
        }
        throw ambiguous(written, placed, pool.hits);
    }
    return { expression };
}
const versus = (target) => `vs ${target.operator === '>=' ? target.value : printComparison(target)}`;
function ambiguous({ text, from, to }, placed, hits) {
    const typed = text.slice(placed.from, placed.to).trimEnd();
    const signAt = placed.from + typed.search(/(?:[<>]=?|[=≤≥])[ -]*\d+$/);
    const [before, after] = [text.slice(from, placed.from), text.slice(placed.from + typed.length, to).trimEnd()];
    const dice = before + text.slice(placed.from, signAt).trimEnd();
    const addsNumber = /^ *[+-] *\d+$/.test(after);
    const judged = (dice + after).trim() + (addsNumber ? printComparison(hits) : ` ${versus(hits)}`);
    const spellings = [`“${judged}” to judge the total`];
    if (addsNumber) {
        const value = hits.value + Number(after.replaceAll(' ', ''));
        spellings.push(`“${dice.trim()} ${versus({ ...hits, value })}” to move the target`);
    }
    if (couldCount(placed.pool, hits))
        spellings.push(`“${`${before}(${typed})${after}`.trim()}” to count dice`);
    return new DiceError(`That comparison could be read in more than one way. Write ${spellings.join(', or ')}.`, signAt);
}
/** `2d6!>=8` is meant as a target far more often than as dice that never explode. */
export function requireLiveExplosions({ pools }) {
    for (const { pool, from } of pools) {
        const { modifiers = [] } = pool;
        modifiers.forEach((modifier, index) => {
            if (!isExplosion(modifier) || anyMatch(modifier.when, reachOf(pool, modifiers.slice(0, index))))
                return;
            const mark = modifier.kind === 'explode' ? '!' : '!!';
            throw new DiceError(`What follows ${mark} says when to explode, and no face is ${printComparison(modifier.when)}. To judge the total, write “${mark} ${versus(modifier.when)}”.`, from);
        });
    }
}
