import type { Edition } from '../../files/game-file.ts';
import { gameChanges } from '../../games/from-file/changes.ts';
import { compileGame, type FileGame, isFileGame } from '../../games/from-file/compile.ts';
import { sizeOf } from '../../games/from-file/definition.ts';
import { withNewVersionsCounters } from '../../rules/sheet/game-counters.ts';
import type { Table } from '../../store/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { findByName } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { refuse, unlessRefused } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { gameOf, rulebookOf } from '../rulebooks.ts';
import { ownGamesOf } from './known.ts';

/** `changes` are what this table now plays differently, if it has taken the new version. */
export type Added = Readonly<{ game: FileGame; changes?: readonly string[]; otherTables: number }>;

/** A file with the name of a game that the caller has, or runs here, is a new version of it. */
export function addGame(ctx: Context, edition: Edition): Added {
  const { store, journal, userId } = ctx;
  const game = compileGame(edition.definition, edition.id);
  const own = store.ownGames.ofUser(userId).find(({ system }) => system === game.id);
  const table = ctx.isGm && ctx.table?.system === game.id && ctx.table.edition !== edition.id ? ctx.table : undefined;
  if (own?.edition === edition.id && !table) refuse('nothing-to-do', `You already have that version of ${game.name}.`);
  requireRoom([
    game,
    ...ownGamesOf(ctx)
      .filter(isFileGame)
      .filter(({ id }) => id !== game.id),
  ]);

  const replaced = table ?? own;
  const before = replaced && gameOf(store, replaced);
  const changes = before && isFileGame(before) ? gameChanges(before, game) : [];
  if (replaced) {
    const prompt = [
      `This is a new version of ${game.name}${table ? ', for this table too' : ''}. No sheet loses anything, and old rolls keep their verdicts. It can't be undone, so keep the old file: ${code('/game export')} gives it.`,
      ...(changes.length > 0 ? changes.map((change) => `• ${change}`) : ['No rule changes.']),
    ];
    ctx.dialogue.confirm(`edition ${replaced.edition} ${table?.id}`, prompt.join('\n'), 'Use the new version');
  }

  store.editions.keep(edition);
  journal.describe('game');
  if (own) journal.update('ownGame', own, { name: game.name, edition: edition.id });
  else journal.add('ownGame', { userId, name: game.name, system: game.id, edition: edition.id });
  if (table) upgrade(ctx, table, game, edition.id);
  const behind = store.tables
    .ofGm(userId)
    .filter((each) => each.system === game.id && each.edition !== edition.id && each.closedAt === null);
  return { game, changes: table && changes, otherTables: behind.length };
}

function requireRoom(games: readonly FileGame[]): void {
  const { gamesPerUser, gameBytesPerUser } = LIMITS;
  const size = games.reduce((sum, { definition }) => sum + sizeOf(definition), 0);
  if (games.length <= gamesPerUser && size <= gameBytesPerUser) return;
  const limit = `One person has ${gamesPerUser} games at most, of ${gameBytesPerUser / 1024} KiB together.`;
  refuse('limit', `${limit} Make room with ${code('/game remove')}.`);
}

function upgrade({ store, journal }: Context, table: Table, game: FileGame, edition: string): void {
  const earlier = rulebookOf({ store, table });
  for (const character of store.characters.atTable(table.id)) {
    const sheet = unlessRefused(() => withNewVersionsCounters({ ...earlier, game }, character.sheet, earlier));
    if (sheet && sheet !== character.sheet) journal.update('character', character, { sheet });
  }
  journal.update('table', table, { edition });
  store.editions.giveToSeated(table.id, edition);
}

/** Tables and characters of that game go on as they are. */
export function removeGame(ctx: Context, typed: string): string {
  const all = ctx.store.ownGames.ofUser(ctx.userId);
  const own = findByName('game of yours', all, typed, `${code('/game list')} shows them.`);
  const prompt = `Remove ${own.name} from your games? Its tables and characters go on. This can't be undone; ${code('/game export')} keeps a copy.`;
  ctx.dialogue.confirm(`remove game ${own.edition}`, prompt, 'Remove');
  ctx.journal.describe('game');
  ctx.journal.remove('ownGame', own);
  return own.name;
}
