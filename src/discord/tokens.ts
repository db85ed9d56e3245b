import { MINUTE } from '../text/durations.ts';
import type { Sender } from './api.ts';

/** What can edit one message without any permission in its channel: the interaction that posted it, or a press on it. */
export type Token = Readonly<{ sender: Sender; followUpId?: string }>;

/** Discord allows 15 minutes. */
const LIFETIME = 14 * MINUTE;
const MOST = 10_000;

/** Tokens by message, for the channels that the bot can't view. They are secrets, so they stay in memory. */
export class Tokens {
  private readonly kept = new Map<string, Token & Readonly<{ until: number }>>();

  keep(messageId: string, { sender: { id, token, applicationId }, followUpId }: Token): void {
    const now = performance.now();
    // Re-inserting keeps the oldest at the front.
    this.kept.delete(messageId);
    this.kept.set(messageId, { sender: { id, token, applicationId }, followUpId, until: now + LIFETIME });
    for (const [oldest, { until }] of this.kept) {
      if (until > now && this.kept.size <= MOST) break;
      this.kept.delete(oldest);
    }
  }

  for(messageId: string): Token | undefined {
    const token = this.kept.get(messageId);
    return token && token.until > performance.now() ? token : undefined;
  }
}
