import { COLOURS, MAX, oneFile, textFile } from './message.js';
import { lines, prose, proseWithin, shortName, withoutMarks } from './text.js';
export const FULL = { nameRoom: 300, full: true };
const SHRINKING = [
    FULL,
    { nameRoom: 48, full: true },
    { nameRoom: 64, full: false },
    { nameRoom: 24, full: false },
];
export const lengthOf = (rows) => rows.reduce((sum, row) => sum + row.length + 1, -1);
/** As many rows as fit, and a count of the rest. */
export function firstRows(rows, room) {
    if (lengthOf(rows) <= room)
        return [...rows];
    let used = 20;
    const shown = rows.filter((row) => {
        used += row.length + 1;
        return used <= room;
    });
    return [...shown, `…and ${rows.length - shown.length} more`];
}
/** Every row in the most detail that fits. */
function fitRows(rowsAt, room) {
    let rows = [];
    for (const detail of SHRINKING) {
        rows = rowsAt(detail);
        if (lengthOf(rows) <= room)
            break;
    }
    return firstRows(rows, room).join('\n');
}
/** A list goes in the message's own text, for those who have embeds off, unless it is too long for that. */
export function listMessage(heading, rowsAt, ending) {
    const rows = rowsAt(FULL);
    const content = lines(heading, ...rows, ending);
    if (content.length <= MAX.content)
        return { content };
    const description = fitRows((detail) => (detail === FULL ? rows : rowsAt(detail)), MAX.description);
    return { content: lines(heading, ending), embeds: [{ description, color: COLOURS.plain }] };
}
/** Prose that must arrive whole. What even an embed can't hold comes as a file as well. */
export function passageMessage(heading, paragraphs, fileName) {
    const text = paragraphs.join('\n');
    const shown = prose(text);
    if (shown.length <= MAX.description)
        return listMessage(heading, () => [shown]);
    const embeds = [{ description: proseWithin(text, MAX.description), color: COLOURS.plain }];
    return { content: heading, embeds, files: oneFile(() => textFile(fileName, withoutMarks(text))) };
}
/** Embed fields for some titled lists, within `room` in all. The longest lists are the ones that get cut. */
export function fieldsOf(blocks, room) {
    const filled = blocks.filter(({ rows }) => rows.length > 0);
    const shown = new Map();
    let left = room;
    let isWhole = true;
    for (const [index, block] of filled.toSorted((a, b) => lengthOf(a.rows) - lengthOf(b.rows)).entries()) {
        const share = Math.floor(left / (filled.length - index)) - block.title.length - 10;
        const rows = firstRows(block.rows.filter(({ length }) => length <= MAX.field), share);
        isWhole &&= lengthOf(rows) === lengthOf(block.rows);
        left -= lengthOf(rows) + block.title.length + 10;
        shown.set(block, rows);
    }
    const fields = [];
    for (const block of filled) {
        let field;
        for (const row of shown.get(block) ?? []) {
            if (field && field.value.length + row.length < MAX.field)
                field.value += `\n${row}`;
            else {
                field = { name: field ? '\u200b' : block.title, value: row };
                fields.push(field);
            }
        }
    }
    return { fields, isWhole };
}
/** The first few of a list, on one line. */
export function firstFew(texts, most, separator = ' · ') {
    const shown = texts.slice(0, most).map((text) => shortName(text, 100));
    return [...shown, ...(texts.length > most ? [`${texts.length - most} more`] : [])].join(separator);
}
