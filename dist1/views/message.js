import { idOf } from '../text/names.js';
export const MAX = {
    content: 2000,
    description: 4096,
    field: 1024,
    embeds: 6000,
    rows: 5,
    options: 25,
    files: 10,
};
export const COLOURS = {
    success: 0x3ba55d,
    partial: 0xf0b232,
    failure: 0xed4245,
    plain: 0x7289da,
};
export const MARKS = { success: '✅', partial: '🟡', failure: '❌' };
export function textFile(name, text, contentType = 'text/plain') {
    return { name, data: Buffer.from(text), contentType: `${contentType}; charset=utf-8` };
}
export function oneFile(make) {
    return async function* () {
        yield [await make()];
    };
}
/** A public message is never split, so this is all of its files. */
export async function firstFiles(message) {
    for await (const files of message.files?.() ?? [])
        return files;
    return undefined;
}
export const fileNameOf = (name, fallback) => idOf(name)
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? fallback;
