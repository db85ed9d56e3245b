import type { Character, Combatant, Fight } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { controls, requireTable } from '../permissions.ts';
import { fighters, whoseTurn } from './order.ts';

// The fight in the caller's channel or thread.

export const fightHere = ({ store, table, caller }: Context): Fight | undefined =>
  table ? store.fights.inScene(table.id, caller.channelId) : undefined;

export function currentFight(ctx: Context): Fight {
  requireTable(ctx);
  return (
    fightHere(ctx) ?? refuse('nothing-to-do', `There is no fight here. A GM starts one with ${code('/fight start')}.`)
  );
}

/** Whoever is named on a public roll is hidden no longer. */
export function bringIntoView(ctx: Context, named: readonly Readonly<{ id?: number; ownerId: string | null }>[]): void {
  const fight = named.some(isNpc) ? fightHere(ctx) : undefined;
  const isSeen = ({ characterId, hidden }: Combatant) => hidden && named.some(({ id }) => id === characterId);
  if (!fight?.combatants.some(isSeen)) return;
  ctx.journal.describe('fight');
  const combatants = fight.combatants.map((each) => (isSeen(each) ? { ...each, hidden: undefined } : each));
  ctx.journal.update('fight', fight, { combatants });
}

/** A GM who names nobody acts as the NPC whose turn it is. */
export function npcInTurn(ctx: Context): Character | undefined {
  const fight = ctx.isGm ? fightHere(ctx) : undefined;
  const current = fight && whoseTurn(fight, fighters(ctx.store, fight));
  return current && isNpc(current) && controls(ctx, current) ? current : undefined;
}
