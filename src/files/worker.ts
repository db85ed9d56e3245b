import { parentPort, workerData } from 'node:worker_threads';
import { draftsOf } from '../games/import/drafts.ts';
import { gameById } from '../games/registry.ts';
import { LIMITS } from '../text/limits.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { FORMATS, sheetsInFile } from './file.ts';
import type { Imported, Job, Result } from './in-worker.ts';

// Reads one file, apart from the thread that answers commands.

async function read({ upload, setting }: Job): Promise<Imported> {
  const books = setting.books.map(({ gameId, ...rules }) => ({ ...rules, game: gameById(gameId) }));
  const { sheets, encoding } = await sheetsInFile(upload, books);
  const drafts = draftsOf(sheets, { ...setting, books }, LIMITS.entries);
  // Refused here, the wrong file is never put by for a Fix.
  const isSheet = sheets.some(({ name, stats, entries }, index) => {
    const fewest = Math.min(...(drafts[index]?.attempts.map(({ problems }) => problems.length) ?? []));
    return stats || (fewest < LIMITS.mistakes && (name || fewest < entries.length));
  });
  if (!isSheet) {
    const [first] = drafts[0]?.attempts[0]?.problems ?? [];
    refuse('unreadable', `That file does not read as a sheet in ${FORMATS}. ${first?.text ?? 'It has no entries.'}`);
  }
  return { drafts, encoding };
}

const result: Result = await read(workerData).catch((error) => {
  if (error instanceof Refusal) return { problems: error.problems };
  throw error;
});
parentPort?.postMessage(result);
