import type { Database } from 'better-sqlite3';

/** Runs `work` outside the commit queue. Its first write throws, so nothing needs to reach the disk. */
export function readOnly<T>(sqlite: Database, work: () => T): T {
  sqlite.pragma('query_only=ON');
  try {
    return work();
  } finally {
    if (sqlite.inTransaction) sqlite.exec('rollback');
    sqlite.pragma('query_only=OFF');
  }
}
