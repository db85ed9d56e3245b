import { afterTurn, isTimed } from '../../rules/combat/effects.ts';
import type { Action, Character, Fight, Queries } from '../../store/index.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { planReversal } from '../journal/reversal.ts';
import { undo } from '../journal/undo.ts';
import { requireControl, stillHere } from '../permissions.ts';
import { fighters, isHiddenIn, turnAfter, whoseTurn } from './order.ts';

/** What each of a turn's buttons and menus carries. */
export type TurnPress = Readonly<{ fightId: number; step: number }>;

export type Turn = Readonly<{ fight: Fight; present: readonly Character[]; current: Character }>;

export function turnIn(ctx: Context, fightId: number): Turn {
  const fight = stillHere(ctx, ctx.store.fights.get(fightId), 'fight');
  const present = fighters(ctx.store, fight);
  const current =
    whoseTurn(fight, present) ??
    refuse('nothing-to-do', `Nobody is in this fight yet. A GM adds them with ${code('/fight add')}.`);
  ctx.dialogue.concern(current);
  return { fight, present, current };
}

const whose = ({ fight, current }: Turn): string => (isHiddenIn(fight, current) ? 'the GM' : current.name);

/** The turn that a card was drawn for, if it is still on. */
export function sameTurn(ctx: Context, { fightId, step }: TurnPress): Turn {
  const turn = turnIn(ctx, fightId);
  if (turn.fight.step === step) return turn;
  refuse(
    'stale',
    `That turn has already ended, and it is now the turn of ${whose(turn)}. ${code('/fight show')} posts its card again.`,
  );
}

/** A GM can press for an absent player. */
export function ownTurnIn(ctx: Context, press: TurnPress): Turn {
  const turn = sameTurn(ctx, press);
  if (turn.current.ownerId === ctx.userId || ctx.isGm) return turn;
  refuse(
    'not-yours',
    `It is the turn of ${whose(turn)}, so that is for ${isNpc(turn.current) ? 'a GM' : 'their player or a GM'}.`,
  );
}

/** For what takes the character's sheet, which a GM's right to end a turn does not give. */
export function actingTurn(ctx: Context, press: TurnPress): Turn {
  const turn = ownTurnIn(ctx, press);
  requireControl(ctx, turn.current);
  return turn;
}

/** An action of its own, so that Back reverses nothing else, and the new card can read what it ended. */
export function endTurn({ journal }: Context, { fight, present, current }: Turn): void {
  journal.close();
  journal.describe('next');
  if (current.sheet.effects.some(isTimed))
    journal.update('character', current, { sheet: { ...current.sheet, effects: afterTurn(current.sheet.effects) } });
  journal.update('fight', fight, turnAfter(fight, present, current));
  journal.close();
}

/** For one whose sheet has changed in this turn, which may have taken them out of the order. */
export function endTurnOf(ctx: Context, { fightId }: TurnPress, { id }: Character): void {
  const turn = turnIn(ctx, fightId);
  endTurn(ctx, { ...turn, current: turn.present.find((each) => each.id === id) as Character });
}

export const latestNext = (store: Queries, { id, tableId, turn }: Fight): Action | undefined =>
  turn === null ? undefined : store.actions.latestNext(tableId, String(id));

/** Undoes the latest Next, and what ended with it. */
export function goBack(ctx: Context, { fight }: Turn): void {
  const next = latestNext(ctx.store, fight) ?? refuse('nothing-to-do', 'There is no turn to go back to.');
  if (!ctx.isGm && next.userId !== ctx.userId) refuse('not-yours', 'Only a GM, or whoever pressed Next, can go back.');
  undo(ctx, planReversal(ctx, next));
}
