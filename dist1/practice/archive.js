import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Sqlite from 'better-sqlite3';
import { describeError } from '../discord/log.js';
import { createPrivateFile, removeDatabase } from '../store/files.js';
const ARCHIVE = 'messages.db';
/** Version 0.1.0 wrote all its messages to this when it stopped. */
const SNAPSHOT = 'practice.messages';
export function removeArchive(folder) {
    removeDatabase(join(folder, ARCHIVE));
    rmSync(join(folder, SNAPSHOT), { force: true });
}
/**
 * Gives the stand-in the messages of earlier runs, and keeps each change from now on. A change is on disk before the
 * bot hears that it arrived, so whatever a kill loses is still in the bot's outbox.
 */
export function openArchive(folder, standIn, log) {
    const path = join(folder, ARCHIVE);
    if (!existsSync(path))
        createPrivateFile(path);
    const sqlite = new Sqlite(path);
    for (const pragma of ['journal_mode=WAL', 'synchronous=FULL', 'secure_delete=ON'])
        sqlite.pragma(pragma);
    sqlite.exec('create table if not exists messages (id integer primary key, message blob not null)');
    const replace = sqlite.prepare('replace into messages values (?, ?)');
    const remove = sqlite.prepare('delete from messages where id = ?');
    // Nothing would fill in a "thinking" placeholder after a restart.
    const save = (message) => message.isLoading || replace.run(BigInt(message.id), serialize(message));
    const orWarn = (write) => {
        try {
            write();
        }
        catch (error) {
            log.warn({ error: describeError(error) }, "The practice table's messages could not be kept");
        }
    };
    const snapshot = join(folder, SNAPSHOT);
    if (existsSync(snapshot)) {
        orWarn(() => {
            sqlite.transaction((messages) => messages.map(save))(deserialize(readFileSync(snapshot)));
            rmSync(snapshot);
        });
    }
    for (const bytes of sqlite.prepare('select message from messages order by id').pluck().iterate()) {
        const message = deserialize(bytes);
        standIn.messages.byId.set(message.id, message);
    }
    standIn.on('message', (message) => orWarn(() => save(message)));
    standIn.on('removal', ({ id }) => orWarn(() => remove.run(BigInt(id))));
    return sqlite;
}
