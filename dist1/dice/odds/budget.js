import { DiceError } from '../errors.js';
/** Rough nanoseconds for each kind of step. Work is counted and not timed, so the same roll always gets the same answer. */
const COST = { multiplication: 3, entry: 90, branch: 700 };
const ALLOWANCE = 24e6;
export class Budget {
    spent = 0;
    /** Charged before the work is done, so that nothing huge is ever started. */
    charge(step, count = 1) {
        this.foresee(step, count);
        this.spent += COST[step] * count;
    }
    foresee(step, count) {
        if (this.spent + COST[step] * count > ALLOWANCE) {
            throw new DiceError('Exact odds for that would take over 30 ms, which is the limit. Try fewer or smaller dice.');
        }
    }
}
