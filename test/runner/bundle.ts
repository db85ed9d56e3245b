import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const LAUNCHER = fileURLToPath(new URL('./launcher.cjs', import.meta.url));

/** These processes end before optimised code or early collections would pay for themselves. */
const SHORT_LIVED = ['--no-opt', '--liftoff-only', '--min-semi-space-size=16'];

const keepingUrls = {
  name: 'keeping-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.m?js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    })),
};

/** Most of a start goes on finding and compiling a thousand modules, so the tests' many starts share one bundle of them. */
export default async function bundleProgram({ provide }) {
  if (!existsSync(CLI)) return;
  const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
  const outfile = join(folder, 'cli.cjs');
  await build({
    entryPoints: [CLI],
    outfile,
    bundle: true,
    platform: 'node',
    // Each package as Node would resolve it, with nothing left out.
    conditions: [],
    treeShaking: false,
    supported: { 'dynamic-import': false },
    external: ['better-sqlite3', '@napi-rs/canvas', 'read-excel-file', 'zlib-sync', 'pino'],
    plugins: [keepingUrls],
    logLevel: 'error',
  });
  const bundled = [...SHORT_LIVED, LAUNCHER, outfile];
  execFileSync(process.execPath, [...bundled, '--version']);
  provide('bundled', bundled);
  return () => rmSync(folder, { recursive: true });
}
