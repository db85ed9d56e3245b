import { divisor, matches, tidy } from './arithmetic.js';
/** Those that a formula can call by name, with the fewest and the most operands that each takes. */
export const CALLABLE = {
    floor: [1, 1],
    ceil: [1, 1],
    round: [1, 1],
    abs: [1, 1],
    min: [2, 20],
    max: [2, 20],
    if: [3, 3],
};
/** One step of a function: all of a function of one operand, or the next operand of a longer one. */
export function applyFunction(name, a, b = 0) {
    switch (name) {
        case 'floor':
        case 'ceil':
        case 'round':
        case 'abs':
            return Math[name](a) + 0;
        case 'min':
        case 'max':
            return Math[name](a, b);
        case 'over':
            return tidy(a / divisor(b));
        case 'vs':
            return a;
        case 'and':
            return Number(a !== 0 && b !== 0);
        case 'or':
            return Number(a !== 0 || b !== 0);
        case 'not':
            return Number(a === 0);
        case '!=':
            return Number(a !== b);
        default:
            return Number(matches({ operator: name, value: b }, a));
    }
}
