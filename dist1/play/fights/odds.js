import { Budget } from '../../dice/index.js';
import { findAttack } from '../../rules/combat/attacks.js';
import { attackOdds } from '../../rules/combat/odds.js';
import { isPlan, planRoll } from '../../rules/plan.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { viewedCharacter } from '../characters/find.js';
import { findTargets } from '../characters/targets.js';
import { maySeeSheet } from '../disclose.js';
import { adjustmentsFor } from '../rolls/record.js';
import { requireSameGame } from '../tables/seats.js';
import { situationFor } from './attacks.js';
import { fightHere, npcInTurn } from './scene.js';
/** They would give away an NPC's defence and Health, so they are for those who may know those. */
export function oddsAgainst(ctx, input) {
    if (input.weapon === undefined ||
        input.skill !== undefined ||
        input.dice !== undefined ||
        input.difficulty !== undefined)
        refuse('invalid', `A ${code('target')} goes with a ${code('weapon')}, and takes the place of ${code('dr')}.`);
    const attacker = (input.as === undefined && npcInTurn(ctx)) || viewedCharacter(ctx, input.as);
    requireSameGame(ctx, attacker);
    const targets = findTargets(ctx, input.target).map((target) => target.id !== undefined && maySeeSheet(target, ctx.viewer)
        ? target
        : refuse('secret', `Odds against ${target.name} would give away numbers that are the GM's. Leave ${code('target')} out, or give a ${code('dr')}.`));
    ctx.chargeCostlyWork();
    const book = ctx.bookFor(attacker);
    const attack = findAttack(book, attacker.sheet, input.weapon);
    const adjustments = adjustmentsFor(ctx, attack.subject, { book }, input);
    const [budget, fight, reasons] = [new Budget(), fightHere(ctx), new Set()];
    const rows = targets.map((target) => {
        const plan = planRoll(book, attacker.sheet, attack.subject, adjustments, situationFor(book, attack, target, fight));
        if (!isPlan(plan))
            refuse('against-rules', 'refusal' in plan ? plan.refusal : `Roll ${attack.name} once with ${code('/attack')}, to choose its skill.`);
        for (const name of plan.effects ?? [])
            reasons.add(name);
        return { name: target.name, ...attackOdds(book, target.sheet, attack, plan, budget) };
    });
    return { title: `${attacker.name} · ${attack.name}`, rows, reasons: [...reasons] };
}
