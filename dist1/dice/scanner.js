import { DiceError } from './errors.js';
/** What phone keyboards type in place of the plain character. Each is one code unit, so positions hold. */
const LOOKALIKES = {
    '−': '-',
    '–': '-',
    '—': '-',
    '‐': '-',
    '×': '*',
    '✕': '*',
    '·': '*',
    '÷': '/',
};
function plainForm(character) {
    const plain = LOOKALIKES[character] ?? character.normalize('NFKC').toLowerCase();
    if (/[\s\p{Cf}]/u.test(plain))
        return ' ';
    return plain.length === 1 && !/\p{No}/u.test(character) ? plain : character;
}
const isDigit = (code) => code >= 48 && code <= 57;
const NOT_PLAIN = /[^ -~]/;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/uy;
/** In lower case and without lookalikes, each character in its place. */
export const folded = (typed) => NOT_PLAIN.test(typed) ? typed.replace(/[^ -@[-~]/g, plainForm) : typed.toLowerCase();
/** Walks notation a character at a time, ignoring letter case and spaces. */
export class Scanner {
    typed;
    text;
    position = 0;
    constructor(typed, text = folded(typed)) {
        this.typed = typed;
        this.text = text;
    }
    /** Without the capitals that mark words. */
    get plainText() {
        return this.text.replace(/[A-Z]+/g, (word) => word.toLowerCase());
    }
    /** The next character that is not a space, or '' at the end. */
    peek() {
        while (this.text[this.position] === ' ')
            this.position++;
        return this.text[this.position] ?? '';
    }
    take(token) {
        if (this.peek() !== token[0] || (token.length > 1 && !this.text.startsWith(token, this.position)))
            return false;
        this.position += token.length;
        return true;
    }
    wholeNumber() {
        if (this.peek() === '' || !isDigit(this.text.charCodeAt(this.position)))
            return undefined;
        const start = this.position;
        let value = 0;
        for (; this.digitAt(this.position); this.position++)
            value = value * 10 + this.text.charCodeAt(this.position) - 48;
        if (value > 1e9)
            throw new DiceError('Numbers go up to a billion.', start);
        return value;
    }
    /** The `.5`, `,5` or `½` after a whole number, if there is one. */
    fraction() {
        if (this.take('½'))
            return 0.5;
        const start = this.position;
        const mark = this.peek();
        if ((mark !== '.' && mark !== ',') || !this.digitAt(start + 1))
            return undefined;
        do
            this.position++;
        while (this.digitAt(this.position));
        const digits = this.text.slice(start + 1, this.position);
        if (digits.length > 2)
            throw new DiceError('Use two decimals at most, and no thousands separator.', start);
        return Number(`0.${digits}`);
    }
    name() {
        NAME.lastIndex = this.position;
        const name = NAME.exec(this.typed)?.[0];
        this.position += name?.length ?? 0;
        return name;
    }
    expected(what) {
        return new DiceError(`Expected ${what} ${this.peek() === '' ? 'at the end' : 'here'}.`, this.position);
    }
    digitAt(index) {
        return index < this.text.length && isDigit(this.text.charCodeAt(index));
    }
}
