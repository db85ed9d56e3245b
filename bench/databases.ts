import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { openDatabase } from '../dist/store/database.js';
import { FOLDER } from './release.ts';
import { writeVersion1 } from './version-1.ts';

const COPIES = `${FOLDER}/copies`;
let copies = 0;

const freshPath = () => {
  mkdirSync(COPIES, { recursive: true });
  return `${COPIES}/${process.pid}-${++copies}.db`;
};

/** Made once, and kept. */
function kept(name, make) {
  const path = `${FOLDER}/${name}.db`;
  if (!existsSync(path)) {
    console.error(`Making ${path}…`);
    renameSync(make(), path);
  }
  return path;
}

export const version1Of = (database) =>
  kept(`${database.name}-version-1`, () => {
    const path = freshPath();
    writeVersion1(path, database);
    return path;
  });

export function currentVersionOf(database) {
  const stamp = JSON.parse(readFileSync('migrations/meta/_journal.json', 'utf8')).entries.at(-1).when;
  return kept(`${database.name}-${stamp}`, () => {
    const path = copyOf(version1Of(database));
    openDatabase(path).close();
    return path;
  });
}

export function copyOf(original) {
  const path = freshPath();
  copyFileSync(original, path);
  // Or the bot's first commits would wait for the copy to reach the disk.
  const file = openSync(path, 'r+');
  fsyncSync(file);
  closeSync(file);
  return path;
}

export const removeCopies = () => rmSync(COPIES, { recursive: true, force: true });
