import { requireCharacter } from '../../play/characters/find.ts';
import type { Context } from '../../play/context.ts';
import type { SeenRoll } from '../../play/disclose.ts';
import { disclose, EVERYONE, isNpc } from '../../play/disclose.ts';
import { decideFate, makeDyingSave } from '../../play/fights/dying.ts';
import type { PickerPress } from '../../play/fights/picker.ts';
import { attackFromCard, pickerFor, pickersTurn } from '../../play/fights/picker.ts';
import type { Turn, TurnPress } from '../../play/fights/turns.ts';
import { actingTurn, endTurn, endTurnOf, goBack, ownTurnIn, sameTurn, turnIn } from '../../play/fights/turns.ts';
import { controls, requireGm, stillHere } from '../../play/permissions.ts';
import { dyingState, dyingText } from '../../rules/combat/dying.ts';
import type { Live } from '../../store/index.ts';
import { unlessRefused } from '../../text/refusal.ts';
import type { Button } from '../../views/buttons.ts';
import {
  NEXT,
  PICK_ATTACK,
  PICK_EDGE,
  PICK_TARGET,
  TURN_ACT,
  TURN_ATTACK,
  TURN_BACK,
  TURN_DEAD,
  TURN_END,
  TURN_SAVE,
  TURN_STABLE,
} from '../../views/fights/buttons.ts';
import { retiredCard, WENT_BACK } from '../../views/fights/card.ts';
import { pickerMessage, TURN_OVER } from '../../views/fights/picker.ts';
import type { Message } from '../../views/message.ts';
import { notice } from '../../views/notices.ts';
import { rollLine } from '../../views/rolls/roll.ts';
import { lines, prose } from '../../views/text.ts';
import type { Press, Reply } from '../framework/command.ts';
import { press } from '../framework/command.ts';
import { moveLive } from '../framework/live.ts';
import { rollReply } from '../rolls/replies.ts';
import { end } from './fight.ts';

// The turn card's own buttons, and the private panel for attacks.

const liveOf = ({ fightId }: Pick<TurnPress, 'fightId'>): Live => ({ kind: 'fight', id: fightId });

/** A panel lasts for its turn, and a GM's goes on through a run of NPCs. */
function panelFor(ctx: Context, press: TurnPress & Partial<PickerPress>): Message {
  const turn = unlessRefused(() => turnIn(ctx, press.fightId));
  if (!turn || !controls(ctx, turn.current) || dyingState(turn.current.sheet)) return TURN_OVER;
  const isSame = turn.fight.step === press.step && turn.current.id === (press.characterId ?? turn.current.id);
  return isSame || isNpc(turn.current) ? pickerMessage(pickerFor(ctx, turn, isSame ? press : {})) : TURN_OVER;
}

export const onCard = (button: Button<keyof TurnPress>, run: Press<keyof TurnPress>['run']) =>
  press({ button, run, on: liveOf, view: (args, ctx) => panelFor(ctx, args) });

/** NPCs in a row share one card. Any other turn gets its own, which pings. */
function newTurnReply(ctx: Context, { fight, current: before }: Turn, leaves: Message): Reply {
  return isNpc(before) && isNpc(turnIn(ctx, fight.id).current)
    ? {}
    : moveLive(ctx, liveOf({ fightId: fight.id }), leaves);
}

const next = onCard(NEXT, (args, ctx) => {
  const turn = ownTurnIn(ctx, args);
  endTurn(ctx, turn);
  return newTurnReply(ctx, turn, retiredCard(turn.fight.round, isNpc(turn.current) ? undefined : turn.current.name));
});

const back = onCard(TURN_BACK, (args, ctx) => {
  const turn = sameTurn(ctx, args);
  goBack(ctx, turn);
  return newTurnReply(ctx, turn, WENT_BACK);
});

/** One tap rolls and ends the turn, and the roll takes the card's place. A save that settles things leaves the turn on. */
const save = onCard(TURN_SAVE, (args, ctx) => {
  const { current } = actingTurn(ctx, args);
  const roll = makeDyingSave(ctx, current);
  const after = requireCharacter(ctx, current.id);
  const state = dyingState(after.sheet);
  if (state === 'dying' || state === 'stable') endTurnOf(ctx, args, current);
  const line = rollLine(disclose(roll, EVERYONE) as SeenRoll);
  return moveLive(ctx, liveOf(args), { content: lines(line, prose(dyingText(ctx.bookFor(after), after))) });
});

const fate = (button: Button<keyof TurnPress>, decided: 'stable' | 'dead') =>
  onCard(button, (args, ctx) => {
    const { current } = sameTurn(ctx, args);
    decideFate(ctx, current, decided);
    endTurnOf(ctx, args, current);
    return moveLive(ctx, liveOf(args), notice(`${current.name} is ${decided}.`));
  });

const finish = onCard(TURN_END, (args, ctx) => {
  requireGm(ctx, 'end a fight');
  stillHere(ctx, ctx.store.fights.get(args.fightId), 'fight');
  // It is near Next, and a thumb can slip.
  ctx.dialogue.confirm(`end ${args.fightId}`, 'End the fight?', 'End it');
  return end.run({}, ctx);
});

const openPanel = (args: TurnPress, ctx: Context, [attack = '0']: readonly string[]): Reply => ({
  screen: pickerMessage(pickerFor(ctx, actingTurn(ctx, args), { attack: Number(attack) })),
});

const onPanel = (button: Button<keyof PickerPress>, run: Press<keyof PickerPress>['run']) =>
  press({ button, run, view: (args, ctx) => panelFor(ctx, args) });

const redrawn = (ctx: Context, args: PickerPress): Reply => ({
  screen: pickerMessage(pickerFor(ctx, pickersTurn(ctx, args), args)),
});

export const turnPresses = [
  next,
  back,
  save,
  fate(TURN_STABLE, 'stable'),
  fate(TURN_DEAD, 'dead'),
  finish,
  onCard(TURN_ATTACK, openPanel),
  onCard(TURN_ACT, openPanel),
  onPanel(PICK_ATTACK, (args, ctx, [attack]) => redrawn(ctx, { ...args, attack: Number(attack) })),
  onPanel(PICK_EDGE, (args, ctx) => redrawn(ctx, args)),
  onPanel(PICK_TARGET, (args, ctx, chosen) => rollReply(ctx, attackFromCard(ctx, args, chosen))),
];
