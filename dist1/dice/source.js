import { randomInt } from 'node:crypto';
export const cryptoDice = { roll: (sides) => randomInt(sides) + 1 };
