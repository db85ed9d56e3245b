import { tidySome } from '../play/housekeeping.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Store } from '../store/index.ts';
import { Scrubber } from '../store/scrubber.ts';
import { UNSCRUBBED } from '../store/store.ts';
import type { Dispatcher } from './dispatcher.ts';
import { describeError, type Log } from './log.ts';

/** What the bot does by itself, a little at a time, between other work. */
export class Housekeeper {
  private readonly scrubber: Scrubber;
  private isScrubbing = false;

  constructor(
    private readonly store: Store,
    private readonly commits: CommitQueue,
    private readonly dispatcher: Dispatcher,
    private readonly log: Log,
    private readonly stopping: AbortSignal,
  ) {
    this.scrubber = new Scrubber(store.sqlite);
  }

  /** Does all that has fallen due. */
  async tidy(): Promise<void> {
    while (!this.stopping.aborted && (await this.dispatcher.upkeep(tidySome)));
    this.scrubber.emptyLog();
    void this.scrub();
  }

  /** Nothing waits for this, since a backup can hold it up for as long as that takes. */
  async scrub(): Promise<void> {
    if (this.isScrubbing || this.stopping.aborted) return;
    this.isScrubbing = true;
    const { settings } = this.store;
    try {
      for (let due = settings.get(UNSCRUBBED); due; due = settings.get(UNSCRUBBED)) {
        const { key, value } = due;
        await this.scrubber.scrub(this.stopping);
        await this.commits.submit(() => settings.clear(key, value));
      }
    } catch (error) {
      if (!this.stopping.aborted) this.log.warn({ error: describeError(error) }, 'Deleted data is not yet overwritten');
    } finally {
      this.isScrubbing = false;
    }
  }
}
