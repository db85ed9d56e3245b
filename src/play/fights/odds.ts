import { Budget } from '../../dice/index.ts';
import { findAttack } from '../../rules/combat/attacks.ts';
import type { AttackOdds } from '../../rules/combat/odds.ts';
import { attackOdds } from '../../rules/combat/odds.ts';
import { isPlan, planRoll } from '../../rules/plan.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { viewedCharacter } from '../characters/find.ts';
import { findTargets } from '../characters/targets.ts';
import type { Context } from '../context.ts';
import { maySeeSheet } from '../disclose.ts';
import type { OddsInput } from '../rolls/odds.ts';
import { adjustmentsFor } from '../rolls/record.ts';
import { requireSameGame } from '../tables/seats.ts';
import { situationFor } from './attacks.ts';
import { fightHere, npcInTurn } from './scene.ts';

export type TargetOdds = Readonly<{
  title: string;
  rows: readonly (AttackOdds & Readonly<{ name: string }>)[];
  reasons: readonly string[];
}>;

/** They would give away an NPC's defence and Health, so they are for those who may know those. */
export function oddsAgainst(ctx: Context, input: OddsInput & Readonly<{ target: string }>): TargetOdds {
  if (
    input.weapon === undefined ||
    input.skill !== undefined ||
    input.dice !== undefined ||
    input.difficulty !== undefined
  )
    refuse('invalid', `A ${code('target')} goes with a ${code('weapon')}, and takes the place of ${code('dr')}.`);
  const attacker = (input.as === undefined && npcInTurn(ctx)) || viewedCharacter(ctx, input.as);
  requireSameGame(ctx, attacker);
  const targets = findTargets(ctx, input.target).map((target) =>
    target.id !== undefined && maySeeSheet(target, ctx.viewer)
      ? target
      : refuse(
          'secret',
          `Odds against ${target.name} would give away numbers that are the GM's. Leave ${code('target')} out, or give a ${code('dr')}.`,
        ),
  );
  ctx.chargeCostlyWork();
  const book = ctx.bookFor(attacker);
  const attack = findAttack(book, attacker.sheet, input.weapon);
  const adjustments = adjustmentsFor(ctx, attack.subject, { book }, input);
  const [budget, fight, reasons] = [new Budget(), fightHere(ctx), new Set<string>()];
  const rows = targets.map((target) => {
    const plan = planRoll(book, attacker.sheet, attack.subject, adjustments, situationFor(book, attack, target, fight));
    if (!isPlan(plan))
      refuse(
        'against-rules',
        'refusal' in plan ? plan.refusal : `Roll ${attack.name} once with ${code('/attack')}, to choose its skill.`,
      );
    for (const name of plan.effects ?? []) reasons.add(name);
    return { name: target.name, ...attackOdds(book, target.sheet, attack, plan, budget) };
  });
  return { title: `${attacker.name} · ${attack.name}`, rows, reasons: [...reasons] };
}
