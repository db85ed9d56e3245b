import { STARTS_WITH_DICE, WORD, withWordsMarked } from './words.js';
const PART_OF_A_WORD = /[\p{L}\p{N}_]/u;
/** Finds saved rolls by their whole names, in any letter case. */
export class SavedNames {
    /** Longest first, so that "sneak attack" wins over "sneak". */
    keyed;
    constructor(rolls) {
        this.keyed = rolls
            .map((roll) => ({ key: withWordsMarked(roll.name).trim(), roll }))
            .sort((a, b) => b.key.length - a.key.length);
    }
    whole(text) {
        const marked = withWordsMarked(text).trim();
        return this.keyed.find(({ key }) => key === marked)?.roll;
    }
    /**
     * The name that is a term at this place in marked text. It needs a word in it and no sign at its end, or it could
     * swallow notation. Inside a saved roll, dice are always dice, so that no later name changes what they mean.
     */
    at(text, position, isNested) {
        const found = this.keyed.find(({ key }) => text.startsWith(key, position) &&
            !PART_OF_A_WORD.test(text[position + key.length] ?? '') &&
            WORD.test(key) &&
            !/[-+*/(@<>=]$/.test(key) &&
            !(isNested && STARTS_WITH_DICE.test(key)));
        return found && { roll: found.roll, length: found.key.length };
    }
}
