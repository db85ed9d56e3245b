import Sqlite from 'better-sqlite3';
import { Turns } from './turns.js';
/** The commit that a job was part of failed, so nothing of it was saved. */
export class NotSaved extends Error {
}
/** A batch that has run this long commits, and leaves the rest to the next one. */
const BATCH_MILLISECONDS = 10;
/** How long a note waits for someone else's commit before it gets its own. */
const NOTE_MILLISECONDS = 250;
/**
 * Jobs that arrive together share one transaction, and so one disk flush. A job's promise settles only after that
 * commit, so whatever is answered has been saved. Owners take turns, and one who has used up a batch sits out for as
 * long again, so that other people's commands can come in and their answers go out.
 */
export class CommitQueue {
    sqlite;
    waiting = new Turns();
    isScheduled = false;
    notes = [];
    noteTimer;
    statements;
    constructor(sqlite) {
        this.sqlite = sqlite;
        this.statements = {
            begin: sqlite.prepare('begin immediate'),
            commit: sqlite.prepare('commit'),
            rollback: sqlite.prepare('rollback'),
            savepoint: sqlite.prepare('savepoint job'),
            release: sqlite.prepare('release job'),
            undo: sqlite.prepare('rollback to job'),
        };
    }
    /** `work` wraps what it may abandon in `atomically`. If it throws, the whole batch is given up. */
    submit(work, owner = 'the bot') {
        return new Promise((resolve, reject) => {
            this.waiting.add(owner, { owner, work, resolve, reject });
            this.schedule();
        });
    }
    /** For a write that nobody waits for. It goes first in the next commit, and so costs no disk flush of its own. */
    note(write) {
        this.notes.push(write);
        this.noteTimer ??= setTimeout(() => this.flushNotes(), NOTE_MILLISECONDS).unref();
    }
    /** If this commit fails, the notes wait for the next. */
    async flushNotes() {
        clearTimeout(this.noteTimer);
        this.noteTimer = undefined;
        if (this.notes.length > 0)
            await this.submit(() => { }).catch(() => { });
    }
    /** Runs `work` in a savepoint. If it throws, its writes are undone and `recover` gives the result instead. */
    atomically(work, recover) {
        const { savepoint, release, undo } = this.statements;
        savepoint.run();
        try {
            const result = work();
            release.run();
            return result;
        }
        catch (error) {
            if (!this.sqlite.inTransaction || isStorageFailure(error))
                throw error;
            undo.run();
            release.run();
            return recover(error);
        }
    }
    schedule() {
        if (this.isScheduled || !this.waiting.isAnyReady)
            return;
        this.isScheduled = true;
        setImmediate(() => {
            this.isScheduled = false;
            this.commitBatch();
            this.schedule();
        });
    }
    commitBatch() {
        const jobs = [];
        const results = [];
        const spent = new Map();
        try {
            this.statements.begin.run();
            for (const write of this.notes)
                write();
            let now = performance.now();
            const deadline = now + BATCH_MILLISECONDS;
            // Those already in the batch would have to wait for a slow job before they could be answered.
            const next = () => (now > deadline || this.waiting.isNextSlow ? undefined : this.waiting.take());
            for (let job = this.waiting.take(); job; job = next()) {
                const started = now;
                jobs.push(job);
                results.push(job.work());
                now = performance.now();
                spent.set(job.owner, (spent.get(job.owner) ?? 0) + now - started);
            }
            this.statements.commit.run();
            this.notes = [];
        }
        catch (cause) {
            if (this.sqlite.inTransaction)
                this.statements.rollback.run();
            for (const job of [...jobs, ...this.waiting.takeAll()])
                job.reject(new NotSaved('The commit failed', { cause }));
            return;
        }
        for (const [index, job] of jobs.entries())
            job.resolve(results[index]);
        for (const [owner, milliseconds] of spent) {
            if (milliseconds >= BATCH_MILLISECONDS)
                this.waiting.rest(owner, milliseconds, () => this.schedule());
        }
    }
}
const isStorageFailure = (error) => error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM)/.test(error.code);
