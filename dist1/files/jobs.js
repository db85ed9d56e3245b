import { compileGame, isFileGame } from '../games/from-file/compile.js';
import { codedGames } from '../games/registry.js';
export const toPlain = ({ books, ...setting }) => ({
    ...setting,
    books: books.map(({ game, ...rules }) => ({
        ...rules,
        system: game.id,
        edition: game.edition,
        definition: isFileGame(game) ? game.definition : undefined,
    })),
});
export const fromPlain = ({ books, ...setting }) => ({
    ...setting,
    books: books.map(({ system, edition, definition, ...rules }) => ({
        ...rules,
        game: definition ? compileGame(definition, edition) : codedGames.get(system),
    })),
});
