import {
  compute,
  type DiceSource,
  type Expression,
  evaluate,
  evaluateAll,
  isOpposed,
  plusNumber,
  tidy,
} from '../../dice/index.ts';
import { fallOf, Judge } from '../../rules/judge.ts';
import type { Plan } from '../../rules/plan.ts';
import type { Push } from '../../rules/roll-rules.ts';
import { findNamed } from '../../rules/sheet/part.ts';
import type { Character, Roll, RollDetail } from '../../store/index.ts';
import { refuse } from '../../text/refusal.ts';
import { requireCharacter } from '../characters/find.ts';
import type { Context } from '../context.ts';
import { withDamageRolled } from '../fights/harm.ts';
import { landAll } from '../fights/hits.ts';
import { controls, requireRight, sitsHere } from '../permissions.ts';
import { pay } from './costs.ts';
import { judged } from './judging.ts';
import { visibleRoll } from './void-and-reveal.ts';

/** `step` is how often the roll had been pushed when the button was drawn, so that a second tap does nothing. */
export function pushRoll(ctx: Context, rollId: number, index: number, step: number): Roll {
  const [roll] = visibleRoll(ctx, rollId);
  const { detail } = roll;
  const character = requireCharacter(ctx, roll.characterId ?? -1);
  requireRight(ctx, character, 'play');
  const names = detail.pushed?.names ?? [];
  if (roll.voided || names.length !== step || !detail.offers?.some((offer) => offer.index === index)) {
    refuse('stale', roll.voided ? 'That roll is void.' : 'That roll has been pushed already.');
  }
  const request = roll.requestId === null ? undefined : ctx.store.requests.get(roll.requestId);
  if (request?.kind === 'request' && request.closed) refuse('stale', 'That request is closed, so its rolls stand.');
  const judge = new Judge(
    ctx.bookFor(character),
    withCountersOf(character, detail.plan),
    detail.difficulty?.rating,
    detail.difficulty?.hidden,
  );
  const push = judge.rules.pushes[index] ?? refuse('gone', 'The game has changed since that roll, so it stands.');
  if (!judge.allows(push, fallOf(detail.plan, detail.rolled, step)))
    refuse('stale', `${character.name}'s sheet has changed since that roll, and ${push.name} no longer applies.`);

  const { plan, rolled, passedOver } = pushed(detail, push, judge, ctx.services.dice);
  const fall = fallOf(plan, rolled, step + 1);
  ctx.journal.describe('push');
  const history = {
    names: [...names, push.name],
    first: detail.pushed?.first ?? detail.rolled,
    paid: [...(detail.pushed?.paid ?? []), ...pay(ctx, character, push, judge.scopeOf(fall))],
  };
  const after = ctx.journal.update('roll', roll, {
    detail: withDamageRolled(
      ctx.bookFor(character),
      { ...detail, plan, rolled, passedOver, ...judged(judge, fall, true), pushed: history },
      (all) => evaluateAll(all, ctx.services.dice),
    ),
  });
  // An attack from the card lands at once, also when it takes a push to hit.
  const target = ctx.store.characters.get(detail.targetId ?? -1);
  return detail.harm?.onHit && !detail.harm.waits && !after.hit && target && sitsHere(ctx, target)
    ? landAll(ctx, [after])
    : after;
}

export function controlsRoller(ctx: Context, rollId: number): boolean {
  const character = ctx.store.characters.get(ctx.store.rolls.get(rollId)?.characterId ?? -1);
  return character !== undefined && controls(ctx, character);
}

/** A push spends what is there now, which may be more or less than when the roll was made. */
function withCountersOf({ sheet }: Character, plan: Plan): Plan {
  if (!plan.ruling) return plan;
  const values = Object.entries(plan.ruling.values).map(([name, then]) => [
    name,
    findNamed(sheet.counters, name)?.value ?? then,
  ]);
  return { ...plan, ruling: { ...plan.ruling, values: Object.fromEntries(values) } };
}

/** The roll after a push. */
export function pushed(
  { plan, rolled, pushed: earlier }: RollDetail,
  push: Push,
  judge: Judge,
  dice: DiceSource,
): Pick<RollDetail, 'plan' | 'rolled' | 'passedOver'> {
  if (push.total) {
    const total = compute(push.total, judge.scopeOf(fallOf(plan, rolled, earlier?.names.length)));
    return {
      plan: { ...plan, expression: raised(plan.expression, tidy(total - rolled.total)) },
      rolled: { ...rolled, total },
    };
  }
  // Dice that a push can keep have no modifiers, so they are drawn again in the same order.
  const faces = push.keep ? rolled.pools.flatMap(({ dice: own, fate }) => own.map(({ face }) => ({ face, fate }))) : [];
  const again = evaluate(plan.expression, {
    roll(sides) {
      const old = faces.shift();
      return old && judge.holds(push, old.face) ? old.face + (old.fate ? 2 : 0) : dice.roll(sides);
    },
  });
  return push.best && !judge.isBetter(again.total, rolled.total)
    ? { plan, rolled, passedOver: again.total }
    : { plan, rolled: again };
}

function raised(expression: Expression, amount: number): Expression {
  if (!isOpposed(expression)) return plusNumber(expression, amount);
  return {
    ...expression,
    operands: expression.operands.map((each, index) => (index === 0 ? plusNumber(each, amount) : each)),
  };
}
