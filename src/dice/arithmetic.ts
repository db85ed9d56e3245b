import { DICE_LIMITS, DiceError } from './errors.ts';
import type { Clamp, Comparison, Operator, Pool, Rounding, Selection } from './expression.ts';

/** Removes floating-point dust (0.1 + 0.2) and negative zero. */
export function tidy(value: number): number {
  if (Number.isInteger(value)) return value + 0;
  return (Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : Number(value.toFixed(4))) + 0;
}

export function calculate(operator: Operator, left: number, right: number): number {
  const result =
    operator === '/'
      ? divide(left, right)
      : operator === '*'
        ? left * right
        : operator === '+'
          ? left + right
          : left - right;
  if (Math.abs(result) > DICE_LIMITS.total) throw new DiceError('That comes to over a trillion, which is the limit.');
  return tidy(result);
}

export function divisor(value: number): number {
  if (value === 0) throw new DiceError('That is a division by zero. Change the divisor.');
  return value;
}

const divide = (left: number, right: number): number => Math.floor(tidy(left / divisor(right)));

export function halve(value: number, rounding: Rounding): number {
  if (rounding === 'keep') return value / 2;
  return rounding === 'down' ? Math.floor(value / 2) : Math.ceil(value / 2);
}

export function matches({ operator, value }: Comparison, face: number): boolean {
  switch (operator) {
    case '<':
      return face < value;
    case '<=':
      return face <= value;
    case '=':
      return face === value;
    case '>=':
      return face >= value;
    case '>':
      return face > value;
  }
}

/** What a die adds to its pool's total. */
export function score({ hits, misses }: Pool, value: number): number {
  if (!hits) return value;
  return Number(matches(hits, value)) - Number(misses !== undefined && matches(misses, value));
}

export const clamp = ({ kind, value }: Clamp, face: number): number =>
  kind === 'min' ? Math.max(face, value) : Math.min(face, value);

/** Ranks counted from the highest die, `to` excluded. */
export type Ranks = Readonly<{ from: number; to: number }>;

export function survivingRanks({ kind, end, count }: Selection, { from, to }: Ranks): Ranks {
  const named = Math.min(count, to - from);
  const kept = kind === 'keep' ? named : to - from - named;
  const keepsTheTop = (kind === 'keep') === (end === 'highest');
  return keepsTheTop ? { from, to: from + kept } : { from: to - kept, to };
}

export function addChance<Key>(chances: Map<Key, number>, key: Key, chance: number): void {
  chances.set(key, chance + (chances.get(key) ?? 0));
}
