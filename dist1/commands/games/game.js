import { readInWorker } from '../../files/in-worker.js';
import { viewedCharacter } from '../../play/characters/find.js';
import { findGame, knownGames, ownGamesOf, sourceOf } from '../../play/games/known.js';
import { addGame, removeGame } from '../../play/games/own.js';
import { LIMITS } from '../../text/limits.js';
import { asChoices } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { addedMessage, gameFileMessage, gamesMessage, newVersionMessage } from '../../views/games/games.js';
import { command } from '../framework/command.js';
import { required, system, text } from '../options.js';
import { privately } from '../replies.js';
import { matching } from '../suggestions.js';
const add = command({
    name: 'game add',
    description: 'Add a game of your own from a file, or a new version of one',
    options: {
        file: required({
            type: 'file',
            description: `YAML or JSON, up to ${LIMITS.gameBytes / 1024} KiB`,
            read: (file, _, args) => readInWorker('game', file, { name: args.name?.toString() }),
        }),
        name: { ...text("A name, in place of the file's"), max: 48 },
    },
    run({ file }, ctx) {
        const added = addGame(ctx, file);
        return { private: addedMessage(added), public: added.changes && newVersionMessage(added.game.name, added.changes) };
    },
});
const list = command({
    name: 'game list',
    description: 'See the games that you can play',
    run: (_, ctx) => ({ private: gamesMessage(knownGames(ctx).all, ownGamesOf(ctx), ctx.table?.system) }),
});
const exportFile = command({
    name: 'game export',
    description: "Get a game's file, to keep or to change",
    options: { name: { ...system, description: "Which game, if not this table's or your character's" } },
    run({ name }, ctx) {
        const game = name === undefined ? ctx.bookFor(ctx.table ?? viewedCharacter(ctx, undefined)).game : findGame(ctx, name);
        const source = sourceOf(ctx, game) ??
            refuse('against-rules', `${game.name} is built in, and has no file. Change it with ${code('/table rule')} and ${code('/homebrew')}.`);
        ctx.chargeCostlyWork();
        return { private: gameFileMessage(game.name, source) };
    },
});
const remove = command({
    name: 'game remove',
    description: 'Take a game off your list, after asking',
    options: { name: required(text('Which of your games', (typed, ctx) => asChoices(matching(typed, ownGamesOf(ctx))))) },
    run: ({ name }, ctx) => privately(`${removeGame(ctx, name)} is no longer among your games.`),
});
export const game = {
    name: 'game',
    description: 'Play any game that a file can describe',
    commands: [add, list, exportFile, remove],
};
