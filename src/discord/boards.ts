import { RESTJSONErrorCodes } from 'discord.js';
import { boardMessage } from '../commands/replies.ts';
import { type Board, placeBoard, readBoard } from '../play/boards.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Store } from '../store/index.ts';
import { type Api, failedWith } from './api.ts';
import type { Incoming } from './incoming.ts';

/** `press` is a press on the board, whose token can edit it without any permission in the channel. */
type Traffic = { senders: number; isStale: boolean; press?: Incoming };

/**
 * Keeps boards right. Updates sent at the same moment can land in any order, so whoever finishes last edits the
 * board once more from committed state, until nothing new has come in meanwhile.
 */
export class BoardKeeper {
  private readonly traffic = new Map<string, Traffic>();

  constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly commits: CommitQueue,
  ) {}

  /** `send` shows the board as it was drawn, and says whether that worked. Without it, the board is just redrawn. */
  async refresh(board: Board, send?: () => Promise<boolean>, press?: Incoming): Promise<void> {
    const key = `${board.kind} ${board.id}`;
    const traffic = this.traffic.get(key) ?? { senders: 0, isStale: false };
    this.traffic.set(key, traffic);
    if (traffic.senders++ > 0) traffic.isStale = true;
    try {
      if (await send?.()) traffic.press = press ?? traffic.press;
      else traffic.isStale = true;
      while (traffic.senders === 1 && traffic.isStale) {
        traffic.isStale = false;
        await this.edit(board, traffic.press);
      }
    } finally {
      if (--traffic.senders === 0) this.traffic.delete(key);
    }
  }

  place(board: Board, messageId: string | null): Promise<void> {
    return this.commits.submit(() => placeBoard(this.store, board, messageId));
  }

  private async edit(board: Board, press: Incoming | undefined): Promise<void> {
    const state = readBoard(this.store, board);
    if (!state?.messageId) return;
    const message = boardMessage(state);
    try {
      if (press?.input.messageId === state.messageId) await this.api.editAnswer(press, message);
      else await this.api.edit(state.channelId, state.messageId, message);
    } catch (error) {
      if (!failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) throw error;
      await this.place(board, null);
    }
  }
}
