import { setTimeout as sleep } from 'node:timers/promises';
import { claimReminders, hasRemindersDue, putBack } from '../play/post/reminders.js';
import { reminderMessage } from '../views/post/post.js';
import { mayPass } from './failures.js';
import { describeError } from './log.js';
/** Twenty a second, of the fifty requests that Discord allows a bot, so that play keeps the rest. */
const [AT_ONCE, PAUSE] = [10, 500];
/** Sends the reminders that have fallen due. */
export class Reminders {
    services;
    commits;
    api;
    log;
    stopping;
    sending;
    constructor(services, commits, api, log, stopping) {
        this.services = services;
        this.commits = commits;
        this.api = api;
        this.log = log;
        this.stopping = stopping;
    }
    sendDue() {
        this.sending ??= this.sendAll().finally(() => {
            this.sending = undefined;
        });
        return this.sending;
    }
    async sendAll() {
        const { store, now } = this.services;
        const isDue = () => !this.stopping.aborted && hasRemindersDue(store, now());
        while (isDue()) {
            const claimed = await this.commits.submit(() => claimReminders(store, now(), AT_ONCE));
            const unsent = (await Promise.all(claimed.map((reminder) => this.send(reminder)))).flat();
            if (unsent.length > 0)
                return this.commits.submit(() => {
                    for (const reminder of unsent)
                        putBack(store, reminder);
                });
            if (isDue())
                await sleep((PAUSE * claimed.length) / AT_ONCE);
        }
    }
    /** Resolves to it again if it is worth another try. Its nonce stays the same, in case it did arrive. */
    async send(reminder) {
        const { kind, subjectId, dueAt } = reminder.job;
        const nonce = `${kind.charAt(0)}${subjectId}.${dueAt.toString(36)}`;
        try {
            await this.api.post(nonce, reminder.wait.channelId, reminderMessage(reminder));
            return [];
        }
        catch (error) {
            this.log.warn({ error: describeError(error) }, 'Discord did not take a reminder');
            return mayPass(error) ? [reminder] : [];
        }
    }
}
