import type { Database } from 'better-sqlite3';

export const isSound = (sqlite: Database): boolean =>
  sqlite.pragma('integrity_check', { simple: true }) === 'ok' && !sqlite.prepare('pragma foreign_key_check').get();
