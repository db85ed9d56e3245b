import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal, refuse } from '../text/refusal.js';
import { toPlain } from './jobs.js';
/** The built file, from the source too, since a worker can't load TypeScript on Node 20. */
const WORKER = new URL('../../dist/files/worker.js', import.meta.url);
const SECONDS = 10;
const HEAP = { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 4 };
/** A workbook is unzipped outside the heap, so the whole process's growth is watched too. */
const MOST_GROWTH = 48 * 2 ** 20;
/** Reads a file under limits of memory and time, and holds nobody up meanwhile. */
export async function readInWorker(reader, upload, { setting, ...options }) {
    const workerData = { reader, upload, options, setting: setting && toPlain(setting) };
    const [ceiling, deadline] = [process.memoryUsage.rss() + MOST_GROWTH, performance.now() + SECONDS * 1000];
    const worker = new Worker(WORKER, { workerData, resourceLimits: HEAP, execArgv: [] });
    const overrun = new AbortController();
    const watch = setInterval(() => {
        if (process.memoryUsage.rss() > ceiling || performance.now() > deadline)
            overrun.abort();
    }, 10);
    try {
        const [result] = await once(worker, 'message', { signal: overrun.signal });
        if ('problems' in result)
            throw new Refusal(result.problems);
        return result;
    }
    catch (error) {
        if (!['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(error.code ?? ''))
            throw error;
        const advice = setting
            ? 'Copy the cells of the sheet to a new file, or save it as CSV.'
            : 'Check that it is a game file.';
        refuse('limit', `That file takes too much memory or time to read. ${advice}`);
    }
    finally {
        clearInterval(watch);
        await worker.terminate();
    }
}
