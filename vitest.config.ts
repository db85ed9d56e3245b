import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/runner/bundle.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Node loads the source itself, since vitest's own loader makes every use of an import a call.
    server: { deps: { external: [/\/src\/(?!.*\/test\/).*\.ts$/] } },
    execArgv: [`--import=${new URL('test/runner/register.mjs', import.meta.url)}`],
    // Loading discord.js and the bot anew for each file would take as long as the tests, which share no state.
    isolate: false,
    // One more than there are cores, since some tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
