import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Fatal } from '../discord/login.js';
import { followLinks } from '../store/files.js';
/**
 * Runs `work` as the only process that may write to a database. The lock is SQLite's own, on an empty file beside it,
 * so readers are not kept out, and the system releases it however this process ends.
 */
export async function whileLocked(databasePath, work) {
    const path = `${followLinks(databasePath)}.lock`;
    mkdirSync(dirname(path), { recursive: true });
    const lock = new Sqlite(path, { timeout: 500 });
    try {
        lock.exec('pragma journal_mode=MEMORY; begin exclusive');
    }
    catch (error) {
        const isHeld = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
        throw new Fatal(isHeld
            ? `Another Tableside process is using ${databasePath}. Stop that one first.`
            : `Could not lock ${path} (${error.message}).`);
    }
    try {
        await work();
    }
    finally {
        lock.close();
    }
}
