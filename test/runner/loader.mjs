import { transform } from 'esbuild';
/** Lets Node import TypeScript. */
export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { source } = await next(url, { ...context, format: 'module' });
  const { code } = await transform(source, { loader: 'ts', target: 'es2023' });
  return { format: 'module', source: code, shortCircuit: true };
}
