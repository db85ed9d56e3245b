import { chmodSync, copyFileSync, existsSync, realpathSync, renameSync } from 'node:fs';
import { Fatal } from '../discord/login.js';
import { copyTo, inspect, openAndMigrate, RESTORED, versionOf } from '../store/database.js';
import { createPrivateFile, followLinks, removeDatabase, SUFFIXES } from '../store/files.js';
import { carryOver } from './carry-over.js';
import { whileLocked } from './lock.js';
export async function restore({ DATABASE_PATH }, file) {
    if (!file)
        throw new Fatal('Say which backup to restore: tableside restore FILE');
    if (!existsSync(file))
        throw new Fatal(`There is no backup at ${file}.`);
    const path = followLinks(DATABASE_PATH);
    if (existsSync(path) && realpathSync(path) === realpathSync(file)) {
        throw new Fatal(`${file} is the database itself. Name a backup of it.`);
    }
    await whileLocked(path, () => {
        const isCarriedOver = prepare(file, path);
        const aside = moveAside(path);
        renameSync(path + RESTORED, path);
        console.log(`Restored ${DATABASE_PATH} from ${file}.`);
        console.log(isCarriedOver
            ? 'What users have deleted since the backup stays deleted.'
            : 'Deletions could not be carried over, as the database was missing or could not be read in full. What users have deleted since the backup may be back: tell them.');
        if (aside)
            console.log(`The old database is now ${aside}. Delete it once you are satisfied: it holds users' data.`);
    });
}
/** Writes the new database beside the old one, and says whether deletions were carried over. SQLite never opens `file`. */
function prepare(file, path) {
    const draft = `${path}.restoring`;
    try {
        copyFiles(followLinks(file), draft);
        verify(draft, file);
        const sqlite = openAndMigrate(draft);
        try {
            const isCarriedOver = carryOver(path, sqlite);
            // Copied once more, which leaves behind every byte of what was just erased.
            copyTo(sqlite, path + RESTORED);
            return isCarriedOver;
        }
        finally {
            sqlite.close();
        }
    }
    finally {
        removeDatabase(draft);
    }
}
/** With its own log, which a database that was moved aside may have. */
function copyFiles(from, to) {
    createPrivateFile(to);
    for (const suffix of ['', '-wal'].filter((each) => existsSync(from + each))) {
        copyFileSync(from + suffix, to + suffix);
        chmodSync(to + suffix, 0o600);
    }
}
function verify(draft, file) {
    try {
        inspect(draft, (sqlite) => {
            versionOf(sqlite);
            const isSound = sqlite.pragma('integrity_check', { simple: true }) === 'ok';
            if (!isSound || sqlite.prepare('pragma foreign_key_check').get())
                throw new Error('it is damaged');
        });
    }
    catch (error) {
        // Only the first sentence: the advice that follows is for a database in use.
        const [reason] = error.message.replaceAll(draft, 'it').split('. ');
        throw new Fatal(`${file} can't be restored: ${reason}. Nothing was changed.`);
    }
}
/** The main file goes first, so that a crash here never leaves it in use without its log. */
function moveAside(path) {
    const aside = `${path}.before-restore-${new Date().toISOString().replace(/[:.]/g, '-')}`;
    const present = SUFFIXES.filter((suffix) => existsSync(path + suffix));
    for (const suffix of present)
        renameSync(path + suffix, aside + suffix);
    return present.length > 0 ? aside + present[0] : undefined;
}
