import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { compileGame } from '../games/from-file/compile.js';
import { definitionSchema } from '../games/from-file/definition.js';
const FOLDER = new URL('../../games/', import.meta.url);
/** The game files in the package. The tests check them as any other, so a start need not. */
export const shippedGames = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => {
    const source = readFileSync(new URL(name, FOLDER), 'utf8');
    return { ...compileGame(definitionSchema.parse(parse(source))), source };
});
