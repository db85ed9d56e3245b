export { halve, matches, tidy } from './arithmetic.ts';
export { DICE_LIMITS, DiceError } from './errors.ts';
export { evaluate, evaluateAll, type Rolled, type RolledPool } from './evaluate.ts';
export {
  bind,
  type Comparison,
  dice,
  type Expression,
  isExplosion,
  leavesOf,
  plus,
  plusNumber,
  poolsOf,
} from './expression.ts';
export { type Fairness, fairness } from './fairness.ts';
export { type Line, readLine } from './line/line.ts';
export type { NamedRoll } from './line/names.ts';
export { chanceAtLeast, type Distribution, distribution, distributions } from './odds/distribution.ts';
export { parse } from './parse.ts';
export { countsSuccesses, eachTotal, isRollUnder, once, type Part } from './parts.ts';
export { print, printCompact, printComparison } from './print.ts';
export type { Die } from './roll-pool.ts';
export { cryptoDice, type DiceSource } from './source.ts';
