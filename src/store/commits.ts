import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { Turns } from './turns.ts';

/** The commit that a job was part of failed, so nothing of it was saved. */
export class NotSaved extends Error {}

type Job = Readonly<{ owner: string; work(): unknown; resolve(result: unknown): void; reject(error: unknown): void }>;

/** A batch that has run this long commits, and leaves the rest to the next one. */
const BATCH_MILLISECONDS = 10;

/** How long a note waits for someone else's commit before it gets its own. */
const NOTE_MILLISECONDS = 250;
/** More than this many are committed at once, since each batch that is rolled back has to write them all again. */
const MOST_NOTES = 20;

/**
 * Jobs that arrive together share one transaction, and so one disk flush. A job's promise settles only after that
 * commit, so whatever is answered has been saved. Owners take turns, and one who has used up a batch sits out for as
 * long again, so that other people's commands can come in and their answers go out. A batch that only reads is rolled
 * back, and waits for no disk.
 */
export class CommitQueue {
  private readonly waiting = new Turns<Job>();
  private isScheduled = false;
  private notes: (() => void)[] = [];
  private noteTimer: NodeJS.Timeout | undefined;
  private areNotesDue = false;
  /** How many of the rows that this batch's jobs have changed are only notes. */
  private rowsNoted = 0;
  private readonly countChanges: () => number;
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
    const changes = sqlite.prepare('select total_changes()').pluck();
    this.countChanges = () => changes.get() as number;
  }

  /** `work` wraps what it may abandon in `atomically`. If it throws, the whole batch is given up. */
  submit<T>(work: () => T, owner = 'the bot'): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(owner, { owner, work, resolve, reject });
      this.schedule();
    });
  }

  /** For a write that nobody waits for. It goes first in the next commit, and so costs no disk flush of its own. */
  note(write: () => void): void {
    this.notes.push(write);
    this.noteTimer ??= setTimeout(() => this.flushNotes(), NOTE_MILLISECONDS).unref();
  }

  /** A note that a job writes at once, and that gives the number of rows that it changed. It must be safe to repeat. */
  noteNow(write: () => number): number {
    const rows = write();
    this.rowsNoted += rows;
    this.note(write);
    return rows;
  }

  /** If this commit fails, the notes wait for the next. */
  async flushNotes(): Promise<void> {
    clearTimeout(this.noteTimer);
    this.noteTimer = undefined;
    this.areNotesDue = this.notes.length > 0;
    if (this.areNotesDue) await this.submit(() => {}).catch(() => {});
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

  private schedule(): void {
    if (this.isScheduled || !this.waiting.isAnyReady) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      this.commitBatch();
      this.schedule();
    });
  }

  private commitBatch(): void {
    const jobs: Job[] = [];
    const results: unknown[] = [];
    const spent = new Map<string, number>();
    try {
      this.statements.begin.run();
      for (const write of this.notes) write();
      const changesBefore = this.countChanges();
      this.rowsNoted = 0;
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
      this.end(this.countChanges() - changesBefore > this.rowsNoted);
    } catch (cause) {
      if (this.sqlite.inTransaction) this.statements.rollback.run();
      for (const job of [...jobs, ...this.waiting.takeAll()]) job.reject(new NotSaved('The commit failed', { cause }));
      return;
    }
    for (const [index, job] of jobs.entries()) job.resolve(results[index]);
    for (const [owner, milliseconds] of spent) {
      if (milliseconds >= BATCH_MILLISECONDS) this.waiting.rest(owner, milliseconds, () => this.schedule());
    }
  }

  private end(hasWritten: boolean): void {
    if (hasWritten || this.areNotesDue || this.notes.length > MOST_NOTES) {
      this.statements.commit.run();
      this.notes = [];
      this.areNotesDue = false;
    } else this.statements.rollback.run();
  }
}

const isStorageFailure = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM)/.test(error.code);
