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
import { type Audience, disclose, discloseChange, EVERYONE, mayAnswerInPublic } from '../play/disclose.ts';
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

/** A change to a player's sheet at a table is announced there. Any other is the caller's business. */
export function changeReply(
  ctx: Context,
  { characters, changes, notes }: Changed,
  extras: Pick<Message, 'embeds'> = {},
): Reply {
  const isPublic = changes.every((change) => discloseChange(change, EVERYONE));
  const seen = changes.flatMap((change) => discloseChange(change, ctx.viewer) ?? []);
  const message = announcement(seen, notes);
  const shown = message.embeds ? message : { ...message, ...extras };
  return { [isPublic ? 'public' : 'private']: shown, redraw: fightBoards(ctx, characters) };
}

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
  if (ctx.messageId) placeBoard(ctx.store, board, ctx.messageId);
  return { update: drawBoard(ctx, board, false), board };
}
