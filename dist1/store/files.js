import { lstatSync, mkdirSync, readlinkSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
/** A database is its own file, and whichever of these others SQLite has put beside it. */
export const SUFFIXES = ['', '-wal', '-shm', '-journal'];
/** Where a path leads, even if no file is there yet. SQLite keeps its log beside that, and not beside a link. */
export function followLinks(path) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    try {
        return realpathSync(path);
    }
    catch (error) {
        if (error.code !== 'ENOENT')
            throw error;
        return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
    }
}
export function removeDatabase(path) {
    for (const suffix of SUFFIXES)
        rmSync(path + suffix, { force: true });
}
/** An empty file that only this account can read, in place of any database that was there. */
export function createPrivateFile(path) {
    mkdirSync(dirname(path), { recursive: true });
    removeDatabase(path);
    writeFileSync(path, '', { mode: 0o600 });
}
/** Has `fill` write a database under another name, which becomes `path` only once it is whole. */
export function writeWhole(path, fill, partial = `${path}.partial`) {
    try {
        createPrivateFile(partial);
        fill(partial);
        renameSync(partial, path);
    }
    finally {
        removeDatabase(partial);
    }
}
