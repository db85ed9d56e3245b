import { parentPort, workerData } from 'node:worker_threads';
import { compileGame } from '../games/from-file/compile.ts';
import { draftsOf } from '../games/import/drafts.ts';
import { codedGames } from '../games/registry.ts';
import type { Game } from '../rules/game.ts';
import { LIMITS } from '../text/limits.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { decode } from './decode.ts';
import { FORMATS, sheetsInFile } from './file.ts';
import { readGameFile } from './game-file.ts';
import type { Imported, Job, SheetsJob } from './in-worker.ts';

// Reads one file, apart from the thread that answers commands.

async function readSheets({ upload, setting: given }: SheetsJob): Promise<Imported> {
  const books = given.books.map(({ system, edition, definition, ...rules }) => ({
    ...rules,
    game: definition ? compileGame(definition, edition) : (codedGames.get(system) as Game),
  }));
  const { sheets, setting, editions, encoding } = await sheetsInFile(upload, { ...given, books });
  const drafts = draftsOf(sheets, setting, LIMITS.entries);
  // Refused here, the wrong file is never put by for a Fix.
  const isSheet = sheets.some(({ name, stats, entries }, index) => {
    const fewest = Math.min(...(drafts[index]?.attempts.map(({ problems }) => problems.length) ?? []));
    return stats || (fewest < LIMITS.mistakes && (name || fewest < entries.length));
  });
  if (!isSheet) {
    const [first] = drafts[0]?.attempts[0]?.problems ?? [];
    refuse('unreadable', `That file does not read as a sheet in ${FORMATS}. ${first?.text ?? 'It has no entries.'}`);
  }
  return { drafts, editions, encoding };
}

const read = async (job: Job) =>
  'setting' in job ? readSheets(job) : readGameFile(decode(job.upload.bytes).text, job.name);

const result = await read(workerData).catch((error) => {
  if (error instanceof Refusal) return { problems: error.problems };
  throw error;
});
parentPort?.postMessage(result);
