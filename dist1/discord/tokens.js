/** Discord allows 15 minutes. */
const LIFETIME = 14 * 60 * 1000;
const MOST = 10_000;
/** Tokens by message, for the channels that the bot can't view. They are secrets, so they stay in memory. */
export class Tokens {
    kept = new Map();
    keep(messageId, { sender: { id, token, applicationId }, followUpId }) {
        const now = performance.now();
        // Re-inserting keeps the oldest at the front.
        this.kept.delete(messageId);
        this.kept.set(messageId, { sender: { id, token, applicationId }, followUpId, until: now + LIFETIME });
        for (const [oldest, { until }] of this.kept) {
            if (until > now && this.kept.size <= MOST)
                break;
            this.kept.delete(oldest);
        }
    }
    for(messageId) {
        const token = this.kept.get(messageId);
        return token && token.until > performance.now() ? token : undefined;
    }
}
