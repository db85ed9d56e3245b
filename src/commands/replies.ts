import {
  type Board,
  type BoardState,
  fightBoard,
  openTallies,
  placeBoard,
  readBoard,
  requestBoard,
} from '../play/boards.ts';
import type { Changed } from '../play/characters/sheets.ts';
import { pendingFor } from '../play/characters/summary.ts';
import type { Context } from '../play/context.ts';
import {
  type Audience,
  disclose,
  discloseAction,
  EVERYONE,
  mayAnswerInPublic,
  type SeenAction,
} from '../play/disclose.ts';
import { fightsWith } from '../play/fights/fights.ts';
import type { RollResult } from '../play/rolls/make.ts';
import type { Character, Roll } from '../store/index.ts';
import { refuse } from '../text/refusal.ts';
import { PENDING } from '../views/characters/sheet.ts';
import { trackerMessage } from '../views/fights/fight.ts';
import { announcement } from '../views/history/history.ts';
import type { Message } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import { loreMessage } from '../views/requests/lore.ts';
import { tallyMessage } from '../views/requests/tally.ts';
import { type Place, rollMessage } from '../views/rolls/roll.ts';
import type { Reply } from './framework/command.ts';

// How each kind of result is split between the channel and the caller.

export const publicly = (text: string): Reply => ({ public: notice(text) });
export const privately = (text: string): Reply => ({ private: notice(text) });

export const privatePlace = (ctx: Context): Place => (ctx.isGm ? 'gm' : 'player');

export function showRoll(roll: Roll, audience: Audience, place: Place, joinId?: number): Message | undefined {
  const seen = disclose(roll, audience);
  return seen && rollMessage(seen, place, joinId);
}

export const boardsOfRoll = ({ requestId }: Roll): Board[] => (requestId === null ? [] : [requestBoard(requestId)]);

export function rollReply(ctx: Context, { roll, newcomer }: RollResult): Reply {
  const redraw = boardsOfRoll(roll);
  if (mayAnswerInPublic(roll, ctx.optionsRevealNumbers)) {
    return { public: showRoll(roll, EVERYONE, 'channel', newcomer?.id), redraw };
  }
  return {
    private: showRoll(roll, ctx.viewer, privatePlace(ctx), newcomer?.id),
    public: showRoll(roll, EVERYONE, 'channel'),
    redraw,
  };
}

export const fightBoards = (ctx: Context, characters: readonly Character[]): Board[] =>
  fightsWith(ctx, characters).map(({ id }) => fightBoard(id));

/** When a character comes or goes, so does its row in each open tally. */
export const rosterBoards = (ctx: Context, character: Character): Board[] => [
  ...fightBoards(ctx, [character]),
  ...openTallies(ctx),
];

/** Records the action, and tells the table what it may know of it. The caller is told apart if there is more. */
export function announce(ctx: Context, notes: readonly string[] = [], extras: Pick<Message, 'embeds'> = {}): Reply {
  const recorded = ctx.journal.close().filter(({ action }) => action.tableId === ctx.tableId);
  const seenBy = (audience: Audience) =>
    recorded.map(({ action, touches }) => discloseAction(action, touches, audience));
  const [forTable, forCaller] = [seenBy(EVERYONE), seenBy(ctx.viewer)];
  const [told, all] = [forTable, forCaller].map((actions) => actions.flatMap(({ facts }) => facts).length);
  const shown = (actions: readonly SeenAction[]): Message => ({ ...extras, ...announcement(actions, notes) });
  if (told === 0) return { private: shown(forCaller) };
  return { public: shown(forTable), private: told === all ? undefined : shown(forCaller) };
}

export const changeReply = (
  ctx: Context,
  { characters, notes }: Changed,
  extras: Pick<Message, 'embeds'> = {},
): Reply => ({
  ...announce(ctx, notes, extras),
  redraw: fightBoards(ctx, characters),
});

/** After advancement, says what is left to do. */
export function advanceReply(ctx: Context, changed: Changed): Reply {
  const left = changed.characters.flatMap((character) => pendingFor(ctx, character));
  return changeReply(ctx, {
    ...changed,
    notes: [...changed.notes, ...(left.length > 0 ? [`${PENDING}: ${left.join('; ')}`] : [])],
  });
}

export function boardMessage(state: BoardState, ping = false): Message {
  if ('tracker' in state) return trackerMessage(state.tracker);
  return state.tally.kind === 'lore' ? loreMessage(state.tally) : tallyMessage(state.tally, ping);
}

const drawBoard = (ctx: Context, board: Board, ping: boolean): Message =>
  boardMessage(readBoard(ctx.store, board) ?? refuse('gone', 'That no longer exists.'), ping);

export const startBoard = (ctx: Context, board: Board): Reply => ({ public: drawBoard(ctx, board, true), board });

/** For a press on the board itself. */
export function updateBoard(ctx: Context, board: Board): Reply {
  if (ctx.messageId) placeBoard(ctx.services.store, board, ctx.messageId);
  return { update: drawBoard(ctx, board, false), board };
}
