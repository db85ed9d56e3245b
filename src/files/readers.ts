import { readGameFile } from './game-file.ts';
import { readLibraryFile } from './library-file.ts';
import { readSheetsFile } from './sheets-file.ts';
import { readTableFile } from './table-file.ts';
import { decode, type Upload } from './upload.ts';

export const READERS = {
  sheets: readSheetsFile,
  library: readLibraryFile,
  table: readTableFile,
  game: async ({ bytes }: Upload, { name }: Readonly<{ name?: string }>) => readGameFile(decode(bytes).text, name),
};

export type Readers = typeof READERS;
