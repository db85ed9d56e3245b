import { RESTJSONErrorCodes } from 'discord.js';
import { boardMessage } from '../commands/replies.ts';
import { type Board, placeBoard, readBoard } from '../play/boards.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Store } from '../store/index.ts';
import { type Api, failedWith } from './api.ts';
import type { Incoming } from './incoming.ts';

type Traffic = { sending: number; isStale: boolean; press?: Incoming };

/** Keeps boards right. Updates sent at the same moment can land in any order, so one last edit settles them. */
export class BoardKeeper {
  private readonly traffic = new Map<string, Traffic>();

  constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly commits: CommitQueue,
  ) {}

  /** Wraps the sending of a board. `press` is the button press that carries it, whose token can edit it afterwards. */
  async showing(board: Board, send: () => Promise<unknown>, press?: Incoming): Promise<void> {
    const key = `${board.kind} ${board.id}`;
    const traffic = this.traffic.get(key) ?? { sending: 0, isStale: false };
    this.traffic.set(key, traffic);
    if (traffic.sending++ > 0) traffic.isStale = true;
    try {
      await send();
      traffic.press = press ?? traffic.press;
    } catch (error) {
      traffic.isStale = true;
      throw error;
    } finally {
      await this.release(board, key, traffic);
    }
  }

  redraw(board: Board): Promise<void> {
    return this.showing(board, async () => {
      const traffic = this.traffic.get(`${board.kind} ${board.id}`);
      if (traffic) traffic.isStale = true;
    });
  }

  place(board: Board, messageId: string | null): Promise<void> {
    return this.commits.submit(() => placeBoard(this.store, board, messageId));
  }

  /** Whoever finishes last edits from committed state, until nothing new has come in meanwhile. */
  private async release(board: Board, key: string, traffic: Traffic): Promise<void> {
    try {
      while (traffic.sending === 1 && traffic.isStale) {
        traffic.isStale = false;
        await this.edit(board, traffic.press);
      }
    } finally {
      if (--traffic.sending === 0) this.traffic.delete(key);
    }
  }

  private async edit(board: Board, press: Incoming | undefined): Promise<void> {
    const state = readBoard(this.store, board);
    if (!state?.messageId) return;
    const message = boardMessage(state);
    try {
      await (press?.input.messageId === state.messageId
        ? this.api.editAnswer(press, message)
        : this.api.edit(state.channelId, state.messageId, message));
    } catch (error) {
      if (!failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) throw error;
      await this.place(board, null);
    }
  }
}
