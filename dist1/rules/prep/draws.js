import { evaluate, parse } from '../../dice/index.js';
import { LIMITS } from '../../text/limits.js';
import { keyOf } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { lineName, linesOf } from './lines.js';
import { diceIn, INLINE_DICE, readRandomTable } from './random-table.js';
const REFERENCE = /\[\[?([^[\]\n]{1,64})\]\]?/g;
const REFERENCE_OR_DICE = new RegExp(`${REFERENCE.source}|${INLINE_DICE.source}`, 'giu');
export function drawFrom(source, find, dice) {
    const missing = new Set();
    let draws = 0;
    function draw({ text }) {
        if (++draws > LIMITS.draws)
            refuse('limit', `One roll draws from tables ${LIMITS.draws} times at most.`);
        const { die, results } = readRandomTable(text);
        const face = evaluate(parse(die), dice).total;
        const result = results.find(({ to }) => face <= to)?.text ?? '';
        const filled = result.replace(REFERENCE_OR_DICE, (written, name) => {
            if (name === undefined)
                return String(evaluate(diceIn(written), dice).total);
            const other = find(name);
            if (other)
                return draw(other).text;
            if (name.match(INLINE_DICE)?.[0] === name)
                return String(evaluate(diceIn(name), dice).total);
            missing.add(name);
            return written;
        });
        return { die, face, text: filled };
    }
    return { ...draw(source), missing: [...missing] };
}
/** `saving` are tables that are about to take the place of any that `find` has under their names. */
export function requireNoLoops(saving, find) {
    const given = new Map(saving.map((source) => [keyOf(source.name), source]));
    const clear = new Set();
    let reached = 0;
    function follow(source, path, firstStep) {
        const trail = [...path, source];
        for (const written of new Set(source.text.match(REFERENCE))) {
            const name = written.replace(/[[\]]/g, '');
            const key = keyOf(name);
            if (clear.has(key))
                continue;
            const step = firstStep ?? written;
            const again = trail.find((each) => keyOf(each.name) === key);
            if (again)
                refuseLoop(path[0] ?? source, step, [...trail, again]);
            if (!given.has(key) && ++reached > LIMITS.linkedTables * saving.length)
                refuse('limit', `A random table leads to ${LIMITS.linkedTables} others at most.`);
            const other = given.get(key) ?? find(name);
            if (other)
                follow(other, trail, step);
            clear.add(key);
        }
    }
    for (const source of saving)
        follow(source, []);
}
/** `step` is the reference with which `start` sets off. */
function refuseLoop(start, step, loop) {
    const line = linesOf(start.text).find(({ text }) => text.includes(step));
    const where = line ? `${lineName(line)} of ${start.name}` : start.name;
    refuse('invalid', `${where} leads round in a loop: ${loop.map(({ name }) => name).join(' → ')}.`);
}
