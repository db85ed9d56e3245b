import { addChance, clamp, matches } from '../arithmetic.ts';
import { type Clamp, type Compounding, type Explosion, lowestFace, type Pool, type Reroll } from '../expression.ts';
import type { Budget } from './budget.ts';
import { either, sum, type Weights, weightsOf } from './weights.ts';

/** What one die can show, each value once, with its chance. */
export type Faces = readonly (readonly [value: number, chance: number])[];
/** Dice that are alike and independent. */
export type Group = Readonly<{ count: number; faces: Faces }>;

/** Chains of explosions less likely than this are left out. */
export const NEGLIGIBLE = 1e-12;

export function fairFaces(pool: Pool, budget: Budget): Faces {
  budget.charge('entry', 2 * pool.sides);
  return Array.from({ length: pool.sides }, (_, index) => [lowestFace(pool) + index, 1 / pool.sides]);
}

export const chanceOf = (faces: Faces): number => faces.reduce((total, [, chance]) => total + chance, 0);

export function scaledTo(total: number, faces: Faces): Faces {
  const scale = total / chanceOf(faces);
  return faces.map(([value, chance]) => [value, chance * scale]);
}

export function partition(faces: Faces, test: (value: number) => boolean, budget: Budget): [yes: Faces, no: Faces] {
  budget.charge('entry', faces.length);
  return [faces.filter(([value]) => test(value)), faces.filter(([value]) => !test(value))];
}

/** One die after a modifier that only changes what it shows. */
export function altered(faces: Faces, modifier: Reroll | Clamp | Compounding, fair: Faces, budget: Budget): Faces {
  budget.charge('entry', 2 * (faces.length + fair.length));
  if (modifier.kind === 'compound') return compounded(faces, modifier, fair, budget);
  if (modifier.kind !== 'reroll') return merged(faces.map(([value, chance]) => [clamp(modifier, value), chance]));
  const triggers = (value: number): boolean => matches(modifier.when, value);
  const [rerolled, standing] = partition(faces, triggers, budget);
  if (rerolled.length === 0) return faces;
  const replacements = modifier.once ? fair : partition(fair, triggers, budget)[1];
  return merged([...standing, ...scaledTo(chanceOf(rerolled), replacements)]);
}

/** The total of a die and all that it sets off. `worth` is what a die showing one of some faces adds. */
export function chained(
  faces: Faces,
  { when, limit = Infinity }: Pick<Explosion, 'when' | 'limit'>,
  fair: Faces,
  worth: (faces: Faces) => Weights,
  budget: Budget,
): Weights {
  const triggers = (value: number): boolean => matches(when, value);
  const [exploding, calm] = partition(faces, triggers, budget);
  if (exploding.length === 0) return worth(calm);
  const [again, last] = partition(fair, triggers, budget);
  const [goesOn, stops] = [worth(again), worth(last)];

  let total = worth(calm);
  let running = worth(exploding);
  for (let added = 1, chance = 1; chance >= NEGLIGIBLE && added <= limit; added++, chance *= chanceOf(again)) {
    total = either(total, sum(running, stops, budget), 1, budget);
    running = sum(running, goesOn, budget);
    if (added === limit) total = either(total, running, 1, budget);
  }
  return total;
}

function compounded(faces: Faces, modifier: Compounding, fair: Faces, budget: Budget): Faces {
  const { first, chances } = chained(faces, modifier, fair, (some) => weightsOf(some, budget), budget);
  budget.charge('entry', 3 * chances.length);
  return Array.from(chances, (chance, index) => [first + index, chance] as const).filter(([, chance]) => chance > 0);
}

function merged(faces: Faces): Faces {
  const chances = new Map<number, number>();
  for (const [value, chance] of faces) addChance(chances, value, chance);
  return [...chances];
}

/** How many of `trials` succeed, for each number that can. */
export function binomial(trials: number, chance: number, budget: Budget): Faces {
  if (chance <= 0) return [[0, 1]];
  if (chance >= 1) return [[trials, 1]];
  budget.charge('entry', trials + 1);
  // In logarithms, since a thousand trials overflow the coefficients.
  let logChance = trials * Math.log1p(-chance);
  return Array.from({ length: trials + 1 }, (_, successes) => {
    if (successes > 0) logChance += Math.log(((trials - successes + 1) / successes) * (chance / (1 - chance)));
    return [successes, Math.exp(logChance)];
  });
}
