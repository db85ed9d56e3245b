import { drawLive } from '../commands/framework/live.js';
import { placeOf } from '../play/live/live.js';
import { tookEffectAt } from '../views/undelivered.js';
import { mayPass } from './failures.js';
import { describeError } from './log.js';
export const noticeNonce = (interactionId) => `${interactionId}!`;
const LONGEST_PAUSE = 60_000;
const GIVES_UP_AFTER = 24 * 60 * 60 * 1000;
/**
 * What an interaction has to show is saved in its own commit, and struck off once Discord has it. Whatever is left is
 * posted to the channel later, after a restart too. A kill just after a delivery can therefore show it twice.
 */
export class Outbox {
    parts;
    constructor(parts) {
        this.parts = parts;
    }
    /** Within the interaction's commit. Returns the entry's id, if there is anything to owe. */
    owe({ id, caller, input }, { tookEffect, public: shown, update, redraws = [] }, at) {
        if (!tookEffect || caller.guildId === null)
            return undefined;
        const wordsOf = ({ content, embeds }) => ({ content, embeds });
        // A card that was pressed is retired by the answer, which a kill may keep from it.
        const pressed = input.pressed?.isPrivate === false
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
    settle(id, { isUnanswered, hasPost, redraws }, pause = 1000) {
        const { store, commits, inBackground } = this.parts;
        const isPaid = !isUnanswered && !hasPost && redraws.length === 0;
        commits.note(() => {
            const entry = isPaid ? undefined : store.outbox.get(id);
            if (entry)
                store.outbox.save({
                    ...entry,
                    owed: { ...entry.owed, isUnanswered, redraws, post: hasPost ? entry.owed.post : undefined },
                });
            else
                store.outbox.remove(id);
        });
        if (!isPaid)
            setTimeout(() => inBackground(() => this.retry(id, Math.min(LONGEST_PAUSE, 2 * pause))), pause).unref();
    }
    /** The entries that an earlier run left. */
    leftOver() {
        return this.parts.store.outbox.all().map(({ id }) => id);
    }
    async retry(id, nextPause) {
        const { store, api, lives, now } = this.parts;
        const entry = store.outbox.get(id);
        if (!entry)
            return;
        const { interactionId, channelId, isUnanswered, post, redraws = [] } = entry.owed;
        const isWorthRetrying = (error) => {
            this.parts.log.warn({ error: describeError(error) }, 'Discord did not take a message that is overdue');
            return mayPass(error) && now() < entry.at + GIVES_UP_AFTER;
        };
        const message = this.messageFor(post);
        let hasPost = false;
        if (message) {
            const send = async () => ({ channelId, messageId: await api.post(interactionId, channelId, message) });
            await lives
                .post(message, () => send().catch(async (error) => {
                hasPost = isWorthRetrying(error);
                if (!hasPost)
                    await lives.neverShown(message);
                return undefined;
            }))
                .catch(isWorthRetrying);
        }
        const stale = await lives.redraw(redraws);
        const tell = () => api.post(noticeNonce(interactionId), channelId, tookEffectAt(entry.at)).then(() => false, isWorthRetrying);
        this.settle(id, {
            hasPost,
            isUnanswered: isUnanswered && (await tell()),
            redraws: stale.flatMap(({ redraw, error }) => (isWorthRetrying(error) ? redraw : [])),
        }, nextPause);
    }
    /** Nothing, for a thing that has been shown some other way since. */
    messageFor(post) {
        const { store } = this.parts;
        if (!post?.live)
            return post?.words;
        const message = placeOf(store, post.live) ? undefined : drawLive(store, post.live, true);
        return message && { ...message, replaces: post.replaces, leaves: post.words };
    }
}
