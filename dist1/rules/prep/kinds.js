import { DiceError } from '../../dice/index.js';
import { LIMITS } from '../../text/limits.js';
import { grouped, isLongerThan, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { readScale } from '../lore.js';
import { readEncounter } from './encounter.js';
import { checkRandomTable } from './random-table.js';
import { readLore, readTrap } from './requests.js';
export const PREP_KINDS = {
    npc: 'NPC',
    encounter: 'encounter',
    lore: 'lore',
    trap: 'trap',
    table: 'random table',
};
const READERS = {
    encounter: readEncounter,
    // Which ratings have names is up to the game that it is used in.
    lore: (text) => readScale(readLore(text).scale, () => 0),
    trap: readTrap,
    table: checkRandomTable,
};
const BEFORE_LABEL = /[,;] ?(?=(?:skill|check|save|roll|ability|topic|d[rc]|difficulty|rating|damage|hidden|visibility|note)\b)|; ?(?=[^;:]{1,20}:)/i;
/** A command's option has no line breaks, so a text of one line is split at these. */
const BREAKS = {
    encounter: /[,;] ?(?:and )?| and (?=\d)| \+ /,
    lore: BEFORE_LABEL,
    trap: BEFORE_LABEL,
    table: /; ?|, ?(?=\d+(?:[-–]\d+)?[:.)] )/,
};
export const inLines = (kind, text) => text.includes('\n') ? text : text.split(BREAKS[kind]).join('\n');
export function checkPrep({ kind, text }) {
    if (isLongerThan(text, LIMITS.libraryText))
        refuse('limit', `An entry can be ${grouped(LIMITS.libraryText)} characters at most. Split it in two.`);
    try {
        READERS[kind](text);
    }
    catch (error) {
        // As a refusal it can be one of several, and offer Fix.
        throw error instanceof DiceError ? refuse('invalid', `${quote(error.text ?? text)}: ${error.message}`) : error;
    }
}
