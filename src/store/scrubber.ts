import type { Database } from 'better-sqlite3';

const RETRY_MILLISECONDS = 250;

/**
 * `secure_delete` clears the main file, but deleted rows linger in the write-ahead log until that is emptied. It can't
 * be while another program reads, such as a backup, so this returns a function that keeps trying, and never waits.
 */
export function logScrubber(sqlite: Database): () => void {
  let retry: NodeJS.Timeout | undefined;
  return function scrub(): void {
    clearTimeout(retry);
    if (sqlite.open && !tryEmptyingLog(sqlite)) retry = setTimeout(scrub, RETRY_MILLISECONDS).unref();
  };
}

function tryEmptyingLog(sqlite: Database): boolean {
  const patience = sqlite.pragma('busy_timeout', { simple: true });
  sqlite.pragma('busy_timeout=0');
  try {
    return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } catch {
    // The disk is full, or the file is locked.
    return false;
  } finally {
    sqlite.pragma(`busy_timeout=${patience}`);
  }
}
