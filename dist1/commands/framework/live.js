import { placeOf, setPlace } from '../../play/live/live.js';
import { readLive } from '../../play/live/read.js';
import { liveMessage } from '../../views/live.js';
import { BLOCKED, withoutNotes, withoutWords } from '../../views/undelivered.js';
/** A live message as committed state has it. `ping` is for its first posting only. */
export function drawLive(store, live, ping = false) {
    const state = readLive(store, live);
    return state && { ...liveMessage(state, ping), live };
}
/** Posts a live message, in the place of any that showed the same thing. */
export function postLive({ store }, live) {
    const message = drawLive(store, live, true);
    return { public: message && { ...message, replaces: placeOf(store, live) } };
}
/** The same, where the old message is done with whatever happens, so that the new one is still owed after a crash. */
export function moveLive(ctx, live, leaves) {
    const { public: message } = postLive(ctx, live);
    setPlace(ctx.services.store, live, undefined);
    return { public: message && { ...message, leaves } };
}
/** What to send if AutoMod refuses a message: the same with ever fewer of its users' words. */
export function plainerThan(store, { live, components }) {
    const state = live && readLive(store, live);
    if (!state)
        return [BLOCKED];
    return [
        liveMessage(withoutNotes(state)),
        {
            content: withoutWords(state),
            components: components?.filter((row) => !row.components.some((each) => 'options' in each)),
        },
    ];
}
