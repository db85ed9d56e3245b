import type { Outgoing } from '../commands/framework/command.ts';
import { drawLive } from '../commands/framework/live.ts';
import { placeOf } from '../play/live/live.ts';
import type { CommitQueue } from '../store/commits.ts';
import type { Owed, Redraw, Store } from '../store/index.ts';
import { DAY, MINUTE } from '../text/durations.ts';
import type { Message } from '../views/message.ts';
import { tookEffectAt } from '../views/undelivered.ts';
import type { Api } from './api.ts';
import { mayPass } from './failures.ts';
import type { Incoming } from './incoming.ts';
import type { LiveMessages } from './live-messages.ts';
import { describeError, type Log } from './log.ts';

/** The parts of a delivery that failed for a reason that may pass. */
export type Unsent = Readonly<{ isUnanswered?: boolean; hasPost: boolean; redraws: readonly Redraw[] }>;

export const noticeNonce = (interactionId: string): string => `${interactionId}!`;

const LONGEST_PAUSE = MINUTE;
const GIVES_UP_AFTER = DAY;

export type OutboxParts = Readonly<{
  store: Store;
  commits: CommitQueue;
  api: Api;
  lives: LiveMessages;
  log: Log;
  now(): number;
  /** Starts work that nothing waits for, unless the bot is stopping. */
  inBackground(work: () => Promise<unknown>): void;
}>;

/**
 * What an interaction has to show is saved in its own commit, and struck off once Discord has it. Whatever is left is
 * posted to the channel later, after a restart too. A kill just after a delivery can therefore show it twice.
 */
export class Outbox {
  constructor(private readonly parts: OutboxParts) {}

  /** Within the interaction's commit. Returns the entry's id, if there is anything to owe. */
  owe(
    { id, caller, input }: Incoming,
    { tookEffect, public: shown, update, redraws = [] }: Outgoing,
    at: number,
  ): number | undefined {
    if (!tookEffect || caller.guildId === null) return undefined;
    const wordsOf = ({ content, embeds }: Message) => ({ content, embeds });
    // A card that was pressed is retired by the answer, which a kill may keep from it.
    const pressed =
      input.pressed?.isPrivate === false
        ? { channelId: caller.channelId, messageId: input.pressed.messageId }
        : undefined;
    const retired = shown?.leaves && { replaces: shown.replaces ?? pressed, words: wordsOf(shown.leaves) };
    const post = shown && (shown.live ? { live: shown.live, ...retired } : { words: wordsOf(shown) });
    const owed = {
      interactionId: id,
      channelId: caller.channelId,
      isUnanswered: true,
      post,
      redraws: update?.live ? [...redraws, { live: update.live }] : redraws,
    };
    return this.parts.store.outbox.add({ at, owed }).id;
  }

  /** Strikes off all but what is `unsent`, and tries that again after a pause. */
  settle(id: number, { isUnanswered, hasPost, redraws }: Unsent, pause = 1000): void {
    const { store, commits, inBackground } = this.parts;
    const isPaid = !isUnanswered && !hasPost && redraws.length === 0;
    commits.note(() => {
      const entry = isPaid ? undefined : store.outbox.get(id);
      if (entry)
        store.outbox.save({
          ...entry,
          owed: { ...entry.owed, isUnanswered, redraws, post: hasPost ? entry.owed.post : undefined },
        });
      else store.outbox.remove(id);
    });
    if (!isPaid)
      setTimeout(() => inBackground(() => this.retry(id, Math.min(LONGEST_PAUSE, 2 * pause))), pause).unref();
  }

  /** The entries that an earlier run left. */
  leftOver(): number[] {
    return this.parts.store.outbox.all().map(({ id }) => id);
  }

  async retry(id: number, nextPause?: number): Promise<void> {
    const { store, api, lives, now } = this.parts;
    const entry = store.outbox.get(id);
    if (!entry) return;
    const { interactionId, channelId, isUnanswered, post, redraws = [] } = entry.owed;
    const isWorthRetrying = (error: unknown): boolean => {
      this.parts.log.warn({ error: describeError(error) }, 'Discord did not take a message that is overdue');
      return mayPass(error) && now() < entry.at + GIVES_UP_AFTER;
    };

    const message = this.messageFor(post);
    let hasPost = false;
    if (message) {
      const send = async () => ({ channelId, messageId: await api.post(interactionId, channelId, message) });
      await lives
        .post(message, () =>
          send().catch(async (error) => {
            hasPost = isWorthRetrying(error);
            if (!hasPost) await lives.neverShown(message);
            return undefined;
          }),
        )
        .catch(isWorthRetrying);
    }
    const stale = await lives.redraw(redraws);
    const tell = () =>
      api.post(noticeNonce(interactionId), channelId, tookEffectAt(entry.at)).then(() => false, isWorthRetrying);
    this.settle(
      id,
      {
        hasPost,
        isUnanswered: isUnanswered && (await tell()),
        redraws: stale.flatMap(({ redraw, error }) => (isWorthRetrying(error) ? redraw : [])),
      },
      nextPause,
    );
  }

  /** Nothing, for a thing that has been shown some other way since. */
  private messageFor(post: Owed['post']): Message | undefined {
    const { store } = this.parts;
    if (!post?.live) return post?.words;
    const message = placeOf(store, post.live) ? undefined : drawLive(store, post.live, true);
    return message && { ...message, replaces: post.replaces, leaves: post.words };
  }
}
