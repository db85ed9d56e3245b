import { z } from 'zod';
import { compileGame } from '../games/from-file/compile.ts';
import { attempt } from '../games/import/drafts.ts';
import { readExport, requireVersion, shaped } from '../games/import/exports.ts';
import type { Setting } from '../games/import/setting.ts';
import { findBook, statedBook } from '../games/import/setting.ts';
import { defaultRulebook, refOf } from '../games/registry.ts';
import type { Game, GameRef, Rulebook } from '../rules/game.ts';
import { homebrewEntry, withHomebrew } from '../rules/homebrew.ts';
import { houseRulesOf, withHouseRule } from '../rules/house-rules.ts';
import { checkItems } from '../rules/sheet/items.ts';
import type { Sheet } from '../rules/sheet/sheet.ts';
import { LIMITS } from '../text/limits.ts';
import { NameIndex } from '../text/names.ts';
import { code, isLongerThan, oneLine } from '../text/prose.ts';
import { Problems, refuse } from '../text/refusal.ts';
import { TABLE_FORMAT } from './formats.ts';
import type { Edition } from './game-file.ts';
import { readGameFile } from './game-file.ts';
import { decode, readJson, type Upload } from './upload.ts';

const text = (most: number) =>
  z
    .string()
    .transform(oneLine)
    .pipe(
      z
        .string()
        .min(1)
        .refine((typed) => !isLongerThan(typed, most)),
    );
const name = text(LIMITS.name);
const arrayOf = <Item extends z.ZodType>(item: Item, most: number) => z.array(item).max(most).default([]);

const owned = z.looseObject({
  owner: z
    .string()
    .regex(/^\d{1,20}$/)
    .nullish(),
});
const characters = arrayOf(owned, 2 * LIMITS.entriesPerFile);

const exported = z.object({
  format: z.literal(TABLE_FORMAT.format),
  version: z.number(),
  name,
  game: z.string(),
  gameFile: z.string().optional(),
  houseRules: z.record(z.string(), z.string().max(400)),
  homebrew: arrayOf(
    z.object({
      type: z.enum(['skill', 'weapon']),
      name,
      group: z.string(),
      abilities: z.array(z.string()).max(20),
      die: z.number().optional(),
      hidden: z.boolean().optional(),
    }),
    LIMITS.homebrew,
  ),
  stash: arrayOf(z.object({ name, count: z.number().positive() }), LIMITS.items),
  clocks: arrayOf(
    z
      .object({ name, size: z.int().min(1).max(LIMITS.clockSize), filled: z.int().min(0), hidden: z.boolean() })
      .refine(({ filled, size }) => filled <= size, 'is filled past its size'),
    LIMITS.clocks,
  ),
  lore: arrayOf(
    z.object({
      topic: text(LIMITS.note),
      skill: text(LIMITS.note),
      ability: z.string().optional(),
      scale: z
        .array(
          z.object({
            rating: z.number().min(-LIMITS.rating).max(LIMITS.rating),
            text: z.string().max(LIMITS.libraryText).transform(oneLine),
          }),
        )
        .max(LIMITS.scaleLines),
    }),
    LIMITS.lore,
  ),
  characters,
});

/** `owner` is who played it, and null for an NPC. */
export type Member = Readonly<{ name: string; owner: string | null; sheet: Sheet }>;

/** A table's state, all of it checked. `rules` are left out for a file of characters alone. */
export type TableFile = Pick<z.infer<typeof exported>, 'stash' | 'clocks' | 'lore'> &
  Readonly<{
    name?: string;
    game: GameRef;
    edition?: Edition;
    rules?: Omit<Rulebook, 'game'>;
    members: readonly Member[];
  }>;

export const readTableFile = async (
  { bytes }: Upload,
  { setting }: Readonly<{ setting: Setting }>,
): Promise<TableFile> => tableIn(decode(bytes).text, setting);

export function tableIn(json: string, setting: Setting): TableFile {
  const data = readJson(json);
  if (Array.isArray(data)) {
    const book =
      statedBook(setting) ?? refuse('no-table', `That file has only characters. Import ${code('table.json')} first.`);
    return {
      game: refOf(book.game),
      stash: [],
      clocks: [],
      lore: [],
      members: membersOf(shaped(characters, data, '/table export'), book),
    };
  }
  requireVersion(
    shaped(exported.pick({ format: true, version: true }), data, '/table export').version,
    TABLE_FORMAT.version,
  );
  const file = shaped(exported, data, '/table export');
  const edition = file.gameFile === undefined ? undefined : readGameFile(file.gameFile);
  const game = edition ? compileGame(edition.definition, edition.id) : findBook(setting.books, file.game).game;
  const book = bookOf(game, file);
  const problems = new Problems();
  checkItems(file.stash, problems);
  problems.refuseIfAny();
  const { houseRules, homebrew } = book;
  const { stash, clocks, lore } = file;
  return {
    name: file.name,
    game: refOf(game),
    edition,
    rules: { houseRules, homebrew },
    stash,
    clocks,
    lore,
    members: membersOf(file.characters, book),
  };
}

/** Each rule and entry goes the way that a typed one does, so that a file can hold nothing that could not be typed. */
function bookOf(game: Game, file: z.infer<typeof exported>): Rulebook {
  let book = defaultRulebook(game);
  const rules = new NameIndex(`house rule of ${game.name}`, houseRulesOf(game));
  // Tables of format version 1 played without wounds unless they said otherwise.
  const settings = { ...(file.version === 1 && rules.get('wounds') && { wounds: 'off' }), ...file.houseRules };
  for (const [id, value] of Object.entries(settings))
    book = { ...book, houseRules: withHouseRule(book, rules.find(id, ''), value) };
  for (const { type, abilities, die, hidden, ...input } of file.homebrew) {
    const entry = homebrewEntry(book, type, { ...input, abilities: abilities.join(), die: die?.toString() });
    const isSecret = hidden && !game.skills(book).get(entry.id);
    book = { ...book, homebrew: withHomebrew(book.homebrew, isSecret ? { ...entry, gmGeneration: 0 } : entry) };
  }
  return book;
}

function membersOf(all: z.infer<typeof characters>, book: Rulebook): Member[] {
  const problems = new Problems();
  const members = all.flatMap((data) => {
    const written = readExport(data, [book]);
    const { sheet, problems: found } = attempt(book, written, { mode: 'create' });
    problems.addAll(found.map((problem) => ({ ...problem, text: `${written.name}: ${problem.text}` })));
    if (problems.count >= LIMITS.mistakes) problems.refuseIfAny();
    return sheet ? { name: written.name ?? '', owner: data.owner ?? null, sheet } : [];
  });
  problems.refuseIfAny();
  return members;
}
