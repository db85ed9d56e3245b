import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../play/context.ts';
import type { Reminder } from '../play/post/reminders.ts';
import { claimReminders, hasRemindersDue, putBack } from '../play/post/reminders.ts';
import type { CommitQueue } from '../store/commits.ts';
import { reminderMessage } from '../views/post/post.ts';
import type { Api } from './api.ts';
import { mayPass } from './failures.ts';
import type { Log } from './log.ts';
import { describeError } from './log.ts';

/** Twenty a second, of the fifty requests that Discord allows a bot, so that play keeps the rest. */
const [AT_ONCE, PAUSE] = [10, 500];

/** Sends the reminders that have fallen due. */
export class Reminders {
  private sending: Promise<void> | undefined;

  constructor(
    private readonly services: Pick<Services, 'store' | 'now'>,
    private readonly commits: CommitQueue,
    private readonly api: Api,
    private readonly log: Log,
    private readonly stopping: AbortSignal,
  ) {}

  sendDue(): Promise<void> {
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  }

  private async sendAll(): Promise<void> {
    const { store, now } = this.services;
    const isDue = () => !this.stopping.aborted && hasRemindersDue(store, now());
    while (isDue()) {
      const claimed = await this.commits.submit(() => claimReminders(store, now(), AT_ONCE));
      const unsent = (await Promise.all(claimed.map((reminder) => this.send(reminder)))).flat();
      if (unsent.length > 0)
        return this.commits.submit(() => {
          for (const reminder of unsent) putBack(store, reminder);
        });
      if (isDue()) await sleep((PAUSE * claimed.length) / AT_ONCE);
    }
  }

  /** Resolves to it again if it is worth another try. Its nonce stays the same, in case it did arrive. */
  private async send(reminder: Reminder): Promise<Reminder[]> {
    const { kind, subjectId, dueAt } = reminder.job;
    const nonce = `${kind.charAt(0)}${subjectId}.${dueAt.toString(36)}`;
    try {
      await this.api.post(nonce, reminder.wait.channelId, reminderMessage(reminder));
      return [];
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'Discord did not take a reminder');
      return mayPass(error) ? [reminder] : [];
    }
  }
}
