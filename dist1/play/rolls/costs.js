import { compute, tidy } from '../../dice/index.js';
import { findCounter, shifted } from '../../rules/sheet/counters.js';
import { withNamed } from '../../rules/sheet/part.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
// What a push takes from a character's counters.
/** A price has to be there to pay. Harm takes as much as there is. */
export function pay(journal, character, { name, costs }, scope) {
    const due = costs.map(({ counter, amount: formula, isPrice }) => {
        const [amount, held] = [compute(formula, scope), findCounter(character.sheet.counters, counter)?.value ?? 0];
        if (isPrice && amount > held) {
            const advice = `If that is wrong, put it right with ${code('/track')}.`;
            refuse('against-rules', `${name} takes ${amount} ${counter}, and ${character.name} has ${held}. ${advice}`);
        }
        return { counter, amount };
    });
    return take(journal, character, due);
}
export function refund(journal, character, paid) {
    take(journal, character, paid.map(({ counter, amount }) => ({ counter, amount: -amount })).reverse());
}
/** Returns what was really taken, since a counter stops at its bounds. */
function take(journal, character, due) {
    let { counters } = character.sheet;
    const taken = due.flatMap(({ counter, amount }) => {
        const before = findCounter(counters, counter);
        const after = before && shifted(before, -amount);
        if (!before || !after || after.value === before.value)
            return [];
        counters = withNamed(counters, after);
        return { counter, amount: tidy(before.value - after.value) };
    });
    if (taken.length > 0)
        journal.update('character', character, { sheet: { ...character.sheet, counters } });
    return taken;
}
