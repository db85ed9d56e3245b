import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
const KEPT_DAYS = 7;
const DAY = 24 * 60 * 60 * 1000;
/** What follows the database's name in the files that are ours. Nothing else in the folder is touched. */
const WHOLE = /^-(\d{4}-\d\d-\d\d)\.db$/;
const PARTIAL = /^-\d{4}-\d\d-\d\d\.db\.\d+\.partial(-journal)?$/;
export const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
/** One database's daily backups, by their dates in UTC. */
export class BackupFolder {
    folder;
    name;
    constructor(folder, databasePath) {
        this.folder = folder;
        this.name = parse(databasePath).name;
    }
    fileFor(date) {
        return join(this.folder, `${this.name}-${date}.db`);
    }
    /** Named for this process, since the backup of a bot that was killed may still be running. */
    partialFor(date) {
        return `${this.fileFor(date)}.${process.pid}.partial`;
    }
    async removePartials() {
        for (const [ending] of await this.matching(PARTIAL))
            await rm(join(this.folder, this.name + ending), { force: true });
    }
    async removeExpired(now) {
        const dates = (await this.matching(WHOLE)).flatMap(([, date]) => date ?? []).sort();
        const earlier = dates.filter((date) => date < dateOf(now));
        // The latest stays, so that a clock that jumps ahead, or a week of failures, can't take them all.
        const old = earlier.slice(0, -1).filter((date) => date <= dateOf(now - KEPT_DAYS * DAY));
        // After a jump back, later dates may be the only good backups. They wait until this clock has seen a week go by.
        const ahead = old.length > 0 ? dates.filter((date) => date > dateOf(now)) : [];
        for (const date of [...old, ...ahead])
            await rm(this.fileFor(date), { force: true });
    }
    async matching(ending) {
        const files = existsSync(this.folder) ? await readdir(this.folder) : [];
        return files
            .filter((file) => file.startsWith(this.name))
            .map((file) => ending.exec(file.slice(this.name.length)))
            .filter((match) => match !== null);
    }
}
