export const DICE_LIMITS = { length: 200, depth: 20, dice: 1000, sides: 10_000, repeats: 100, total: 1e12 } as const;

export class DiceError extends Error {
  /** `position` is the index in `text` at which a syntax mistake was found. */
  constructor(
    message: string,
    readonly position?: number,
    readonly text?: string,
  ) {
    super(message);
  }
}

export const tooManyDice = (): DiceError =>
  new DiceError('A roll can use 1,000 dice at most, explosions and rerolls included. Roll fewer.');

export const unbound = (name: string): DiceError => new DiceError(`@${name} needs a character's sheet.`);
