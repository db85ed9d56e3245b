import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BackupFolder, dateOf } from './backup-folder.js';
const PROGRAM = fileURLToPath(new URL('./backup-process.js', import.meta.url));
const CHECK_EVERY = 60 * 60 * 1000;
/** Sees to it that each day has a backup, until `stopping` is aborted. A failure is logged, and tried again. */
export async function backUpDaily(settings, log, stopping) {
    const { DATABASE_PATH, BACKUP_PATH = join(dirname(DATABASE_PATH), 'backups') } = settings;
    if (BACKUP_PATH.toLowerCase() === 'off')
        return;
    const folder = new BackupFolder(BACKUP_PATH, DATABASE_PATH);
    async function backUp(now) {
        await folder.removePartials();
        await folder.removeExpired(now);
        const [file, partial] = [folder.fileFor(dateOf(now)), folder.partialFor(dateOf(now))];
        if (existsSync(file) || stopping.aborted)
            return;
        await runProgram([DATABASE_PATH, file, partial], stopping).finally(() => folder.removePartials());
        log.info({ file }, 'Backed up the database');
    }
    while (!stopping.aborted) {
        await backUp(Date.now()).catch(({ message }) => {
            if (!stopping.aborted)
                log.warn({ error: { message } }, 'The daily backup failed, and is tried again in an hour');
        });
        await sleep(CHECK_EVERY, undefined, { signal: stopping }).catch(() => { });
    }
}
/** Settles only once the process has ended, so that nothing writes to the folder after it has been tidied. */
function runProgram(args, stopping) {
    return new Promise((resolve, reject) => {
        const kill = () => child.kill('SIGKILL');
        const child = execFile(process.execPath, [PROGRAM, ...args], (error, _, stderr) => {
            stopping.removeEventListener('abort', kill);
            if (error)
                reject(stderr ? new Error(stderr.trim()) : error);
            else
                resolve();
        });
        stopping.addEventListener('abort', kill);
    });
}
