import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

// Tableside 0.1.0, built from this repository's history. It writes the version 1 databases, and is the mark to keep up with.

export const FOLDER = '.bench';
const COMMIT = '91882ca';
const RELEASE = `${FOLDER}/release`;

export const RELEASE_PROGRAM = `${RELEASE}/dist/cli.js`;

if (!existsSync(RELEASE_PROGRAM)) {
  mkdirSync(RELEASE, { recursive: true });
  const archive = execFileSync('git', ['archive', COMMIT, 'src', 'migrations', 'package.json', 'tsconfig.json'], {
    maxBuffer: 2 ** 26,
  });
  execFileSync('tar', ['-x', '-C', RELEASE], { input: archive });
  execFileSync('npx', ['tsc', '-p', RELEASE], { stdio: 'inherit' });
}

/** Everything that these modules of the release export. */
export async function fromRelease(...modules) {
  const loaded = modules.map((name) => import(pathToFileURL(resolve(`${RELEASE}/dist/${name}.js`)).href));
  return Object.assign({}, ...(await Promise.all(loaded)));
}
