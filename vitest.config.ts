import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { locate, SOURCE } from './test/runner/loader.mjs';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/runner/bundle.ts'],
    setupFiles: ['test/support/setup.ts'],
    server: { deps: { external: [SOURCE] } },
    // V8 would spend a quarter of the time optimising code that each test runs only briefly.
    execArgv: [
      '--interrupt-budget=600000',
      '--single-threaded-gc',
      `--import=${new URL('test/runner/register.mjs', import.meta.url)}`,
    ],
    onStackTrace: (_, frame) => locate(frame),
    // Loading discord.js and the bot anew for each file would take as long as the tests, which share no state.
    isolate: false,
    // One more than there are cores, since some tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
