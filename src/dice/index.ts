export { addChance, halve, matches, tidy } from './arithmetic.ts';
export { DICE_LIMITS, DiceError } from './errors.ts';
export { compute, evaluate, evaluateAll, type Rolled, type RolledPool, type Scope } from './evaluate.ts';
export {
  bind,
  type Comparison,
  constant,
  dice,
  type Expression,
  hasDice,
  isExplosion,
  isOpposed,
  leavesOf,
  mapLeaves,
  plus,
  plusNumber,
  poolsOf,
  type Rounding,
  termsOf,
} from './expression.ts';
export { type Fairness, fairness } from './fairness.ts';
export { inGroup, parseFormula, RESERVED_WORDS } from './formula/parse.ts';
export { resolve } from './formula/resolve.ts';
export { type Line, readLine } from './line/line.ts';
export type { NamedRoll } from './line/names.ts';
export { Budget } from './odds/budget.ts';
export { casesOf } from './odds/cases.ts';
export {
  type Chances,
  certain,
  chanceAtLeast,
  chancesOf,
  type Distribution,
  distribution,
  summarise,
} from './odds/distribution.ts';
export { canDeal, type Hand } from './odds/hands.ts';
export { parse } from './parse.ts';
export { countsSuccesses, diceNamedBy, eachTotal, isRollUnder, once, type Part } from './parts.ts';
export { print, printCompact, printComparison } from './print.ts';
export type { Die } from './roll-pool.ts';
export { AGAINST, EVERY_GROUP, shownIn } from './shown.ts';
export { cryptoDice, type DiceSource } from './source.ts';
