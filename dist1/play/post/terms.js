import { DAY, MINUTE, readDuration } from '../../text/durations.js';
import { LIMITS } from '../../text/limits.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { findAmong, isParty } from '../characters/find.js';
import { findSeveral } from '../characters/several.js';
import { sceneOf } from '../context.js';
const SHORTEST = 5 * MINUTE;
/** In milliseconds. A reminder is a message of the bot's own, so it has to be able to post here. */
export function timeAllowed(ctx, { due }) {
    if (due === undefined)
        return null;
    const time = readDuration(due) ??
        refuse('invalid', `${quote(due)} is not a length of time. Give one such as ${code('24h')} or ${code('2d')}.`);
    if (time < SHORTEST || time > LIMITS.dueDays * DAY)
        refuse('limit', `${code('due')} is from 5 minutes to ${LIMITS.dueDays} days.`);
    const obstacle = ctx.obstacle?.();
    if (obstacle)
        refuse('invalid', `The bot could not send reminders here, so ${code('due')} won't work: ${obstacle}.`);
    return time;
}
/** The ids of those who are asked, or null for the whole party. A thread remembers those last named in it. */
export function askedHere(ctx, { who }) {
    const { store, table, caller } = ctx;
    const isThread = caller.channelId !== caller.homeId;
    if (who === undefined) {
        const remembered = isThread ? store.memories.get(table.id, caller.channelId)?.who : undefined;
        const party = remembered ? store.characters.seated(table.id) : [];
        const still = remembered?.filter((id) => party.some((each) => each.id === id));
        if (still?.length === 0)
            refuse('nothing-to-do', `Those that this thread asks have left the table. Name others in ${code('who')}.`);
        return still ?? null;
    }
    const seated = store.characters.seated(table.id);
    const asked = isParty(who)
        ? null
        : findSeveral(ctx, who, seated, (name) => findAmong(ctx, seated, name)).map(({ id }) => id);
    if (asked?.some((id) => !seated.some((each) => each.id === id)))
        refuse('invalid', `${code('who')} names players' characters.`);
    if (isThread)
        store.memories.set(sceneOf(ctx), { who: asked });
    return asked;
}
export const isAskedBy = ({ who }, { id }) => who?.includes(id) ?? true;
