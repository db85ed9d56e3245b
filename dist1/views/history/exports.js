import { setImmediate as breathe } from 'node:timers/promises';
import { LIMITS } from '../../text/limits.js';
import { lanes } from '../lanes.js';
import { MAX, textFile } from '../message.js';
import { changeRows, csv, ROLL_COLUMNS, rollRow } from './csv.js';
/** Well under Discord's 10 MiB for a file, since sending one takes several times its size in memory. */
const PART_BYTES = 2 * 1024 * 1024;
/** How long writing goes on before other work gets a turn. */
const SLICE_MILLISECONDS = 2;
// The byte order mark tells spreadsheets that the file is UTF-8.
function csvFormat(columns, rows) {
    return {
        extension: 'csv',
        type: 'text/csv',
        opening: `\ufeff${csv([columns])}`,
        between: '',
        closing: '',
        page: (items) => csv(items.flatMap(rows)),
    };
}
const JSON_LIST = {
    extension: 'json',
    type: 'application/json',
    opening: '[\n',
    between: ',\n',
    closing: '\n]\n',
    page: (items) => items.map((item) => JSON.stringify(item)).join(',\n'),
};
/** Lets other work run between pages. */
async function* unhurried(pages) {
    let breathed = performance.now();
    for (const page of pages) {
        yield page;
        if (performance.now() - breathed < SLICE_MILLISECONDS)
            continue;
        await breathe();
        breathed = performance.now();
    }
}
const partName = (name, number) => (number > 1 ? `${name}-${number}` : name);
async function* volumesOf({ name, head, lists }) {
    let [held, bytes, count, number] = [new Map(), 0, 0, 0];
    function finish() {
        const written = Object.keys(lists).map((key) => `,\n  "${key}": [\n${(held.get(key) ?? []).join(',\n')}\n  ]`);
        [held, bytes, count] = [new Map(), 0, 0];
        const text = `${JSON.stringify(head, null, 2).slice(0, -2)}${written.join('')}\n}\n`;
        return textFile(`${partName(name, ++number)}.json`, text, 'application/json');
    }
    for (const [key, pages] of Object.entries(lists)) {
        for await (const page of unhurried(pages)) {
            // Half of the limit is left for the head and for the page that passes the mark.
            if (bytes > LIMITS.campaignFileBytes / 2 || count + page.length > LIMITS.entriesPerFile)
                yield finish();
            const items = page.map((item) => JSON.stringify(item));
            held.set(key, [...(held.get(key) ?? []), ...items]);
            bytes += Buffer.byteLength(items.join());
            count += items.length;
        }
    }
    yield finish();
}
/** Writes pages into as many files as it takes. */
async function* parts(name, pages, format) {
    if (!pages)
        return;
    let [chunks, bytes, number] = [[], 0, 0];
    const finish = () => {
        const data = Buffer.concat([Buffer.from(format.opening), ...chunks, Buffer.from(format.closing)]);
        [chunks, bytes] = [[], 0];
        return { ...textFile(`${partName(name, ++number)}.${format.extension}`, '', format.type), data };
    };
    for await (const page of unhurried(pages)) {
        if (bytes >= PART_BYTES)
            yield finish();
        const chunk = Buffer.from(page.length === 0 ? '' : (bytes > 0 ? format.between : '') + format.page(page));
        chunks.push(chunk);
        bytes += chunk.length;
    }
    yield finish();
}
export const jsonFile = (name, document) => textFile(`${name}.json`, `${JSON.stringify(document, null, 2)}\n`, 'application/json');
async function* filesOf(archive, name) {
    if (archive.document)
        yield jsonFile(name, archive.document());
    if (archive.volumes)
        yield* volumesOf(archive.volumes);
    yield* parts('characters', archive.characters, JSON_LIST);
    yield* parts('changes', archive.changes, csvFormat(['time', 'player', 'change'], changeRows));
    yield* parts('rolls', archive.rolls, csvFormat(ROLL_COLUMNS, (roll) => [rollRow(roll)]));
}
/** Each is one message's worth. */
async function* groupsOf(files) {
    let group = [];
    for await (const file of files) {
        group.push(file);
        if (group.length < MAX.files && group.reduce((bytes, { data }) => bytes + data.length, 0) < PART_BYTES)
            continue;
        yield group;
        group = [];
    }
    if (group.length > 0)
        yield group;
}
/** One group in all is made and sent at a time. Users take turns at that, each with one export at a time. */
async function* inTurn(userId, groups) {
    const leaveOwn = await lanes.enter(`exports of ${userId}`);
    try {
        for (;;) {
            const leave = await lanes.enter('exports');
            try {
                const { done, value } = await groups.next();
                if (done)
                    return;
                yield value;
            }
            finally {
                leave();
            }
        }
    }
    finally {
        leaveOwn();
    }
}
export function archiveMessage(content, archive, name) {
    return { content, files: () => inTurn(archive.userId, groupsOf(filesOf(archive, name))), slow: true };
}
