import { RESTJSONErrorCodes } from 'discord.js';
import { drawLive } from '../commands/framework/live.js';
import { closeDeleted, isNewer, keyOfLive, placeOf, setPlace, withdrawUnshown } from '../play/live/live.js';
import { ownTurn } from '../store/pace.js';
import { MOVED } from '../views/live.js';
import { failedWith } from './failures.js';
import { Tokens } from './tokens.js';
/**
 * Keeps live messages right. Updates sent at the same moment can land in any order, so whoever finishes last edits the
 * message once more from committed state, until nothing new has come in meanwhile.
 */
export class LiveMessages {
    api;
    store;
    commits;
    upkeep;
    tokens = new Tokens();
    traffic = new Map();
    constructor(api, store, commits, upkeep) {
        this.api = api;
        this.store = store;
        this.commits = commits;
        this.upkeep = upkeep;
    }
    /** `send` posts the message as it was drawn, and resolves to where, if that worked. */
    post({ live, replaces, leaves = MOVED }, send) {
        if (!live)
            return send();
        return this.during(live, async (traffic) => {
            const posted = await send();
            if (!posted)
                return;
            const [newest = posted, ...older] = [
                posted,
                ...[traffic.place, replaces].filter((place) => place !== undefined),
            ].sort((a, b) => (isNewer(a, b) ? -1 : 1));
            traffic.place = newest;
            traffic.retired.push(...older.map((place) => ({ place, leaves })));
            this.commits.note(() => setPlace(this.store, live, newest));
        });
    }
    /** `send` answers a press with the message as it was drawn, and says whether that worked. */
    update({ live }, send) {
        if (!live)
            return send();
        return this.during(live, async (traffic) => {
            if (!(await send()))
                traffic.isStale = true;
        });
    }
    /** One at a time, so that one command can't use up everyone's requests. Resolves to those that failed. */
    async redraw(redraws) {
        const failed = [];
        let turn;
        for (const redraw of redraws) {
            const earlier = turn;
            turn = this.during(redraw.live, async (traffic) => {
                traffic.isStale = true;
                traffic.lastPlace = redraw.lastPlace ?? traffic.lastPlace;
                await earlier;
            }).catch((error) => failed.push({ redraw, error }));
        }
        await turn;
        return failed;
    }
    /** For a message that Discord will never take. Says whether the thing was withdrawn. */
    async neverShown({ live }) {
        return live?.kind === 'request' && this.upkeep((journal) => withdrawUnshown(journal, live));
    }
    async during(live, work) {
        const key = keyOfLive(live);
        const traffic = this.traffic.get(key) ?? { senders: 0, isStale: false, retired: [] };
        this.traffic.set(key, traffic);
        if (traffic.senders++ > 0)
            traffic.isStale = true;
        try {
            await work(traffic);
            while (traffic.senders === 1 && (traffic.isStale || traffic.retired.length > 0))
                await this.settle(live, traffic);
        }
        finally {
            if (--traffic.senders === 0)
                this.traffic.delete(key);
        }
    }
    async settle(live, traffic) {
        if (!traffic.isStale) {
            const { place, leaves = MOVED } = traffic.retired.pop() ?? {};
            await this.edit(place, leaves);
            return;
        }
        traffic.isStale = false;
        await ownTurn('redraws');
        const place = traffic.place ?? placeOf(this.store, live) ?? traffic.lastPlace;
        const message = place && drawLive(this.store, live);
        if (!message || (await this.edit(place, message)))
            return;
        traffic.place = traffic.lastPlace = undefined;
        this.commits.note(() => setPlace(this.store, live, undefined));
        await this.upkeep((journal) => closeDeleted(journal, live));
    }
    /** False if the message is gone. */
    async edit(place, message) {
        if (!place)
            return true;
        const token = this.tokens.for(place.messageId);
        const asBot = () => this.api.edit(place, message);
        try {
            await (token
                ? this.api
                    .editAnswer(token.sender, message, undefined, token.followUpId)
                    .catch((error) => (isGone(error) ? Promise.reject(error) : asBot()))
                : asBot());
            return true;
        }
        catch (error) {
            if (isGone(error))
                return false;
            throw error;
        }
    }
}
const isGone = (error) => failedWith(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel);
