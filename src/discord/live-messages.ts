import { RESTJSONErrorCodes } from 'discord.js';
import { drawLive } from '../commands/framework/live.ts';
import { isNewer, keyOfLive, placeOf, setPlace } from '../play/live/live.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Live, Place, Redraw, Store } from '../store/index.ts';
import { ownTurn } from '../store/pace.ts';
import { MOVED } from '../views/live.ts';
import type { Message } from '../views/message.ts';
import { type Api, failedWith } from './api.ts';
import type { Incoming } from './incoming.ts';

/** What is under way for one live thing. */
type Traffic = {
  senders: number;
  isStale: boolean;
  /** Its newest message, where the store may not know that yet or any longer. */
  place?: Place;
  lastPlace?: Place;
  retired: Place[];
  /** A press on its message, whose token can edit that without any permission in the channel. */
  press?: Incoming;
};

/**
 * Keeps live messages right. Updates sent at the same moment can land in any order, so whoever finishes last edits the
 * message once more from committed state, until nothing new has come in meanwhile.
 */
export class LiveMessages {
  private readonly traffic = new Map<string, Traffic>();

  constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly commits: CommitQueue,
    /** Deals with a thing that nobody can see any more. */
    readonly unseen: (live: Live) => Promise<unknown>,
  ) {}

  /** `send` posts the message as it was drawn, and resolves to where, if that worked. */
  post({ live, replaces }: Message, send: () => Promise<Place | undefined>): Promise<unknown> {
    if (!live) return send();
    return this.during(live, async (traffic) => {
      const posted = await send();
      if (!posted) return;
      const [newest = posted, ...older] = [
        posted,
        ...[traffic.place, replaces].filter((place) => place !== undefined),
      ].sort((a, b) => (isNewer(a, b) ? -1 : 1));
      traffic.place = newest;
      traffic.retired.push(...older);
      this.commits.note(() => setPlace(this.store, live, newest));
    });
  }

  /** `send` answers a press with the message as it was drawn, and says whether that worked. */
  update({ live }: Message, press: Incoming, send: () => Promise<boolean>): Promise<unknown> {
    if (!live) return send();
    return this.during(live, async (traffic) => {
      if (await send()) traffic.press = press;
      else traffic.isStale = true;
    });
  }

  redraw({ live, lastPlace }: Redraw): Promise<void> {
    return this.during(live, async (traffic) => {
      traffic.isStale = true;
      traffic.lastPlace = lastPlace ?? traffic.lastPlace;
    });
  }

  private async during(live: Live, work: (traffic: Traffic) => Promise<void>): Promise<void> {
    const key = keyOfLive(live);
    const traffic = this.traffic.get(key) ?? { senders: 0, isStale: false, retired: [] };
    this.traffic.set(key, traffic);
    if (traffic.senders++ > 0) traffic.isStale = true;
    try {
      await work(traffic);
      while (traffic.senders === 1 && (traffic.isStale || traffic.retired.length > 0)) await this.settle(live, traffic);
    } finally {
      if (--traffic.senders === 0) this.traffic.delete(key);
    }
  }

  private async settle(live: Live, traffic: Traffic): Promise<void> {
    if (!traffic.isStale) {
      await this.edit(traffic.retired.pop(), MOVED, traffic);
      return;
    }
    traffic.isStale = false;
    await ownTurn('redraws');
    const place = traffic.place ?? placeOf(this.store, live) ?? traffic.lastPlace;
    const message = place && drawLive(this.store, live);
    if (!message || (await this.edit(place, message, traffic))) return;
    traffic.place = traffic.lastPlace = undefined;
    this.commits.note(() => setPlace(this.store, live, undefined));
    await this.unseen(live);
  }

  /** False if the message is gone. */
  private async edit(place: Place | undefined, message: Message, { press }: Traffic): Promise<boolean> {
    try {
      if (press && press.input.pressed?.messageId === place?.messageId) await this.api.editAnswer(press, message);
      else if (place) await this.api.edit(place, message);
      return true;
    } catch (error) {
      if (failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) return false;
      throw error;
    }
  }
}
