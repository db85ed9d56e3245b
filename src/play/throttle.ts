import { MINUTE } from '../text/durations.ts';
import { LIMITS } from '../text/limits.ts';
import { counted } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';

/** Limits costly work by user. It lives in memory, so that work which ends in a refusal still counts. */
export class Throttle {
  private readonly uses = new Map<string, number[]>();

  spend(userId: string, now: number): void {
    // A use that seems to lie ahead was made before the clock was set back.
    const isRecent = (at: number) => at > now - MINUTE && at <= now;
    const recent = (this.uses.get(userId) ?? []).filter(isRecent);
    if (recent.length >= LIMITS.costlyPerMinute) {
      const wait = Math.ceil(((recent[0] ?? now) + MINUTE - now) / 1000);
      refuse(
        'limit',
        `The limit is ${LIMITS.costlyPerMinute} charts or exports a minute. Try again in ${counted(wait, 'second')}.`,
      );
    }
    // Re-inserting keeps the map in order of last use, so the idle ones are at its front.
    this.uses.delete(userId);
    this.uses.set(userId, [...recent, now]);
    for (const [other, times] of this.uses) {
      if (times.some(isRecent)) break;
      this.uses.delete(other);
    }
  }
}
