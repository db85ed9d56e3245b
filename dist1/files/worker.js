import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../text/refusal.js';
import { fromPlain } from './jobs.js';
import { READERS } from './readers.js';
// Reads one file, apart from the thread that answers commands.
const { reader, upload, options, setting } = workerData;
const result = await READERS[reader](upload, { ...options, setting: setting && fromPlain(setting) }).catch((error) => {
    if (error instanceof Refusal)
        return { problems: error.problems };
    throw error;
});
parentPort?.postMessage(result);
