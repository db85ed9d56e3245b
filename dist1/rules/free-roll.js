import { bind, isExplosion, poolsOf } from '../dice/index.js';
import { code } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
import { rangeText } from './outcomes.js';
import { sheetValue } from './plan.js';
/** Free notation. `sheetOf` is only called if the text names a sheet value. */
export function planFreeRoll({ parts, labels }, sheetOf) {
    const modifiers = new Map();
    const lookUp = (name) => {
        const [sheet, book] = sheetOf();
        const value = sheetValue(book, sheet, name);
        if (value === undefined) {
            refuse('unknown-name', `The sheet has no value called @${name}. Use a name from ${code('/sheet')}, without its spaces.`);
        }
        modifiers.set(name, { name: `@${name}`, value });
        return value;
    };
    const bound = ({ expression, target }) => ({ expression: bind(expression, lookUp), target });
    const [first, others] = [bound(parts[0]), parts.slice(1).map(bound)];
    return {
        kind: 'dice',
        label: '',
        ...first,
        others: others.length > 0 ? others : undefined,
        labels: labels.length > 0 ? labels : undefined,
        modifiers: [...modifiers.values()],
        notes: [...new Set(parts.flatMap(rangeRemarks))],
    };
}
/** Other bots read `5d10!>=8` as exploding on 10 and counting from 8. */
function rangeRemarks({ expression }) {
    return poolsOf(expression).flatMap(({ sides, fate, modifiers = [] }) => modifiers
        .filter(isExplosion)
        .filter(({ when }) => when.operator !== '=')
        .map(({ when }) => `Each d${fate ? 'F' : sides} explodes on ${rangeText(when)}.`));
}
