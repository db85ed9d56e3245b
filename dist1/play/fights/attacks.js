import { evaluate, evaluateAll } from '../../dice/index.js';
import { withShotSpent } from '../../rules/combat/ammunition.js';
import { defenceOf, findAttack } from '../../rules/combat/attacks.js';
import { conditionsOf } from '../../rules/combat/effects.js';
import { isPlan, planRoll } from '../../rules/plan.js';
import { idOf } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { requireCharacter } from '../characters/find.js';
import { isNpc } from '../disclose.js';
import { sitsHere } from '../permissions.js';
import { ownCircumstances } from '../rolls/circumstances.js';
import { recordGroup } from '../rolls/groups.js';
import { adjustmentsFor, settlePlan } from '../rolls/record.js';
import { withDamageRolled } from './harm.js';
import { harmAgainst, landAll } from './hits.js';
import { combatantIn } from './order.js';
import { bringIntoView, fightHere } from './scene.js';
export function situationFor(book, { ranged }, target, fight) {
    if (target?.id === undefined)
        return { ranged };
    const { whenSurprised } = book.game.combat;
    const isSurprised = fight?.round === 1 && combatantIn(fight, target.id)?.surprised;
    return {
        ranged,
        target: [...conditionsOf(book, target.sheet), ...(isSurprised && whenSurprised ? [whenSurprised] : [])],
    };
}
/** The target's defence, rolled if it is dice. An NPC's is as secret as a hidden difficulty. */
function difficultyOf(ctx, book, target) {
    const defence = target?.id === undefined ? undefined : defenceOf(book, target.sheet);
    if (!defence || target?.id === undefined)
        return undefined;
    const rating = evaluate(defence.dice, ctx.services.dice).total;
    return {
        rating,
        defence: defence.name,
        hidden: isNpc(target),
        gmGeneration: isNpc(target) ? target.gmGeneration : ctx.gmGeneration,
    };
}
function withCriticalMark({ game }, detail) {
    const faces = detail.rolled.pools.flatMap(({ dice }) => dice.map(({ face }) => face));
    return detail.harm?.onHit && game.combat.toHit?.isCritical?.(faces)
        ? { ...detail, tags: [...(detail.tags ?? []), { name: 'Critical' }] }
        : detail;
}
/** Returns the first target's roll, which any others follow. */
export function makeAttack(ctx, character, order) {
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
    const harm = { types, ranged, piercing, skill, onHit, isOwn, waits: order.landsAtOnce ? undefined : true };
    const damages = new Map();
    function rollDamage(all) {
        const rolled = damages.get(JSON.stringify(all)) ?? evaluateAll(all, ctx.services.dice);
        damages.set(JSON.stringify(all), rolled);
        return rolled;
    }
    const aim = (target) => {
        const planned = planRoll(book, attacker.sheet, attack.subject, adjustments, situationFor(book, attack, target, fight));
        const plan = isPlan(planned) ? planned : refuse('against-rules', `${attacker.name} can't make that attack.`);
        return {
            plan: { ...plan, label: name },
            // Without a roll to hit there is nothing to judge.
            circumstances: onHit
                ? { ...circumstances, difficulty: difficultyOf(ctx, book, target) }
                : { visibility: circumstances.visibility },
            complete: (detail) => withDamageRolled(book, withCriticalMark(book, { ...detail, harm: harmAgainst(ctx, target, harm) }), rollDamage),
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
    if (circumstances.visibility === 'public')
        bringIntoView(ctx, [attacker, ...order.targets]);
    return order.landsAtOnce ? landAll(ctx, rolls) : rolls[0];
}
