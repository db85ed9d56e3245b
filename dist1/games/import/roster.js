import { keyOf } from '../../text/names.js';
import { quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { blankWrittenSheet, joinRemarks } from './written-sheet.js';
/** The characters of one text or file, and which of them is being written of. */
export class Roster {
    /** What stands before any name, or after a table of several. */
    ownerless = blankWrittenSheet();
    named = new Map();
    current = this.ownerless;
    get isEmpty() {
        const { entries, game, remarks } = this.ownerless;
        return this.named.size + entries.length + remarks.blank.length === 0 && !game;
    }
    get isOwnerless() {
        return this.current === this.ownerless && this.named.size > 0;
    }
    get hasNames() {
        return this.named.size > 0;
    }
    begin(name) {
        this.current = this.named.get(keyOf(name)) ?? { ...blankWrittenSheet(), name };
        this.named.set(keyOf(name), this.current);
    }
    end() {
        this.current = this.ownerless;
    }
    finish(vocabulary) {
        const { ownerless: shared } = this;
        const sheets = [...this.named.values()];
        const stray = shared.entries.find((entry) => vocabulary.starting(entry)?.field.takes !== 'prose');
        if (sheets.length > 1 && stray) {
            refuse('ambiguous', `There are several characters here, and ${quote(stray)} could belong to any of them. Give each one's name first, and its entries after it.`);
        }
        if (sheets.length === 0)
            return [shared];
        // One Game entry speaks for all who have none.
        const game = [shared, ...sheets].find((sheet) => sheet.game)?.game;
        return sheets.map((sheet) => ({
            ...sheet,
            game: sheet.game ?? game,
            entries: [...shared.entries, ...sheet.entries],
            remarks: joinRemarks([shared.remarks, sheet.remarks]),
        }));
    }
}
