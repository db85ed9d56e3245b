import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite, { type Database } from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';

const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

export type Version = Readonly<{ applied: number; known: number }>;

export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  if (path !== ':memory:') prepareFile(path, migrationsFolder);
  const sqlite = new Sqlite(path, { timeout: 200 });
  // On every connection: a reopened WAL database would fall back to synchronous=NORMAL.
  for (const pragma of ['journal_mode=WAL', 'synchronous=FULL', 'secure_delete=ON', 'temp_store=MEMORY']) {
    sqlite.pragma(pragma);
  }
  // Four times the usual, so that a page written by many commits is copied to the main file once.
  sqlite.pragma('wal_autocheckpoint=4000');
  // A migration may rebuild a table, which must not set off cascading deletes.
  sqlite.pragma('foreign_keys=OFF');
  migrate(drizzle(sqlite), { migrationsFolder });
  sqlite.pragma('foreign_keys=ON');
  return sqlite;
}

function prepareFile(path: string, migrationsFolder: string): void {
  if (!existsSync(path)) {
    createPrivateFile(path);
    return;
  }
  inspect(path, (sqlite) => {
    const { applied, known } = versionOf(sqlite, migrationsFolder);
    if (applied > 0 && applied < known) copyTo(sqlite, `${path}.before-v${known}`);
  });
}

function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '', { mode: 0o600 });
}

/** Reads a database without changing it, whether or not a bot has it open. */
export function inspect<T>(path: string, read: (sqlite: Database) => T): T {
  if (!existsSync(path)) throw new Error(`There is no database at ${path}. Check DATABASE_PATH.`);
  // A read-only connection leaves -wal and -shm files behind, so it is used only when they are there already.
  const sqlite = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Refuses a database that a newer version wrote, or that is not ours. */
export function versionOf(sqlite: Database, migrationsFolder = MIGRATIONS): Version {
  const migrations = readMigrationFiles({ migrationsFolder });
  const names = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const isOurs = names.includes('__drizzle_migrations');
  if (names.length > 0 && !isOurs) {
    throw new Error(`${sqlite.name} is not a Tableside database. It was left untouched.`);
  }
  const applied = isOurs ? sqlite.prepare('select created_at from __drizzle_migrations').pluck().all() : [];
  if (applied.some((stamp) => !migrations.some(({ folderMillis }) => folderMillis === Number(stamp)))) {
    throw new Error(
      `${sqlite.name} was written by a newer version of Tableside, and was left untouched. Upgrade, or restore a backup.`,
    );
  }
  return { applied: applied.length, known: migrations.length };
}

/** A consistent copy in one file, which gets its name only once it is whole. */
export function copyTo(sqlite: Database, path: string): void {
  const partial = `${path}.partial`;
  createPrivateFile(partial);
  try {
    sqlite.pragma('synchronous=FULL');
    sqlite.prepare('vacuum into ?').run(partial);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
