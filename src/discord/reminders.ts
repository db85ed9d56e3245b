import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../play/context.ts';
import { jobsDue, reminderOf, strikeOff } from '../play/post/reminders.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Job } from '../store/index.ts';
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
    const due = () => (this.stopping.aborted ? [] : jobsDue(store, now(), AT_ONCE));
    for (let jobs = due(); jobs.length > 0; jobs = due()) {
      const time = now();
      const outcomes = await Promise.all(jobs.map((job) => this.send(job, time)));
      await this.commits.submit(() => {
        for (const [index, job] of jobs.entries()) if (outcomes[index] !== 'failed') strikeOff(store, job, time);
      });
      if (outcomes.includes('failed')) return;
      const sent = outcomes.filter((outcome) => outcome === 'sent');
      if (due().length > 0) await sleep((PAUSE * sent.length) / AT_ONCE);
    }
  }

  /** `failed` is worth another try. Its nonce stays the same, in case it did arrive. */
  private async send(job: Job, time: number): Promise<'sent' | 'needless' | 'failed'> {
    const reminder = reminderOf(this.services.store, job, time);
    if (!reminder) return 'needless';
    const nonce = `${job.kind.charAt(0)}${job.subjectId}.${job.dueAt.toString(36)}`;
    try {
      await this.api.post(nonce, reminder.wait.channelId, reminderMessage(reminder));
      return 'sent';
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'Discord did not take a reminder');
      return mayPass(error) ? 'failed' : 'sent';
    }
  }
}
