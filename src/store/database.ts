import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Logger } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { followLinks, writeWhole } from './files.ts';

const MIGRATIONS = fileURLToPath(new URL('../../migrations', import.meta.url));

export type Version = Readonly<{ applied: number; known: number }>;

/** Where a restore keeps the new database until the old one is out of the way. */
export const RESTORED = '.restored';

/** Told how far an upgrade has come, since a large one takes a while. */
export type Progress = (line: string) => void;

export function openDatabase(path: string, migrationsFolder = MIGRATIONS, tell?: Progress): Database {
  const steps = path === ':memory:' ? 0 : prepareFile(followLinks(path), migrationsFolder, tell);
  const sqlite = openAndMigrate(path, migrationsFolder, steps > 0 && tell && counting(steps, tell));
  if (steps > 0) tell?.('The database is upgraded.');
  return sqlite;
}

/** Tells of every tenth of the steps. drizzle's own bookkeeping is not among them. */
function counting(steps: number, tell: Progress): Logger {
  let done = 0;
  return {
    logQuery(query) {
      if (/__drizzle_migrations|^(BEGIN|COMMIT)$/.test(query)) return;
      if (done++ % Math.ceil(steps / 10) === 0) tell(`Upgrading the database: step ${done} of ${steps}`);
    },
  };
}

/** With no checks, and no copy kept of the earlier version. */
export function openAndMigrate(path: string, migrationsFolder = MIGRATIONS, logger?: Logger | false): Database {
  const sqlite = new Sqlite(path, { timeout: 200 });
  // On every connection: a reopened WAL database would fall back to synchronous=NORMAL.
  for (const pragma of ['journal_mode=WAL', 'synchronous=FULL', 'secure_delete=ON', 'temp_store=MEMORY']) {
    sqlite.pragma(pragma);
  }
  // Four times the usual, so that a page written by many commits is copied to the main file once.
  sqlite.pragma('wal_autocheckpoint=4000');
  // A migration may rebuild a table, which must not set off cascading deletes.
  sqlite.pragma('foreign_keys=OFF');
  migrate(drizzle(sqlite, { logger }), { migrationsFolder });
  sqlite.pragma('foreign_keys=ON');
  // 4 MB holds the pages that every query passes through, and the system caches the rest anyway.
  sqlite.pragma('cache_size=-4000');
  return sqlite;
}

/** Returns the number of steps that its upgrade takes. */
function prepareFile(path: string, migrationsFolder: string, tell?: Progress): number {
  if (!existsSync(path)) {
    create(path, migrationsFolder);
    return 0;
  }
  return inspect(path, (sqlite) => {
    const { applied, known } = versionOf(sqlite, migrationsFolder);
    if (applied === known) return 0;
    const copy = `${path}.before-v${known}`;
    tell?.(`Upgrading the database: keeping a copy as ${copy}`);
    copyTo(sqlite, copy);
    return readMigrationFiles({ migrationsFolder })
      .slice(applied)
      .flatMap(({ sql }) => sql).length;
  });
}

/** A database never exists without its tables, so an empty one is always a sign of loss. */
function create(path: string, migrationsFolder: string): void {
  const remnant = [`${path}-wal`, path + RESTORED].find((file) => existsSync(file));
  if (remnant) throw new Error(`${path} is missing, but ${remnant} shows that it was there. ${waysOn(remnant)}`);
  writeWhole(path, (partial) => openAndMigrate(partial, migrationsFolder).close());
}

const waysOn = (file: string): string =>
  `Bring back a backup with "tableside restore FILE", or delete ${file} to start with nothing.`;

const emptied = (path: string): Error => new Error(`${path} is empty, so its data has been lost. ${waysOn(path)}`);

/** Reads a database without changing it, whether or not a bot has it open. */
export function inspect<T>(path: string, read: (sqlite: Database) => T): T {
  if (!existsSync(path)) throw new Error(`There is no database at ${path}. Check DATABASE_PATH.`);
  // Before SQLite sees it, since it would delete the log of an empty file.
  if (statSync(path).size === 0) throw emptied(path);
  // A read-only connection leaves -wal and -shm files behind, so it is used only when they are there already.
  const sqlite = new Sqlite(path, { readonly: existsSync(`${followLinks(path)}-wal`) });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Refuses a database that is empty, that a newer version wrote, or that is not ours. */
export function versionOf(sqlite: Database, migrationsFolder = MIGRATIONS): Version {
  const migrations = readMigrationFiles({ migrationsFolder });
  const names = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  const isOurs = names.includes('__drizzle_migrations');
  if (names.length > 0 && !isOurs) {
    throw new Error(`${sqlite.name} is not a Tableside database. It was left untouched.`);
  }
  const applied = isOurs ? sqlite.prepare('select created_at from __drizzle_migrations').pluck().all() : [];
  if (applied.length === 0) throw emptied(sqlite.name);
  if (applied.some((stamp) => !migrations.some(({ folderMillis }) => folderMillis === Number(stamp)))) {
    throw new Error(
      `${sqlite.name} was written by a newer version of Tableside, and was left untouched. Upgrade, or restore a backup.`,
    );
  }
  return { applied: applied.length, known: migrations.length };
}

/** A consistent copy in one file, with no trace of deleted rows. */
export function copyTo(sqlite: Database, path: string, partial?: string): void {
  sqlite.pragma('synchronous=FULL');
  writeWhole(path, (file) => sqlite.prepare('vacuum into ?').run(file), partial);
}
