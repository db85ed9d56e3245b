import { compileGame, isFileGame } from '../games/from-file/compile.ts';
import type { Definition } from '../games/from-file/definition.ts';
import type { Setting } from '../games/import/setting.ts';
import { codedGames } from '../games/registry.ts';
import type { Game, Rulebook } from '../rules/game.ts';
import type { Readers } from './readers.ts';
import type { Upload } from './upload.ts';

// What passes to the worker that reads a file. A game is functions, so it goes as what it is made from.

type PlainBook = Omit<Rulebook, 'game'> & Readonly<{ system: string; edition?: string; definition?: Definition }>;
type PlainSetting = Omit<Setting, 'books'> & Readonly<{ books: PlainBook[] }>;

export type FileJob = Readonly<{ reader: keyof Readers; upload: Upload; options: object; setting?: PlainSetting }>;

export const toPlain = ({ books, ...setting }: Setting): PlainSetting => ({
  ...setting,
  books: books.map(({ game, ...rules }) => ({
    ...rules,
    system: game.id,
    edition: game.edition,
    definition: isFileGame(game) ? game.definition : undefined,
  })),
});

export const fromPlain = ({ books, ...setting }: PlainSetting): Setting => ({
  ...setting,
  books: books.map(({ system, edition, definition, ...rules }) => ({
    ...rules,
    game: definition ? compileGame(definition, edition) : (codedGames.get(system) as Game),
  })),
});
