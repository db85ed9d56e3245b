import { fsyncSync, openSync, readSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
const SLICE_BYTES = 1024 * 1024;
const RETRY_MILLISECONDS = 250;
/** SQLite keeps its locks in the page at this offset, and no data. Windows does not let it be read. */
const LOCK_PAGE = 2 ** 30;
/** By its first byte, the size of a b-tree page's header. No other kind of page starts with one of these. */
const HEADER_BYTES = { 2: 12, 5: 12, 10: 8, 13: 8 };
/**
 * `secure_delete` overwrites a deleted row, but leaves two kinds of copy: in the write-ahead log, and in the unused
 * middle of pages that the row was once moved out of. `VACUUM` would clear both, and stop all play while it ran.
 */
export class Scrubber {
    sqlite;
    /** Never closed, since closing any descriptor of a file drops this process's locks on it. */
    file;
    constructor(sqlite) {
        this.sqlite = sqlite;
    }
    /** Copies the log to the main file. Done after each slice of a long job, it never piles up into one long pause. */
    copyLog() {
        this.sqlite.pragma('wal_checkpoint(PASSIVE)');
    }
    /** False if another program, such as a backup, is reading. It never waits. */
    emptyLog() {
        const { sqlite } = this;
        const patience = sqlite.pragma('busy_timeout', { simple: true });
        sqlite.pragma('busy_timeout=0');
        try {
            return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
        }
        finally {
            sqlite.pragma(`busy_timeout=${patience}`);
        }
    }
    /** Clears every copy of what has been deleted so far, a slice at a time. It throws if `signal` cuts it short. */
    async scrub(signal) {
        while (!this.emptyLog())
            await sleep(RETRY_MILLISECONDS, undefined, { signal });
        this.file ??= openSync(this.sqlite.name, 'r+');
        const slice = Buffer.alloc(SLICE_BYTES);
        for (let offset = 0;;) {
            const next = this.clearSlice(this.file, slice, offset);
            if (next === offset)
                break;
            offset = next ?? offset;
            await sleep(next ? 5 : RETRY_MILLISECONDS, undefined, { signal });
        }
        fsyncSync(this.file);
    }
    /** Returns where the next slice starts, or nothing if this one has to be tried again. */
    clearSlice(file, slice, offset) {
        const pageSize = this.sqlite.pragma('page_size', { simple: true });
        const skip = offset === LOCK_PAGE ? pageSize : 0;
        const read = () => slice.subarray(0, readSync(file, slice, 0, SLICE_BYTES - skip, offset + skip));
        let bytes = read();
        if (leftoversIn(bytes, pageSize).length > 0) {
            // With the log empty and the cache dropped, the file has the only copy of each page.
            if (!this.emptyLog())
                return undefined;
            this.sqlite.pragma('shrink_memory');
            bytes = read();
            for (const [from, to] of leftoversIn(bytes, pageSize))
                writeSync(file, Buffer.alloc(to - from), 0, to - from, offset + skip + from);
        }
        return offset + skip + bytes.length;
    }
}
/** The unallocated region of each b-tree page that is not blank: sqlite.org/fileformat.html#b_tree_pages. */
function leftoversIn(bytes, pageSize) {
    const blank = Buffer.alloc(pageSize);
    const found = [];
    for (let page = 0; page + pageSize <= bytes.length; page += pageSize) {
        const header = HEADER_BYTES[bytes.readUInt8(page)];
        if (header === undefined)
            continue;
        const from = page + header + 2 * bytes.readUInt16BE(page + 3);
        const to = page + Math.min(pageSize, bytes.readUInt16BE(page + 5) || pageSize);
        if (from < to && bytes.compare(blank, 0, to - from, from, to) !== 0)
            found.push([from, to]);
    }
    return found;
}
