import { existsSync, readFileSync } from 'node:fs';

/** A file of other people's data, kept beside the checkout in `shared/`. Checks that need it are skipped without it. */
export function outsideData(path) {
  const file = new URL(`../../../shared/${path}`, import.meta.url);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}
