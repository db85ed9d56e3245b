import { matches } from './arithmetic.ts';
import { type Comparison, type Expression, type FaceQuestion, type Pool, poolsOf } from './expression.ts';
import type { Die } from './roll-pool.ts';

/** A die as a condition sees it. */
export type Shown = Readonly<{ pool: Pool; value: number; isKept: boolean }>;

/** The dice that are rolled beside a total, and are no part of it. */
export const AGAINST = 'against';

/** `dice` are those that make the total, and `rolled` those and the ones that were dropped. */
export const EVERY_GROUP = ['dice', 'rolled'];

export function isInGroup({ pool, isKept }: Omit<Shown, 'value'>, group: string): boolean {
  if (EVERY_GROUP.includes(group)) return pool.group !== AGAINST && (isKept || group === 'rolled');
  return isKept && pool.group === group;
}

export function shownIn(expression: Expression, pools: readonly Readonly<{ dice: readonly Die[] }>[]): Shown[] {
  const shown: Shown[] = [];
  for (const [index, pool] of poolsOf(expression).entries()) {
    for (const { face, value = face, out } of pools[index]?.dice ?? []) {
      if (out === undefined || out === 'dropped') shown.push({ pool, value, isKept: out === undefined });
    }
  }
  return shown;
}

export function facesIn(shown: readonly Shown[], group: string): number[] {
  const faces: number[] = [];
  for (const die of shown) if (isInGroup(die, group)) faces.push(die.value);
  return faces;
}

/** Of no dice, every answer is 0. */
export function answer(measure: FaceQuestion['measure'], faces: readonly number[], test?: Comparison): number {
  if (faces.length === 0) return 0;
  const passing = test ? faces.filter((face) => matches(test, face)).length : faces.length;
  switch (measure) {
    case 'count':
      return passing;
    case 'all':
      return Number(passing === faces.length);
    case 'any':
      return Number(passing > 0);
    case 'highest':
      return Math.max(...faces);
    case 'lowest':
      return Math.min(...faces);
    case 'sum':
      return faces.reduce((sum, face) => sum + face, 0);
    case 'same':
      return Number(faces.length > 1 && faces.every((face) => face === faces[0]));
  }
}
