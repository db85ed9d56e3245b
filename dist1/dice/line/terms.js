import { DICE_LIMITS, DiceError } from '../errors.js';
import { unlabelled } from '../expression.js';
import { CALLABLE } from '../functions.js';
import { Parser } from '../parse.js';
import { diceNamedBy } from '../parts.js';
import { isKeyword } from './tail.js';
import { DICE, STARTS_WITH_WORD } from './words.js';
const STARTS_WITH_FUNCTION = new RegExp(`^(?:${Object.keys(CALLABLE).join('|')})\\(`, 'i');
/** Reads one expression of a line, where a term can also be a saved roll and can have a label. */
export class TermParser extends Parser {
    extensions;
    pools = [];
    uses = [];
    constructor(scanner, extensions) {
        super(scanner);
        this.extensions = extensions;
    }
    read() {
        const { scanner, pools, uses } = this;
        const from = scanner.position;
        const expression = this.roll();
        return { expression, pools, uses, text: scanner.plainText, from, to: scanner.position };
    }
    /** What follows is the line's to read. */
    requireEnd() { }
    term() {
        const operand = this.savedTerm() ?? this.plainTerm();
        return this.scanner.peek() === '[' ? { kind: 'label', operand, index: this.label() } : operand;
    }
    savedTerm() {
        const use = this.extensions.savedRoll();
        if (!use)
            return undefined;
        this.uses.push(use);
        this.diceNamed += diceNamedBy(use.node);
        return use.node;
    }
    plainTerm() {
        const { scanner, pools } = this;
        const first = scanner.peek();
        const from = scanner.position;
        if (STARTS_WITH_FUNCTION.test(scanner.plainText.slice(from))) {
            throw new DiceError("Functions are for a game's file. For the higher of two dice, write 2d6kh1.", from);
        }
        if (STARTS_WITH_WORD.test(scanner.text.slice(from))) {
            throw new DiceError('That is not dice, or the whole name of a saved roll. A sheet value starts with @, as in 2d6 + @STR, and a note goes after the roll and a #.', from);
        }
        const term = super.term();
        const last = pools.at(-1);
        if (last?.pool === unlabelled(term)) {
            if (first === '(')
                last.isEnclosed = true;
        }
        else if (term.kind === 'dice' && this.uses.at(-1)?.node !== term) {
            pools.push({ pool: term, from, to: scanner.position });
        }
        return term;
    }
    label() {
        const { scanner } = this;
        const open = scanner.position;
        const close = scanner.text.indexOf(']', open);
        if (close < 0)
            throw new DiceError('That label needs a closing ].', open);
        const plain = scanner.plainText.slice(open + 1, close).trim();
        if (!/[\p{L}\p{Extended_Pictographic}]/u.test(plain) ||
            /^[-+*/] *[\d@]/.test(plain) ||
            DICE.test(plain) ||
            isKeyword(plain)) {
            throw new DiceError('A label is only words, as in 2d6[fire]. Put what changes the roll outside it.', open + 1);
        }
        const text = scanner.typed.slice(open + 1, close).trim();
        if ([...text].length > DICE_LIMITS.label)
            throw new DiceError('A label can be 40 characters at most.', open + 1);
        scanner.position = close + 1;
        return this.extensions.addLabel(text);
    }
}
