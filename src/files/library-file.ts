import { z } from 'zod';
import type { Draft } from '../games/import/drafts.ts';
import { draftsOf } from '../games/import/drafts.ts';
import { requireVersion, shaped } from '../games/import/exports.ts';
import type { Setting } from '../games/import/setting.ts';
import type { PrepKind, TextKind, WrittenPrep } from '../rules/prep/kinds.ts';
import { checkPrep, inLines } from '../rules/prep/kinds.ts';
import { looksNumbered } from '../rules/prep/random-table.ts';
import { LIMITS } from '../text/limits.ts';
import { clean, code, oneLine } from '../text/prose.ts';
import { Problems, Refusal, refuse, unlessRefused } from '../text/refusal.ts';
import { LIBRARY_FORMAT } from './formats.ts';
import { sectionsOf } from './sections.ts';
import { type Imported, importedFrom, sheetsIn, sheetsInExports } from './sheets-file.ts';
import { isJson, type Opened, open, readJson, type Upload } from './upload.ts';

export type LibraryFile = Imported & Readonly<{ texts: readonly WrittenPrep[] }>;

const exported = z.object({
  version: z.number(),
  npcs: z.array(z.unknown()).max(LIMITS.entriesPerFile),
  entries: z
    .array(
      z.object({
        kind: z.enum(['encounter', 'lore', 'trap', 'table']),
        name: z.string().transform(oneLine),
        text: z.string().transform(clean),
      }),
    )
    .max(LIMITS.entriesPerFile),
});

type Wanted = Readonly<{ setting: Setting; kind?: PrepKind }>;

export const readLibraryFile = async (upload: Upload, wanted: Wanted): Promise<LibraryFile> =>
  libraryIn(await open(upload), wanted);

export function libraryIn(file: Opened, { setting, kind }: Wanted): LibraryFile {
  if ('text' in file && isJson(file.name, file.text) && file.text.includes(`"${LIBRARY_FORMAT.format}"`))
    return fromExport(readJson(file.text), setting);
  if (kind) return kind === 'npc' ? npcsIn(file, setting) : ofTexts(textsIn(file, kind));
  // A roster can have its rows numbered too, so a file is tables only if it is not sheets.
  const problems = new Problems();
  const npcs = problems.attempt(() => npcsIn(file, setting));
  if (npcs && 2 * npcs.drafts.filter(isClean).length >= npcs.drafts.length) return npcs;
  const tables = unlessRefused(() => textsIn(file, 'table'));
  if (tables?.every(({ text }) => looksNumbered(text))) return ofTexts(tables);
  if (npcs) return npcs;
  problems.add('unreadable', `If it holds something other than NPCs, say what in ${code('kind')}.`);
  throw new Refusal(problems.all);
}

const isClean = ({ isBlank, attempts }: Draft): boolean =>
  !isBlank && attempts.some(({ problems }) => problems.length === 0);

const npcsIn = (file: Opened, setting: Setting): LibraryFile => ({
  ...importedFrom(sheetsIn(file, setting), LIMITS.entriesPerFile),
  texts: [],
});

const textsIn = (file: Opened, kind: TextKind): WrittenPrep[] =>
  sectionsOf(file).map(({ name, text }) => ({ kind, name, text: inLines(kind, text) }));

const ofTexts = (texts: readonly WrittenPrep[]): LibraryFile => ({ drafts: [], editions: [], texts: checked(texts) });

function fromExport(data: unknown, given: Setting): LibraryFile {
  const { version, npcs, entries } = shaped(exported, data, '/library export');
  requireVersion(version, LIBRARY_FORMAT.version);
  const { sheets, setting, editions } = sheetsInExports(npcs, given);
  return {
    drafts: draftsOf(sheets, setting, LIMITS.entries, LIMITS.entriesPerFile),
    editions,
    texts: checked(entries),
  };
}

function checked(texts: readonly WrittenPrep[]): readonly WrittenPrep[] {
  if (texts.length > LIMITS.entriesPerFile)
    refuse('limit', `A file holds ${LIMITS.entriesPerFile} entries at most, and this has ${texts.length}.`);
  const problems = new Problems();
  for (const each of texts)
    if (problems.count < LIMITS.mistakes) problems.attempt(() => checkPrep(each), `${each.name}: `);
  problems.refuseIfAny();
  return texts;
}
