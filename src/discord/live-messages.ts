import { RESTJSONErrorCodes } from 'discord.js';
import { drawLive } from '../commands/framework/live.ts';
import type { Journal } from '../play/journal/journal.ts';
import { closeDeleted, isNewer, keyOfLive, placeOf, setPlace, withdrawUnshown } from '../play/live/live.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Live, Place, Redraw, Store } from '../store/index.ts';
import { ownTurn } from '../store/pace.ts';
import { MOVED } from '../views/live.ts';
import type { Message } from '../views/message.ts';
import type { Api } from './api.ts';
import { failedWith } from './failures.ts';
import { Tokens } from './tokens.ts';

/** What is under way for one live thing. */
type Traffic = {
  senders: number;
  isStale: boolean;
  /** Its newest message, where the store may not know that yet or any longer. */
  place?: Place;
  lastPlace?: Place;
  retired: Readonly<{ place: Place; leaves: Message }>[];
};

/** Does something as the bot's own action, and redraws what shows it. */
export type Upkeep = <T>(work: (journal: Journal) => T) => Promise<T>;

export type Stale = Readonly<{ redraw: Redraw; error: unknown }>;

/**
 * Keeps live messages right. Updates sent at the same moment can land in any order, so whoever finishes last edits the
 * message once more from committed state, until nothing new has come in meanwhile.
 */
export class LiveMessages {
  readonly tokens = new Tokens();
  private readonly traffic = new Map<string, Traffic>();

  constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly commits: CommitQueue,
    private readonly upkeep: Upkeep,
  ) {}

  /** `send` posts the message as it was drawn, and resolves to where, if that worked. */
  post({ live, replaces, leaves = MOVED }: Message, send: () => Promise<Place | undefined>): Promise<unknown> {
    if (!live) return send();
    return this.during(live, async (traffic) => {
      const posted = await send();
      if (!posted) return;
      const [newest = posted, ...older] = [
        posted,
        ...[traffic.place, replaces].filter((place) => place !== undefined),
      ].sort((a, b) => (isNewer(a, b) ? -1 : 1));
      traffic.place = newest;
      traffic.retired.push(...older.map((place) => ({ place, leaves })));
      this.commits.note(() => setPlace(this.store, live, newest));
    });
  }

  /** `send` answers a press with the message as it was drawn, and says whether that worked. */
  update({ live }: Message, send: () => Promise<boolean>): Promise<unknown> {
    if (!live) return send();
    return this.during(live, async (traffic) => {
      if (!(await send())) traffic.isStale = true;
    });
  }

  /** One at a time, so that one command can't use up everyone's requests. Resolves to those that failed. */
  async redraw(redraws: readonly Redraw[]): Promise<Stale[]> {
    const failed: Stale[] = [];
    let turn: Promise<unknown> | undefined;
    for (const redraw of redraws) {
      const earlier = turn;
      turn = this.during(redraw.live, async (traffic) => {
        traffic.isStale = true;
        traffic.lastPlace = redraw.lastPlace ?? traffic.lastPlace;
        await earlier;
      }).catch((error) => failed.push({ redraw, error }));
    }
    await turn;
    return failed;
  }

  /** For a message that Discord will never take. Says whether the thing was withdrawn. */
  async neverShown({ live }: Message): Promise<boolean> {
    return live?.kind === 'request' && this.upkeep((journal) => withdrawUnshown(journal, live));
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
      const { place, leaves = MOVED } = traffic.retired.pop() ?? {};
      await this.edit(place, leaves);
      return;
    }
    traffic.isStale = false;
    await ownTurn('redraws');
    const place = traffic.place ?? placeOf(this.store, live) ?? traffic.lastPlace;
    const message = place && drawLive(this.store, live);
    if (!message || (await this.edit(place, message))) return;
    traffic.place = traffic.lastPlace = undefined;
    this.commits.note(() => setPlace(this.store, live, undefined));
    await this.upkeep((journal) => closeDeleted(journal, live));
  }

  /** False if the message is gone. */
  private async edit(place: Place | undefined, message: Message): Promise<boolean> {
    if (!place) return true;
    const token = this.tokens.for(place.messageId);
    const asBot = () => this.api.edit(place, message);
    try {
      await (token
        ? this.api
            .editAnswer(token.sender, message, undefined, token.followUpId)
            .catch((error) => (isGone(error) ? Promise.reject(error) : asBot()))
        : asBot());
      return true;
    } catch (error) {
      if (isGone(error)) return false;
      throw error;
    }
  }
}

const isGone = (error: unknown): boolean =>
  failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel);
