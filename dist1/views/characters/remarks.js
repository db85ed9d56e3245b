import { clip, code } from '../../text/prose.js';
import { oneFile, textFile } from '../message.js';
import { lines, prose, proseWithin } from '../text.js';
const ROOM = 350;
/** What a reader of a sheet did that its writer might not expect. It is private, since it quotes their notes. */
export function remarksMessage({ noted, blank, skipped }, hasNotes, encoding) {
    const rows = Object.entries({
        'Kept as notes': noted,
        'Skipped, with no value': blank,
        'Skipped as headings': skipped,
    })
        .filter(([, texts]) => texts.length > 0)
        .map(([what, texts]) => `${what}: ${texts.map((text) => clip(text, 100)).join(' · ')}`);
    const isWhole = rows.every((row) => prose(row).length <= ROOM);
    return {
        content: lines(...rows.map((row) => proseWithin(row, ROOM)), hasNotes && prose(`Notes show on ${code('/sheet')}, to the character's player and the GM alone.`), encoding &&
            `The file was not in Unicode, so it was read as ${encoding}. If a letter looks wrong, save it as UTF-8.`),
        files: isWhole ? undefined : oneFile(() => textFile('remarks.txt', rows.join('\n'))),
    };
}
