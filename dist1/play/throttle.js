import { LIMITS } from '../text/limits.js';
import { counted } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
const MINUTE = 60_000;
/** Limits costly work by user. It lives in memory, so that work which ends in a refusal still counts. */
export class Throttle {
    uses = new Map();
    spend(userId, now) {
        // A use that seems to lie ahead was made before the clock was set back.
        const isRecent = (at) => at > now - MINUTE && at <= now;
        const recent = (this.uses.get(userId) ?? []).filter(isRecent);
        if (recent.length >= LIMITS.costlyPerMinute) {
            const wait = Math.ceil(((recent[0] ?? now) + MINUTE - now) / 1000);
            refuse('limit', `The limit is ${LIMITS.costlyPerMinute} charts or exports a minute. Try again in ${counted(wait, 'second')}.`);
        }
        // Re-inserting keeps the map in order of last use, so the idle ones are at its front.
        this.uses.delete(userId);
        this.uses.set(userId, [...recent, now]);
        for (const [other, times] of this.uses) {
            if (times.some(isRecent))
                break;
            this.uses.delete(other);
        }
    }
}
