import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { transform, transformSync } from 'esbuild';

/** Node loads these itself, since vitest's own loader makes every use of an import a call. */
export const SOURCE = /\/src\/(?!.*\/test\/).*\.ts$/;

const OPTIONS = { loader: 'ts', target: 'es2023' };

/** The hook that lets Node import TypeScript. */
export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { source } = await next(url, { ...context, format: 'module' });
  const { code } = await transform(source, OPTIONS);
  return { format: 'module', source: code, shortCircuit: true };
}

/** Points a frame of a failure's stack at its place in the TypeScript. */
export function locate(frame) {
  if (!SOURCE.test(frame.file)) return;
  const { map } = transformSync(readFileSync(frame.file), { ...OPTIONS, sourcemap: true });
  const { originalLine, originalColumn } = new SourceMap(JSON.parse(map)).findEntry(frame.line - 1, frame.column - 1);
  Object.assign(frame, { line: originalLine + 1, column: originalColumn + 1 });
}
