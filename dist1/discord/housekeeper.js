import { tidySome } from '../play/housekeeping.js';
import { UNSCRUBBED } from '../store/erasure.js';
import { Scrubber } from '../store/scrubber.js';
import { describeError } from './log.js';
/** What the bot does by itself, a little at a time, between other work. */
export class Housekeeper {
    store;
    commits;
    dispatcher;
    log;
    stopping;
    scrubber;
    isScrubbing = false;
    constructor(store, commits, dispatcher, log, stopping) {
        this.store = store;
        this.commits = commits;
        this.dispatcher = dispatcher;
        this.log = log;
        this.stopping = stopping;
        this.scrubber = new Scrubber(store.sqlite);
    }
    /** Does all that has fallen due. */
    async tidy() {
        while (!this.stopping.aborted && (await this.dispatcher.upkeep(tidySome)))
            this.scrubber.copyLog();
        if (this.stopping.aborted)
            return;
        this.scrubber.emptyLog();
        void this.scrub();
    }
    /** Nothing waits for this, since a backup can hold it up for as long as that takes. */
    async scrub() {
        if (this.isScrubbing)
            return;
        this.isScrubbing = true;
        const { settings, erasures } = this.store;
        try {
            for (let due = settings.get(UNSCRUBBED); due && !erasures.unfinished(); due = settings.get(UNSCRUBBED)) {
                const { key, value } = due;
                await this.scrubber.scrub(this.stopping);
                await this.commits.submit(() => settings.clear(key, value));
            }
        }
        catch (error) {
            if (!this.stopping.aborted)
                this.log.warn({ error: describeError(error) }, 'Deleted data is not yet overwritten');
        }
        finally {
            this.isScrubbing = false;
        }
    }
}
