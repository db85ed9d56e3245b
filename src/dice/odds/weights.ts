import type { Budget } from './budget.ts';

/** The chances of consecutive whole numbers, from `first`. Both ends can happen, even where their chance rounds to 0. */
export type Weights = Readonly<{ first: number; chances: readonly number[] }>;

export const NEVER: Weights = { first: 0, chances: [] };
export const ZERO: Weights = { first: 0, chances: [1] };

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

function addInto(target: number[], offset: number, source: readonly number[], scale: number): void {
  for (let index = 0; index < source.length; index++) {
    target[offset + index] = (target[offset + index] as number) + (source[index] as number) * scale;
  }
}

export function weightsOf(entries: readonly (readonly [value: number, chance: number])[], budget: Budget): Weights {
  if (entries.length === 0) return NEVER;
  const values = entries.map(([value]) => value);
  const first = Math.min(...values);
  const length = Math.max(...values) - first + 1;
  budget.charge('entry', length);
  const chances = zeros(length);
  for (const [value, chance] of entries) addInto(chances, value - first, [chance], 1);
  return { first, chances };
}

/** Either `a` happens, or `b` does with its chances scaled. */
export function either(a: Weights, b: Weights, scale: number, budget: Budget): Weights {
  if (b === NEVER) return a;
  const first = a === NEVER ? b.first : Math.min(a.first, b.first);
  const end = Math.max(a === NEVER ? first : a.first + a.chances.length, b.first + b.chances.length);
  budget.charge('branch');
  budget.charge('multiplication', 3 * (end - first));
  const chances = zeros(end - first);
  addInto(chances, a.first - first, a.chances, 1);
  addInto(chances, b.first - first, b.chances, scale);
  return { first, chances };
}

/** The sum of two independent results. */
export function sum(a: Weights, b: Weights, budget: Budget): Weights {
  if (a === NEVER || b === NEVER) return NEVER;
  if (a === ZERO || b === ZERO) return a === ZERO ? b : a;
  const [short, long] = a.chances.length < b.chances.length ? [a.chances, b.chances] : [b.chances, a.chances];
  budget.charge('branch');
  budget.charge('multiplication', (short.length + 1) * long.length);
  const chances = zeros(short.length + long.length - 1);
  short.forEach((chance, offset) => {
    if (chance > 0) addInto(chances, offset, long, chance);
  });
  return { first: a.first + b.first, chances };
}

export function sumOfMany(one: Weights, count: number, budget: Budget): Weights {
  // Refuses a hopeless pool before starting on it.
  budget.foresee('multiplication', (count * (count - 1) * (one.chances.length - 1) * one.chances.length) / 2);
  let total = ZERO;
  for (let added = 0; added < count; added++) total = sum(total, one, budget);
  return total;
}
