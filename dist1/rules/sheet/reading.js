import { LIMITS } from '../../text/limits.js';
import { code, quote } from '../../text/prose.js';
import { Problems, Refusal, refuse } from '../../text/refusal.js';
export class SheetReading extends Problems {
    book;
    purpose;
    /** The sheet being changed. */
    before;
    /** By what a game was handed, the entry that it was written as. */
    originals = new Map();
    mistakes = 0;
    given = new Map();
    constructor(book, purpose) {
        super();
        this.book = book;
        this.purpose = purpose;
        this.before = purpose.mode === 'create' ? undefined : purpose.sheet;
    }
    get previous() {
        return this.before?.stats;
    }
    claim(name, value) {
        if (this.given.has(name) && JSON.stringify(this.given.get(name)) !== JSON.stringify(value)) {
            refuse('invalid', `${name} is given twice, with different values. Keep one.`);
        }
        this.given.set(name, value);
        return value;
    }
    gave(name) {
        return this.given.has(name);
    }
    /** In a change to a sheet, `Stealth +1` could mean either of two things. */
    requireUnsigned(entry) {
        if (this.purpose.mode !== 'set' || !/ [-+−–]\d[\d.,/]*$/.test(entry))
            return;
        refuse('ambiguous', `${quote(entry)} could be a change or a new value. Give the new value without a sign, or after an ${code('=')}; ${code('/track')} and ${code('/award')} add and subtract.`);
    }
    each(entries, read) {
        for (const entry of entries) {
            // So many mistakes mean the wrong file, and each, even if repeated, costs a search for near misses.
            if (this.mistakes >= LIMITS.mistakes)
                return;
            try {
                read(entry);
            }
            catch (error) {
                if (!(error instanceof Refusal))
                    throw error;
                this.addAll(error.problems.map((problem) => ({ ...problem, entry: this.originals.get(entry) })));
                this.mistakes++;
            }
        }
    }
}
