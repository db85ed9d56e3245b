export { halve, tidy } from './arithmetic.ts';
export { DICE_LIMITS, DiceError } from './errors.ts';
export { evaluate, type Rolled, type RolledPool } from './evaluate.ts';
export { bind, dice, type Expression, plus, plusNumber, type Rounding } from './expression.ts';
export { chanceAtLeast, type Distribution, distribution } from './odds/distribution.ts';
export { parse } from './parse.ts';
export { print, printCompact } from './print.ts';
export type { Die } from './roll-pool.ts';
export { cryptoDice, type DiceSource } from './source.ts';
