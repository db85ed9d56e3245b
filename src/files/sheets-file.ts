import type { Draft } from '../games/import/drafts.ts';
import { draftsOf } from '../games/import/drafts.ts';
import type { Setting } from '../games/import/setting.ts';
import { LIMITS } from '../text/limits.ts';
import { refuse } from '../text/refusal.ts';
import type { FileContents, Upload } from './file.ts';
import { FORMATS, sheetsInFile } from './file.ts';
import type { Edition } from './game-file.ts';

export type Imported = Readonly<{ drafts: readonly Draft[]; editions: readonly Edition[]; encoding?: string }>;

export const readSheetsFile = async (upload: Upload, { setting }: Readonly<{ setting: Setting }>): Promise<Imported> =>
  importedFrom(await sheetsInFile(upload, setting), LIMITS.charactersPerFile);

export function importedFrom({ sheets, setting, editions, encoding }: FileContents, most: number): Imported {
  const drafts = draftsOf(sheets, setting, LIMITS.entries, most);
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
