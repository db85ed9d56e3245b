import { tidySome } from '../play/housekeeping.ts';
import type { CommitQueue } from '../store/commits.ts';
import { UNSCRUBBED } from '../store/erasure.ts';
import type { Store } from '../store/index.ts';
import { Scrubber } from '../store/scrubber.ts';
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
    while (!this.stopping.aborted && (await this.dispatcher.upkeep(tidySome))) this.scrubber.copyLog();
    if (this.stopping.aborted) return;
    this.scrubber.emptyLog();
    void this.scrub();
  }

  /** Nothing waits for this, since a backup can hold it up for as long as that takes. */
  private async scrub(): Promise<void> {
    if (this.isScrubbing) return;
    this.isScrubbing = true;
    const { settings, erasures } = this.store;
    try {
      for (let due = settings.get(UNSCRUBBED); due && !erasures.unfinished(); due = settings.get(UNSCRUBBED)) {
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
