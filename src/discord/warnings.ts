import { placeOf } from '../play/live/live.ts';
import { gmIdsOf } from '../play/tables/gms.ts';
import type { Queries } from '../store/index.ts';
import { HOUR } from '../text/durations.ts';
import { channel, code, person } from '../text/prose.ts';
import type { Message } from '../views/message.ts';
import { notice } from '../views/notices.ts';
import type { Incoming } from './incoming.ts';
import type { Stale } from './live-messages.ts';
import { missing, obstacle } from './obstacles.ts';

const QUIET_FOR = HOUR;

export type Warning = Readonly<{ message: Message; isPrivate: boolean }>;

/** Tells GMs what stands in the bot's way. */
export class Warnings {
  private readonly lately = new Set<string>();

  constructor(private readonly store: Queries) {}

  /** For a channel that has just joined a table. */
  onLinking(incoming: Incoming): Warning | undefined {
    const why = missing(incoming);
    const text = `Rolls work here, but the bot can't tell the table of secret ones, and tallies and turn orders can fall behind: ${why}.`;
    return why ? { message: notice(text), isPrivate: true } : undefined;
  }

  /** Once an hour for each scene. A GM who is not the caller is reached in public, if `mayBePublic`. */
  onStale(incoming: Incoming, { redraw, error }: Stale, mayBePublic: boolean): Warning | undefined {
    const { userId, homeId, channelId } = incoming.caller;
    const table = this.store.tables.inChannel(homeId);
    const gms = table ? gmIdsOf(this.store, table.id) : [];
    const isGm = gms.length === 0 || gms.includes(userId);
    const sceneId = (placeOf(this.store, redraw.live) ?? redraw.lastPlace)?.channelId ?? channelId;
    if (!this.isFirstLately(`${sceneId} ${isGm || mayBePublic ? 'GM' : userId}`)) return undefined;

    const text = `A message in ${channel(sceneId)} is out of date, and the bot could not edit it: ${obstacle(error, incoming)}. Until then, its buttons and ${code('/fight show')} bring it up to date.`;
    if (isGm || !mayBePublic) return { message: notice(isGm ? text : `Tell your GM: ${text}`), isPrivate: true };
    return { message: { ...notice(`${gms.map(person).join(' ')} ${text}`), pings: gms }, isPrivate: false };
  }

  private isFirstLately(key: string): boolean {
    if (this.lately.has(key)) return false;
    this.lately.add(key);
    setTimeout(() => this.lately.delete(key), QUIET_FOR).unref();
    return true;
  }
}
