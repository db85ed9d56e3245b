import { placeOf } from '../play/live/live.js';
import { channel, code, person } from '../text/prose.js';
import { notice } from '../views/notices.js';
import { missing, obstacle } from './obstacles.js';
const QUIET_FOR = 60 * 60 * 1000;
/** Tells GMs what stands in the bot's way. */
export class Warnings {
    store;
    lately = new Set();
    constructor(store) {
        this.store = store;
    }
    /** For a channel that has just joined a table. */
    onLinking(incoming) {
        const why = missing(incoming);
        const text = `Rolls work here, but the bot can't tell the table of secret ones, and tallies and turn orders can fall behind: ${why}.`;
        return why ? { message: notice(text), isPrivate: true } : undefined;
    }
    /** Once an hour for each scene. A GM who is not the caller is reached in public, if `mayBePublic`. */
    onStale(incoming, { redraw, error }, mayBePublic) {
        const { userId, homeId, channelId } = incoming.caller;
        const table = this.store.tables.inChannel(homeId);
        const gms = table ? this.store.gms.ofTable(table.id).map((gm) => gm.userId) : [];
        const isGm = gms.length === 0 || gms.includes(userId);
        const sceneId = (placeOf(this.store, redraw.live) ?? redraw.lastPlace)?.channelId ?? channelId;
        if (!this.isFirstLately(`${sceneId} ${isGm || mayBePublic ? 'GM' : userId}`))
            return undefined;
        const text = `A message in ${channel(sceneId)} is out of date, and the bot could not edit it: ${obstacle(error, incoming)}. Until then, its buttons and ${code('/fight show')} bring it up to date.`;
        if (isGm || !mayBePublic)
            return { message: notice(isGm ? text : `Tell your GM: ${text}`), isPrivate: true };
        return { message: { ...notice(`${gms.map(person).join(' ')} ${text}`), pings: gms }, isPrivate: false };
    }
    isFirstLately(key) {
        if (this.lately.has(key))
            return false;
        this.lately.add(key);
        setTimeout(() => this.lately.delete(key), QUIET_FOR).unref();
        return true;
    }
}
