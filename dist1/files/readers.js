import { readGameFile } from './game-file.js';
import { readLibraryFile } from './library-file.js';
import { readSheetsFile } from './sheets-file.js';
import { readTableFile } from './table-file.js';
import { decode } from './upload.js';
export const READERS = {
    sheets: readSheetsFile,
    library: readLibraryFile,
    table: readTableFile,
    game: async ({ bytes }, { name }) => readGameFile(decode(bytes).text, name),
};
