import type { Fight, Queries } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { type Audience, discloseHealth, isNpc, type SeenHealth } from '../disclose.ts';
import { stillHere } from '../permissions.ts';
import { fighters, turnAfter, whoseTurn } from './order.ts';

export type Tracker = Pick<Fight, 'id' | 'round' | 'step'> &
  Readonly<{
    isForming: boolean;
    rows: readonly Readonly<{ seen: SeenHealth; ownerId: string | null; hasTurn: boolean }>[];
  }>;

export function trackerOf(store: Queries, fight: Fight, audience: Audience): Tracker {
  const present = fighters(store, fight);
  const current = whoseTurn(fight, present);
  const rows = present.map((each) => ({
    seen: discloseHealth(each, audience),
    ownerId: each.ownerId,
    hasTurn: each === current,
  }));
  return { id: fight.id, round: fight.round, step: fight.step, isForming: fight.turn === null, rows };
}

export function nextTurn(ctx: Context, fightId: number, step: number): void {
  const fight = stillHere(ctx, ctx.store.fights.get(fightId), 'fight');
  const present = fighters(ctx.store, fight);
  const current =
    whoseTurn(fight, present) ??
    refuse('nothing-to-do', `Nobody is in this fight yet. A GM adds them with ${code('/fight add')}.`);
  if (fight.step !== step) {
    refuse(
      'stale',
      `That turn has already ended, and it is now the turn of ${current.name}. ${code('/fight show')} posts the order again.`,
    );
  }
  if (current.ownerId !== ctx.userId && !ctx.isGm) {
    refuse(
      'not-yours',
      `It is the turn of ${current.name}. Only ${isNpc(current) ? 'a GM' : 'their player or a GM'} can end it.`,
    );
  }
  ctx.journal.describe('next');
  ctx.journal.update('fight', fight, turnAfter(fight, present, current));
}
