import { mkdirSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { copyTo, inspect, versionOf } from './database.js';
const MB = 1024 * 1024;
/** Left free after a backup, so that the bot can go on saving. */
const SPARE_BYTES = 100 * MB;
/** Copies a database that may be in use, if there is room. */
export function writeBackup(databasePath, file, partial) {
    inspect(databasePath, (sqlite) => {
        versionOf(sqlite);
        const count = (name) => sqlite.pragma(name, { simple: true });
        requireRoom(dirname(file), (count('page_count') - count('freelist_count')) * count('page_size') + SPARE_BYTES);
        copyTo(sqlite, file, partial);
    });
}
function requireRoom(folder, needed) {
    mkdirSync(folder, { recursive: true });
    const { bavail, bsize } = statfsSync(folder);
    const free = bavail * bsize;
    if (free >= needed)
        return;
    throw new Error(`A backup needs ${Math.ceil(needed / MB)} MB free in ${folder}, which has ${Math.floor(free / MB)} MB.`);
}
