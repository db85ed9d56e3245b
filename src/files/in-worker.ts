import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Setting } from '../games/import/setting.ts';
import { LIMITS } from '../text/limits.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import type { FileJob } from './jobs.ts';
import { toPlain } from './jobs.ts';
import type { Readers } from './readers.ts';
import type { Upload } from './upload.ts';

/** The built file, from the source too, since a worker can't load TypeScript on Node 20. */
const WORKER = new URL('../../dist/files/worker.js', import.meta.url);

const SECONDS = 10;
const HEAP = { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 4 };
/** A workbook is unzipped outside the heap, so the whole process's growth is watched too. */
const MOST_GROWTH = 48 * 2 ** 20;

/** Starting a worker takes far longer than reading a small file, so one that has read such a file waits for another. */
const SPARE_SECONDS = 5;

/** `ceiling` is the most memory that the process may take while this worker reads. */
type Reader = Readonly<{ worker: Worker; ceiling: number }>;

let spare: (Reader & Readonly<{ timer: NodeJS.Timeout }>) | undefined;

const ceilingNow = (): number => process.memoryUsage.rss() + MOST_GROWTH;
const isSmall = ({ upload }: FileJob): boolean => upload.bytes.length <= LIMITS.fileBytes;
const newReader = (): Reader => ({
  ceiling: ceilingNow(),
  worker: new Worker(WORKER, { resourceLimits: HEAP, execArgv: [] }),
});

function takeSpare(): Reader | undefined {
  if (!spare) return undefined;
  const { worker, ceiling, timer } = spare;
  spare = undefined;
  clearTimeout(timer);
  worker.ref();
  return { worker, ceiling: Math.min(ceiling, ceilingNow()) };
}

function keep(reader: Reader): void {
  reader.worker.unref();
  spare = { ...reader, timer: setTimeout(() => takeSpare()?.worker.terminate(), SPARE_SECONDS * 1000).unref() };
}

/** Resolves to nothing if the job goes past a limit. */
async function attempt(reader: Reader, job: FileJob, deadline: number) {
  const { worker, ceiling } = reader;
  const overrun = new AbortController();
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > ceiling || performance.now() > deadline) overrun.abort();
  }, 10);
  try {
    worker.postMessage(job);
    const [result] = await once(worker, 'message', { signal: overrun.signal });
    if (isSmall(job) && !spare) keep(reader);
    return result;
  } catch (error) {
    if (!['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes((error as { code?: string }).code ?? '')) throw error;
  } finally {
    clearInterval(watch);
    if (spare?.worker !== worker) await worker.terminate();
  }
}

const ADVICE: Readonly<Record<keyof Readers, string>> = {
  sheets: 'Copy the cells of the sheet to a new file, or save it as CSV.',
  library: 'Split it in two, or save a workbook as CSV.',
  table: 'Check that it is the file that the export wrote.',
  game: 'Check that it is a game file.',
};

/** Reads a file under limits of memory and time, and holds nobody up meanwhile. */
export async function readInWorker<Name extends keyof Readers>(
  reader: Name,
  upload: Upload,
  { setting, ...options }: Parameters<Readers[Name]>[1] & Readonly<{ setting?: Setting }>,
): Promise<Awaited<ReturnType<Readers[Name]>>> {
  const job: FileJob = { reader, upload, options, setting: setting && toPlain(setting) };
  const deadline = performance.now() + SECONDS * 1000;
  if (!isSmall(job)) await takeSpare()?.worker.terminate();
  const used = takeSpare();
  // What earlier files left behind must not count against this one, so only a new worker's overrun refuses it.
  const result = (used && (await attempt(used, job, deadline))) ?? (await attempt(newReader(), job, deadline));
  if (!result) {
    refuse('limit', `That file takes too much memory or time to read. ${ADVICE[reader]}`);
  }
  if ('problems' in result) throw new Refusal(result.problems);
  return result;
}
