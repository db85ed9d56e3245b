import { DiceError } from '../errors.ts';

/** Rough nanoseconds for each kind of step. Work is counted and not timed, so the same roll always gets the same answer. */
const COST = { multiplication: 3, entry: 90, branch: 700 } as const;
const ALLOWANCE = 24e6;

export class Budget {
  private spent = 0;

  /** Charged before the work is done, so that nothing huge is ever started. */
  charge(step: keyof typeof COST, count = 1): void {
    this.foresee(step, count);
    this.spent += COST[step] * count;
  }

  foresee(step: keyof typeof COST, count: number): void {
    if (this.spent + COST[step] * count > ALLOWANCE) {
      throw new DiceError('Exact odds for that would take over 30 ms, which is the limit. Try fewer or smaller dice.');
    }
  }
}
