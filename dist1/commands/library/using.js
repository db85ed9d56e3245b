import { startFight } from '../../play/fights/fights.js';
import { fightHere } from '../../play/fights/scene.js';
import { randomTableCalled } from '../../play/library/find.js';
import { addPrepared, addToTable } from '../../play/library/recruiting.js';
import { loreRoll, makeRoomForLore, openLore } from '../../play/requests/lore.js';
import { openRequest } from '../../play/requests/requests.js';
import { requireGmOrOpenTable } from '../../play/tables/opening.js';
import { drawFrom } from '../../rules/prep/draws.js';
import { readLore, readTrap } from '../../rules/prep/requests.js';
import { listOf } from '../../text/prose.js';
import { drawnMessage } from '../../views/library/library.js';
import { createdReply } from '../characters/create.js';
import { joinedReply } from '../fights/fight.js';
import { postLive } from '../framework/live.js';
import { privately } from '../replies.js';
import { loreReply } from '../requests/lore.js';
import { requestReply } from '../requests/request.js';
const USES = {
    npc(ctx, entry, use) {
        requireGmOrOpenTable(ctx, 'bring in an NPC');
        const isForFight = fightHere(ctx) || use.count || use.ally || use.hidden;
        return isForFight ? fightWith(ctx, entry, use) : createdReply(ctx, addToTable(ctx, entry));
    },
    encounter: fightWith,
    lore(ctx, { name, text }, use) {
        requireGmOrOpenTable(ctx, 'set out lore');
        const { topic = name, scale, ...roll } = readLore(text ?? '');
        const [subject, ability] = loreRoll(ctx, roll);
        makeRoomForLore(ctx);
        return loreReply(ctx, openLore(ctx, subject, ability, topic, scale, use));
    },
    trap(ctx, { text }, use) {
        const trap = readTrap(text ?? '');
        return requestReply(ctx, openRequest(ctx, { ...trap, ...use, hidden: use.hidden ?? trap.hidden }));
    },
    table(ctx, entry, { hidden }) {
        const drawn = drawFrom(entry, (name) => randomTableCalled(ctx, name), ctx.services.dice);
        if (drawn.missing.length > 0)
            ctx.notices.push(`Your library has no random table called ${listOf(drawn.missing.slice(0, 5), 'or')}.`);
        return { [hidden ? 'private' : 'public']: drawnMessage(entry.name, drawn) };
    },
};
function fightWith(ctx, entry, use) {
    requireGmOrOpenTable(ctx, 'start a fight');
    if (fightHere(ctx))
        return joinedReply(ctx, addPrepared(ctx, entry, use), use);
    const { id } = startFight(ctx, use);
    addPrepared(ctx, entry, use);
    return postLive(ctx, { kind: 'fight', id });
}
/** There is always a private part, or the channel would be shown what the GM has called the entry. */
export function useReply(ctx, entry, use = {}) {
    const reply = USES[entry.kind](ctx, entry, use);
    const isNamed = entry.kind === 'table' && ctx.notices.length === 0;
    return reply.private || isNamed ? reply : { ...reply, ...privately(`${entry.name} is in play.`) };
}
