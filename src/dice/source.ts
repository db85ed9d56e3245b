import { randomInt } from 'node:crypto';

export interface DiceSource {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

export const cryptoDice: DiceSource = { roll: (sides) => randomInt(sides) + 1 };
