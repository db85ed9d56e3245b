import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { isFileGame } from '../games/from-file/compile.ts';
import type { Definition } from '../games/from-file/definition.ts';
import type { Draft } from '../games/import/drafts.ts';
import type { Setting } from '../games/import/setting.ts';
import type { Rulebook } from '../rules/game.ts';
import { type Problem, Refusal, refuse } from '../text/refusal.ts';
import type { Upload } from './file.ts';
import type { Edition } from './game-file.ts';

export type Imported = Readonly<{ drafts: readonly Draft[]; editions: readonly Edition[]; encoding?: string }>;

type PlainBook = Omit<Rulebook, 'game'> & Readonly<{ system: string; edition?: string; definition?: Definition }>;
export type SheetsJob = Readonly<{
  upload: Upload;
  setting: Omit<Setting, 'books'> & Readonly<{ books: PlainBook[] }>;
}>;
export type Job = SheetsJob | Readonly<{ upload: Upload; name?: string }>;

/** The built file, from the source too, since a worker can't load TypeScript on Node 20. */
const WORKER = new URL('../../dist/files/worker.js', import.meta.url);

const SECONDS = 10;
const HEAP = { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 4 };
/** A workbook is unzipped outside the heap, so the whole process's growth is watched too. */
const MOST_GROWTH = 48 * 2 ** 20;

export function readSheetsInWorker(upload: Upload, { books, ...setting }: Setting): Promise<Imported> {
  const plainBooks = books.map(({ game, ...rules }) => ({
    ...rules,
    system: game.id,
    edition: game.edition,
    definition: isFileGame(game) ? game.definition : undefined,
  }));
  return inWorker({ upload, setting: { ...setting, books: plainBooks } });
}

export const readGameInWorker = (upload: Upload, name?: string): Promise<Edition> => inWorker({ upload, name });

/** Reads a file under limits of memory and time, and holds nobody up meanwhile. */
async function inWorker<Result extends object>(workerData: Job): Promise<Result> {
  const [ceiling, deadline] = [process.memoryUsage.rss() + MOST_GROWTH, performance.now() + SECONDS * 1000];
  const worker = new Worker(WORKER, { workerData, resourceLimits: HEAP, execArgv: [] });
  const overrun = new AbortController();
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > ceiling || performance.now() > deadline) overrun.abort();
  }, 10);
  try {
    const [result] = (await once(worker, 'message', { signal: overrun.signal })) as [
      Result | { problems: readonly Problem[] },
    ];
    if ('problems' in result) throw new Refusal(result.problems);
    return result;
  } catch (error) {
    if (!['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes((error as { code?: string }).code ?? '')) throw error;
    const advice =
      'setting' in workerData
        ? 'Copy the cells of the sheet to a new file, or save it as CSV.'
        : 'Check that it is a game file.';
    refuse('limit', `That file takes too much memory or time to read. ${advice}`);
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}
