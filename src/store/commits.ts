import Sqlite, { type Database, type Statement } from 'better-sqlite3';

/** The commit that a job was part of failed, so nothing of it was saved. */
export class NotSaved extends Error {}

type Job = Readonly<{ work(): unknown; resolve(result: unknown): void; reject(error: unknown): void }>;

/** A batch that has run this long commits, and leaves the rest to the next one. */
const BATCH_MILLISECONDS = 10;

/** How long a note waits for someone else's commit before it gets its own. */
const NOTE_MILLISECONDS = 250;

/**
 * Jobs that arrive together share one transaction, and so one disk flush. A job's promise settles only after that
 * commit, so whatever is answered has been saved.
 */
export class CommitQueue {
  private waiting: Job[] = [];
  private notes: (() => void)[] = [];
  private noteTimer: NodeJS.Timeout | undefined;
  private readonly statements: Record<'begin' | 'commit' | 'rollback' | 'savepoint' | 'release' | 'undo', Statement>;

  constructor(private readonly sqlite: Database) {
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
  submit<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ work, resolve, reject }) === 1) setImmediate(() => this.commitBatch());
    });
  }

  /** For a write that nobody waits for. It goes first in the next commit, and so costs no disk flush of its own. */
  note(write: () => void): void {
    this.notes.push(write);
    this.noteTimer ??= setTimeout(() => this.flushNotes(), NOTE_MILLISECONDS).unref();
  }

  /** If this commit fails, the notes wait for the next. */
  async flushNotes(): Promise<void> {
    clearTimeout(this.noteTimer);
    this.noteTimer = undefined;
    if (this.notes.length > 0) await this.submit(() => {}).catch(() => {});
  }

  /** Runs `work` in a savepoint. If it throws, its writes are undone and `recover` gives the result instead. */
  atomically<T>(work: () => T, recover: (error: unknown) => T): T {
    const { savepoint, release, undo } = this.statements;
    savepoint.run();
    try {
      const result = work();
      release.run();
      return result;
    } catch (error) {
      if (!this.sqlite.inTransaction || isStorageFailure(error)) throw error;
      undo.run();
      release.run();
      return recover(error);
    }
  }

  private commitBatch(): void {
    const jobs = this.waiting;
    const results: unknown[] = [];
    this.waiting = [];
    try {
      this.statements.begin.run();
      for (const write of this.notes) write();
      const deadline = performance.now() + BATCH_MILLISECONDS;
      for (const job of jobs) {
        results.push(job.work());
        if (performance.now() > deadline) break;
      }
      this.statements.commit.run();
      this.notes = [];
    } catch (cause) {
      if (this.sqlite.inTransaction) this.statements.rollback.run();
      for (const job of jobs) job.reject(new NotSaved('The commit failed', { cause }));
      return;
    }
    for (const [index, result] of results.entries()) jobs[index]?.resolve(result);
    if (results.length === jobs.length) return;
    if (this.waiting.length === 0) setImmediate(() => this.commitBatch());
    this.waiting = [...jobs.slice(results.length), ...this.waiting];
  }
}

const isStorageFailure = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM)/.test(error.code);
