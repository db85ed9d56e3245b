import type { Context } from '../../play/context.ts';
import type { Entrance } from '../../play/fights/fights.ts';
import { startFight } from '../../play/fights/fights.ts';
import { fightHere } from '../../play/fights/scene.ts';
import { randomTableCalled } from '../../play/library/find.ts';
import { addPrepared, addToTable } from '../../play/library/recruiting.ts';
import type { Terms } from '../../play/post/terms.ts';
import { loreRoll, makeRoomForLore, openLore } from '../../play/requests/lore.ts';
import { openRequest } from '../../play/requests/requests.ts';
import { requireGmOrOpenTable } from '../../play/tables/opening.ts';
import { drawFrom } from '../../rules/prep/draws.ts';
import type { PrepKind } from '../../rules/prep/kinds.ts';
import { readLore, readTrap } from '../../rules/prep/requests.ts';
import type { Prepared, PreparedNpc, PreparedText } from '../../store/index.ts';
import { listOf } from '../../text/prose.ts';
import { drawnMessage } from '../../views/library/library.ts';
import { createdReply } from '../characters/create.ts';
import { joinedReply } from '../fights/fight.ts';
import type { Reply } from '../framework/command.ts';
import { postLive } from '../framework/live.ts';
import { privately } from '../replies.ts';
import { loreReply } from '../requests/lore.ts';
import { requestReply } from '../requests/request.ts';

export type Use = Entrance & Terms;

const USES: Readonly<Record<PrepKind, (ctx: Context, entry: Prepared, use: Use) => Reply>> = {
  npc(ctx, entry, use) {
    requireGmOrOpenTable(ctx, 'bring in an NPC');
    const isForFight = fightHere(ctx) || use.count || use.ally || use.hidden;
    return isForFight ? fightWith(ctx, entry, use) : createdReply(ctx, addToTable(ctx, entry as PreparedNpc));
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
    const drawn = drawFrom(entry as PreparedText, (name) => randomTableCalled(ctx, name), ctx.services.dice);
    if (drawn.missing.length > 0)
      ctx.notices.push(`Your library has no random table called ${listOf(drawn.missing.slice(0, 5), 'or')}.`);
    return { [hidden ? 'private' : 'public']: drawnMessage(entry.name, drawn) };
  },
};

function fightWith(ctx: Context, entry: Prepared, use: Use): Reply {
  requireGmOrOpenTable(ctx, 'start a fight');
  if (fightHere(ctx)) return joinedReply(ctx, addPrepared(ctx, entry, use), use);
  const { id } = startFight(ctx, use);
  addPrepared(ctx, entry, use);
  return postLive(ctx, { kind: 'fight', id });
}

/** There is always a private part, or the channel would be shown what the GM has called the entry. */
export function useReply(ctx: Context, entry: Prepared, use: Use = {}): Reply {
  const reply = USES[entry.kind](ctx, entry, use);
  const isNamed = entry.kind === 'table' && ctx.notices.length === 0;
  return reply.private || isNamed ? reply : { ...reply, ...privately(`${entry.name} is in play.`) };
}
