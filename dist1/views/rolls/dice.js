import { isOpposed, poolsOf, print } from '../../dice/index.js';
import { lengthOf } from '../lists.js';
import { plain } from '../text.js';
/** Dropped dice are struck out; `↻` was rerolled, `!` exploded, `→` was clamped or compounded, `✓` counted and `✗` counted against. */
function dieText({ face, value, out, exploded, hit, miss }) {
    const shown = `${face}${value === undefined ? '' : `→${value}`}${exploded ? '!' : ''}`;
    if (out === 'merged')
        return `+${shown}`;
    if (out)
        return `~~${shown}~~${out === 'rerolled' ? '↻' : ''}`;
    return shown + (hit ? '✓' : miss ? '✗' : '');
}
function diceList(dice, most) {
    if (dice.length <= most)
        return dice.map(dieText).join(', ');
    return `${dice.slice(0, most).map(dieText).join(', ')}, … ${dice.length - most} more`;
}
/** The expression with up to `most` dice after each pool: `3d10 [4, 7, 9] + 2.5`. Dice against it follow the `ending`. */
export function workingText(expression, pools, most, labels, ending = '') {
    if (isOpposed(expression)) {
        const [own, against] = expression.operands;
        const theirs = pools.slice(poolsOf(own).length);
        return `${workingText(own, pools, most, labels, ending)} vs ${workingText(against, theirs, most, labels)}`;
    }
    const diceOf = (index) => ` [${diceList(pools[index]?.dice ?? [], most)}]`;
    return print(expression, most === 0 ? undefined : diceOf, (index) => plain(labels[index] ?? '')) + ending;
}
export function poolLines(pools, room) {
    const rolled = pools.filter(({ dice }) => dice.length > 0);
    for (let most = 1000;; most >>= 1) {
        const rows = rolled.map(({ sides, fate, fixed, group = fixed && 'fixed', dice }) => `d${fate ? 'F' : sides}${group ? ` (${plain(group)})` : ''}: ${diceList(dice, most)}`);
        if (most === 1 || lengthOf(rows) <= room)
            return rows;
    }
}
