import { pendingFor } from '../play/characters/summary.js';
import { discloseAction, EVERYONE } from '../play/disclose.js';
import { code } from '../text/prose.js';
import { announcement } from '../views/history/history.js';
import { MAX, oneFile, textFile } from '../views/message.js';
import { notice } from '../views/notices.js';
import { lines } from '../views/text.js';
// How each kind of result is split between the channel and the caller.
export const publicly = (text) => ({ public: notice(text) });
export const privately = (text) => ({ private: notice(text) });
/** Records the action, and tells the table what it may know of it. The caller is told apart if there is more. */
export function announce(ctx, notes = [], extras = {}) {
    const recorded = ctx.journal.close().filter(({ action }) => action.tableId === ctx.tableId);
    const seenBy = (audience) => recorded.map(({ action, touches }) => discloseAction(action, touches, audience));
    const [forTable, forCaller] = [seenBy(EVERYONE), seenBy(ctx.viewer)];
    const [told, all] = [forTable, forCaller].map((actions) => actions.flatMap(({ facts }) => facts).length);
    const shown = (actions) => ({
        ...extras,
        ...announcement(actions, notes, ctx.caller.channelId),
    });
    if (told === 0)
        return { private: shown(forCaller) };
    return { public: shown(forTable), private: told === all ? undefined : shown(forCaller) };
}
/** Adds to a reply's private part. A reply that has one never shows the channel its command's options. */
export function withPrivate(reply, { content, files }) {
    if (!content)
        return reply;
    const whole = lines(reply.private?.content, content);
    if (whole.length <= MAX.content)
        return { ...reply, private: { ...reply.private, content: whole, files } };
    return {
        ...reply,
        private: { content: '', ...reply.private, files: files ?? oneFile(() => textFile('remarks.txt', content)) },
    };
}
export const changeReply = (ctx, { notes }) => announce(ctx, notes);
/** After advancement, says whether anything is left to do. The announcement has the amounts. */
export function advanceReply(ctx, { characters, notes }) {
    const hasMore = characters.some((character) => pendingFor(ctx, character).length > 0);
    return announce(ctx, [...notes, ...(hasMore ? [`There is more to spend or choose, from ${code('/sheet')}.`] : [])]);
}
