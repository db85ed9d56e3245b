import { parentPort } from 'node:worker_threads';
import { Refusal } from '../text/refusal.ts';
import type { FileJob } from './jobs.ts';
import { fromPlain } from './jobs.ts';
import { READERS } from './readers.ts';

// Reads files, one at a time, apart from the thread that answers commands.

parentPort?.on('message', async ({ reader, upload, options, setting }: FileJob) => {
  const result = await READERS[reader](upload, { ...options, setting: setting && fromPlain(setting) } as never).catch(
    (error) => {
      if (error instanceof Refusal) return { problems: error.problems };
      throw error;
    },
  );
  parentPort?.postMessage(result);
});
