export const DICE_LIMITS = {
    length: 200,
    depth: 20,
    dice: 1000,
    sides: 10_000,
    repeats: 100,
    parts: 20,
    label: 40,
    savedLength: 400,
    total: 1e12,
};
export class DiceError extends Error {
    position;
    text;
    /** `position` is the index in `text` at which a syntax mistake was found. */
    constructor(message, position, text) {
        super(message);
        this.position = position;
        this.text = text;
    }
}
/** Reads a text, and has any mistake point into it, unless that is already placed in another. */
export function inText(text, read) {
    try {
        return read();
    }
    catch (error) {
        throw error instanceof DiceError ? new DiceError(error.message, error.position, error.text ?? text) : error;
    }
}
export const tooLong = () => new DiceError('A dice expression can be 200 characters at most.');
export const tooManyDice = () => new DiceError('A roll can use 1,000 dice at most, explosions and rerolls included. Roll fewer.');
export const unbound = (name) => new DiceError(`@${name} needs a character's sheet.`);
