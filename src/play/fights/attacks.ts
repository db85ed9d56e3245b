import type { Expression, Rolled } from '../../dice/index.ts';
import { evaluate, evaluateAll } from '../../dice/index.ts';
import { withShotSpent } from '../../rules/combat/ammunition.ts';
import type { ReadyAttack } from '../../rules/combat/attacks.ts';
import { defenceOf, findAttack } from '../../rules/combat/attacks.ts';
import { conditionsOf } from '../../rules/combat/effects.ts';
import type { Rulebook } from '../../rules/game.ts';
import type { Situation } from '../../rules/plan.ts';
import { isPlan, planRoll } from '../../rules/plan.ts';
import type { Character, Difficulty, Fight, Harm, Roll, RollDetail, RollInput } from '../../store/index.ts';
import { idOf } from '../../text/names.ts';
import { refuse } from '../../text/refusal.ts';
import { requireCharacter } from '../characters/find.ts';
import type { Target } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { isNpc } from '../disclose.ts';
import { sitsHere } from '../permissions.ts';
import { ownCircumstances } from '../rolls/circumstances.ts';
import { recordGroup } from '../rolls/groups.ts';
import type { RollOptions } from '../rolls/record.ts';
import { adjustmentsFor, settlePlan } from '../rolls/record.ts';
import { withDamageRolled } from './harm.ts';
import { harmAgainst, landAll } from './hits.ts';
import { combatantIn } from './order.ts';
import { bringIntoView, fightHere } from './scene.ts';

export type AttackOrder = RollOptions &
  Pick<RollInput, 'visibility'> &
  Readonly<{
    attack: string;
    targets: readonly Target[];
    /** Its damage is taken without waiting for Apply. */
    landsAtOnce?: boolean;
    /** Kept for Roll again. */
    input?: RollInput;
  }>;

export function situationFor(
  book: Rulebook,
  { ranged }: ReadyAttack,
  target: Target | undefined,
  fight: Fight | undefined,
): Situation {
  if (target?.id === undefined) return { ranged };
  const { whenSurprised } = book.game.combat;
  const isSurprised = fight?.round === 1 && combatantIn(fight, target.id)?.surprised;
  return {
    ranged,
    target: [...conditionsOf(book, target.sheet), ...(isSurprised && whenSurprised ? [whenSurprised] : [])],
  };
}

/** The target's defence, rolled if it is dice. An NPC's is as secret as a hidden difficulty. */
function difficultyOf(ctx: Context, book: Rulebook, target: Target | undefined): Difficulty | undefined {
  const defence = target?.id === undefined ? undefined : defenceOf(book, target.sheet);
  if (!defence || target?.id === undefined) return undefined;
  const rating = evaluate(defence.dice, ctx.services.dice).total;
  return {
    rating,
    defence: defence.name,
    hidden: isNpc(target),
    gmGeneration: isNpc(target) ? target.gmGeneration : ctx.gmGeneration,
  };
}

function withCriticalMark({ game }: Rulebook, detail: RollDetail): RollDetail {
  const faces = detail.rolled.pools.flatMap(({ dice }) => dice.map(({ face }) => face));
  return detail.harm?.onHit && game.combat.toHit?.isCritical?.(faces)
    ? { ...detail, tags: [...(detail.tags ?? []), { name: 'Critical' }] }
    : detail;
}

/** Returns the first target's roll, which any others follow. */
export function makeAttack(ctx: Context, character: Character, order: AttackOrder): Roll {
  const { journal } = ctx;
  const book = ctx.bookFor(character);
  const { name, subject } = findAttack(book, character.sheet, order.attack);
  ctx.dialogue.requireSame('subject', idOf(name));
  const circumstances = ownCircumstances(ctx, book, { visibility: order.visibility });
  const adjustments = adjustmentsFor(ctx, subject, circumstances, order);
  // The game may have a question, whose answer changes the sheet and the attack.
  settlePlan(ctx, character, subject, book, adjustments);
  const attacker = requireCharacter(ctx, character.id);
  const attack = findAttack(book, attacker.sheet, name);
  const { types, ranged, piercing, skill, onHit, isOwn, ammunition } = attack;
  // A private roll counts for nothing.
  const counts = circumstances.visibility !== 'private' && (attacker.tableId === null || sitsHere(ctx, attacker));
  const armed = ammunition && counts ? withShotSpent(attacker.sheet, ammunition, attacker.name) : attacker.sheet;

  const fight = fightHere(ctx);
  const harm: Harm = { types, ranged, piercing, skill, onHit, isOwn, waits: order.landsAtOnce ? undefined : true };
  const damages = new Map<string, Rolled>();
  function rollDamage(all: readonly Expression[]): Rolled {
    const rolled = damages.get(JSON.stringify(all)) ?? evaluateAll(all, ctx.services.dice);
    damages.set(JSON.stringify(all), rolled);
    return rolled;
  }
  const aim = (target: Target | undefined) => {
    const planned = planRoll(
      book,
      attacker.sheet,
      attack.subject,
      adjustments,
      situationFor(book, attack, target, fight),
    );
    const plan = isPlan(planned) ? planned : refuse('against-rules', `${attacker.name} can't make that attack.`);
    return {
      plan: { ...plan, label: name },
      // Without a roll to hit there is nothing to judge.
      circumstances: onHit
        ? { ...circumstances, difficulty: difficultyOf(ctx, book, target) }
        : { visibility: circumstances.visibility },
      complete: (detail: RollDetail) =>
        withDamageRolled(book, withCriticalMark(book, { ...detail, harm: harmAgainst(ctx, target, harm) }), rollDamage),
    };
  };
  const input = order.input && { ...order.input, what: name };
  const rolls = recordGroup(ctx, attacker, order.targets.length > 0 ? order.targets : [undefined], aim, {
    note: order.note,
    input,
  });

  if (ammunition && armed !== attacker.sheet) {
    journal.describe('hit');
    journal.update('character', attacker, { sheet: armed });
    rolls[0] = journal.update('roll', rolls[0], { spent: ammunition.name });
  }
  if (circumstances.visibility === 'public') bringIntoView(ctx, [attacker, ...order.targets]);
  return order.landsAtOnce ? landAll(ctx, rolls) : rolls[0];
}
