import { LIMITS } from '../../text/limits.js';
import { code, grouped, isLongerThan, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { labelOf, quotedIfNeeded, unquoted } from './entries.js';
import { field } from './fields.js';
import { checkCount, isNone } from './part.js';
// What a sheet says in words and a picture, which no rule reads.
function single(key, names, read, write) {
    const [name] = names;
    return {
        key,
        fields: [field('words', ...names)],
        read: (rest, _, reading) => ({ [key]: isNone(rest) ? undefined : reading.claim(name, read(rest)) }),
        write: ({ [key]: value }) => value
            ? [{ name, value: write(value), about: key === 'portrait' ? { kind: key } : { kind: 'value', value } }]
            : [],
    };
}
/** Discord fetches the picture, and the bot never does. */
export function readAddress(text) {
    const typed = text.replace(/^[<"](.*)[>"]$/, '$1');
    const url = /^https:\/\/[^\s/]+\.[^\s/]+(\/\S*)?$/i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
    if (!url || url.username || url.password || url.href.length > LIMITS.address) {
        refuse('invalid', `A portrait is an address that starts with ${code('https://')}, of ${LIMITS.address} characters at most, and ${quote(text)} is not.`);
    }
    return url.href;
}
export const heritagePart = single('heritage', ['Heritage', 'Race', 'Species', 'Ancestry'], labelOf, quotedIfNeeded);
export const backgroundPart = single('background', ['Background'], labelOf, quotedIfNeeded);
export const portraitPart = single('portrait', ['Portrait', 'Picture', 'Image', 'Avatar'], readAddress, (address) => /[,;|]$/.test(address) ? `"${address}"` : address);
export function readNote(text) {
    const note = unquoted(text) || refuse('invalid', `A note needs its words, as in ${code('Note "Owes the guild"')}.`);
    if (isLongerThan(note, LIMITS.sheetNote)) {
        refuse('limit', `A note can be ${grouped(LIMITS.sheetNote)} characters at most, and ${quote(note)} is longer.`);
    }
    return note;
}
export const notesPart = {
    key: 'notes',
    fields: [field('prose', 'Note', 'Notes')],
    isPrivate: true,
    read(rest, { notes = [] }) {
        if (isNone(rest))
            return { notes: [] };
        return { notes: [...new Set([...notes, readNote(rest)])] };
    },
    write: ({ notes = [] }) => notes.map((note) => ({ name: 'Note', value: `"${note}"` })),
    check: ({ notes }, problems) => checkCount(notes, LIMITS.notes, 'notes', problems),
};
/** Any text as the entries for as few notes as will hold it, cut between words. */
export function noteEntries(text) {
    const pieces = unquoted(text).match(new RegExp(`\\S(?:.{0,${LIMITS.sheetNote - 1}}(?= |$)|.{0,${LIMITS.sheetNote - 1}})`, 'gu'));
    return (pieces ?? []).map((piece) => `Note "${piece}"`);
}
