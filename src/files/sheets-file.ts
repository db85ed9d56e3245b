import { compileGame } from '../games/from-file/compile.ts';
import type { Draft } from '../games/import/drafts.ts';
import { draftsOf } from '../games/import/drafts.ts';
import { gameFileIn, readExport } from '../games/import/exports.ts';
import { isCheckbox, withPipsCounted } from '../games/import/marks.ts';
import { withoutEmphasis } from '../games/import/markup.ts';
import type { Row } from '../games/import/rows.ts';
import { readInItsGame, type Setting } from '../games/import/setting.ts';
import { sheetsInPages, sheetsInText } from '../games/import/text.ts';
import { Vocabulary } from '../games/import/vocabulary.ts';
import type { WrittenSheet } from '../games/import/written-sheet.ts';
import { defaultRulebook } from '../games/registry.ts';
import type { Rulebook } from '../rules/game.ts';
import { LIMITS } from '../text/limits.ts';
import { clean, oneLine } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';
import { delimiterOf, parseCsv } from './csv.ts';
import { type Edition, readGameFile } from './game-file.ts';
import { FORMATS, type Grid, isJson, type Opened, open, readJson, type Upload } from './upload.ts';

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

/** `editions` are games that came in the file, which `setting` then has too. */
export type FileContents = Readonly<{
  sheets: WrittenSheet[];
  setting: Setting;
  editions: Edition[];
  encoding?: string;
}>;

export const sheetsInFile = async (upload: Upload, setting: Setting): Promise<FileContents> =>
  sheetsIn(await open(upload), setting);

export function sheetsIn(file: Opened, setting: Setting): FileContents {
  if ('text' in file) return { ...sheetsInDocument(file.name, file.text, setting), encoding: file.encoding };
  return { sheets: readInItsGame((books) => sheetsInGrids(file.grids, books), setting), setting, editions: [] };
}

export function sheetsInDocument(name: string, text: string, setting: Setting): FileContents {
  if (isJson(name, text)) return sheetsInExports([readJson(text)].flat(), setting);
  const delimiter = /\.(md|markdown)$/i.test(name) ? undefined : delimiterOf(text, /\.[ct]sv$/i.test(name));
  const grid = delimiter && parseCsv(text, delimiter);
  const read = (books: readonly Rulebook[]) =>
    grid ? sheetsInGrids([{ data: grid }], books) : sheetsInText(text, books);
  return { sheets: readInItsGame(read, setting), setting, editions: [] };
}

/** A character brings its own version of its game, which gives way only to that of the table here. */
export function sheetsInExports(exports: readonly unknown[], given: Setting): FileContents {
  const editions = [...new Set(exports.flatMap((data) => gameFileIn(data) ?? []))].map((source) =>
    readGameFile(source),
  );
  const brought = editions.map(({ id, definition }) => defaultRulebook(compileGame(definition, id)));
  const books = [...given.books, ...brought.filter(({ game }) => game.id !== given.tableSystem)];
  return { sheets: exports.map((data) => readExport(data, books)), setting: { ...given, books }, editions };
}

function sheetsInGrids(grids: readonly Grid[], books: readonly Rulebook[]): WrittenSheet[] {
  const pages = grids.map(({ sheet, data }) => ({
    name: sheet && oneLine(clean(sheet)),
    rows: data.filter((row) => row.some(isFilled)).map(rowOf),
  }));
  return sheetsInPages(pages, new Vocabulary(books));
}

const isFilled = (value: unknown): boolean => value !== null && value !== '';

function rowOf(values: readonly unknown[]): Row {
  const cells = values.slice(0, values.findLastIndex(isFilled) + 1).map(textOfCell);
  return cells[0]?.startsWith('# ')
    ? { kind: 'struck out', cells: [cells.join(' ').trim()] }
    : { kind: 'table', cells };
}

function textOfCell(value: unknown): string {
  // A spreadsheet turns 12/20 into a date, which must not pass for a number.
  if (value instanceof Date) return `the date ${value.toJSON()?.slice(0, 10)}`;
  const lines = withPipsCounted(clean(String(value ?? '')))
    .split('\n')
    .filter(Boolean);
  const text = oneLine(
    withoutEmphasis(
      lines.map((line, at) => (at < lines.length - 1 ? line.replace(/[\p{L}\p{N})]$/u, '$&,') : line)).join(' '),
    ),
  );
  return /[\p{L}\p{N}\p{Extended_Pictographic}/]/u.test(text) || isCheckbox(text) ? text : '';
}
