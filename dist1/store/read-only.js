/** Runs `work` outside the commit queue. Its first write throws, so nothing needs to reach the disk. */
export function readOnly(sqlite, work) {
    sqlite.pragma('query_only=ON');
    try {
        return work();
    }
    finally {
        if (sqlite.inTransaction)
            sqlite.exec('rollback');
        sqlite.pragma('query_only=OFF');
    }
}
