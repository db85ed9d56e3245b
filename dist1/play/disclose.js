import { countsSuccesses, eachTotal, isOpposed, isRollUnder, tidy, } from '../dice/index.js';
import { dyingName, isDead } from '../rules/combat/dying.js';
import { isDown, isLabel, isTimed } from '../rules/combat/effects.js';
import { temporaryOf } from '../rules/combat/health.js';
import { ratingName } from '../rules/difficulty.js';
import { passOrFail } from '../rules/outcomes.js';
import { partsOf } from '../rules/plan.js';
import { counterValue, healthInWords, healthOf } from '../rules/sheet/counters.js';
import { amountsOf } from './fights/harm.js';
/** Whoever can read the channel. */
export const EVERYONE = { userId: null, gmGenerations: [] };
const seal = (seen) => seen;
export const knows = (audience, secret) => audience.gmGenerations.includes(secret.gmGeneration);
/** For what is a secret only if it has a generation. */
export const mayKnow = ({ gmGeneration }, audience) => gmGeneration === undefined || knows(audience, { gmGeneration });
export const mayKnowRating = (difficulty, audience) => !difficulty.hidden || knows(audience, difficulty);
export function discloseDifficulty(difficulty, audience, game) {
    const { rating, hidden } = difficulty;
    return seal(mayKnowRating(difficulty, audience) ? { rating, name: game && ratingName(game, rating), hidden } : { hidden });
}
/** Rolls and odds that the table does not see could probe a difficulty, so they meet it only for a GM who knows it. */
export const mayProbe = (difficulty, audience) => audience.gmGenerations.length > 0 && mayKnowRating(difficulty, audience);
/** Whether the number that a roll was judged by is kept from its reader. */
export const isSecret = (verdict) => verdict?.difficulty !== undefined && verdict.difficulty.rating === undefined;
export const visibilityOf = (roll) => (roll.revealed ? 'public' : roll.visibility);
const NONE = [];
export function disclose(roll, audience, followers) {
    const { detail } = roll;
    const visibility = visibilityOf(roll);
    const isRoller = audience.userId !== null && audience.userId === roll.userId;
    const isGm = knows(audience, detail);
    if (visibility === 'private' && !isRoller)
        return undefined;
    const seesResult = visibility === 'public' || isGm || (isRoller && visibility !== 'blind');
    // Who an NPC is, and what it is trying, can be the secret.
    const isNamed = seesResult || !detail.npc;
    const isAimed = seesResult &&
        roll.targetName !== null &&
        !roll.voided &&
        amountsOf(detail) !== undefined &&
        !detail.harm?.isOnlyTold;
    return seal({
        id: roll.id,
        at: roll.at,
        userId: roll.userId,
        name: isNamed ? roll.name : null,
        label: isNamed ? detail.plan.label : '',
        visibility,
        voided: roll.voided,
        atTable: roll.tableId !== null,
        canApply: isAimed && !roll.hit,
        canAdjust: isAimed && (!roll.hit || roll.hit.report !== undefined),
        hasWaited: detail.harm ? detail.harm.waits === true : true,
        followers: followers ? discloseAll(followers, audience) : NONE,
        isShared: detail.isShared === true,
        offers: (seesResult && !roll.voided && (isGm || !detail.npc) && detail.offers) || [],
        isCheck: isNamed && ['check', 'save'].includes(detail.plan.kind),
        canRepeat: roll.again !== null && !roll.voided,
        joinId: (roll.offersSeat && (isRoller || (visibility === 'public' && audience.userId === null)) && roll.characterId) ||
            undefined,
        hit: isNamed ? discloseHit(roll, audience, seesResult) : discloseHitOnPlayer(roll, audience),
        result: seesResult ? resultOf(roll, audience) : undefined,
    });
}
function resultOf({ detail, note, targetName }, audience) {
    const { plan, rolled, difficulty, outcome, harm } = detail;
    let verdict = outcome && { outcome };
    if (difficulty && outcome) {
        const seen = discloseDifficulty(difficulty, audience);
        const margin = seen.rating === undefined ? undefined : tidy(rolled.total - seen.rating);
        const defence = difficulty.defence && (seen.rating === undefined ? 'their defence' : difficulty.defence);
        verdict = { difficulty: seen, outcome, margin, defence, note: difficulty.note, setAt: difficulty.setAt };
    }
    const working = !detail.npc || knows(audience, detail)
        ? { plan, rolled, first: detail.pushed?.first, passedOver: detail.passedOver }
        : undefined;
    const totals = rolled.repeats ?? [rolled.total];
    const readings = eachTotal(partsOf(plan)).map(({ expression, target }, index) => ({
        isCount: countsSuccesses(expression),
        type: (working && plan.kind === 'attack' && !harm?.onHit && harm?.types[index]) || undefined,
        verdict: target ? targetVerdict(totals[index] ?? 0, target, working !== undefined, outcome) : verdict,
    }));
    const labels = working?.plan.labels ?? [];
    const isTargetSecret = isSecret(readings[0]?.verdict);
    const isRanked = isRollUnder(plan.target) || isOpposed(plan.expression);
    return {
        tags: detail.tags?.filter(({ needsTarget, showsSheet }) => !(needsTarget && isTargetSecret) && !(showsSheet && !working)) ?? [],
        damage: harm?.rolled && {
            totals: amountsOf(detail) ?? NONE,
            working: working && { dice: harm.onHit ?? NONE, rolled: harm.rolled },
        },
        types: (working && harm?.types) || NONE,
        pushes: detail.pushed?.names ?? [],
        rank: isRanked && outcome ? (outcome.rank ?? Number(outcome.tone === 'success')) : undefined,
        totals,
        readings,
        working,
        labels,
        verdict: totals.length === 1 ? readings[0]?.verdict : undefined,
        note,
        targetName,
        portrait: detail.portrait,
    };
}
/** A number to roll under is the roller's own score, so an NPC's is as secret as its dice. */
function targetVerdict(total, target, seesWorking, outcome = passOrFail(total, target)) {
    if (!seesWorking && isRollUnder(target))
        return { difficulty: seal({ hidden: true }), outcome };
    const { operator, value: rating } = target;
    return { difficulty: seal({ rating, hidden: false }), operator, outcome, margin: tidy(total - rating) };
}
/** Anyone can read the options of a command that is answered in public, and an NPC's numbers are its sheet. */
export const mayAnswerInPublic = (roll, optionsRevealNumbers) => roll.visibility === 'public' && !(roll.detail.npc && optionsRevealNumbers);
export const discloseAll = (rolls, audience) => rolls.flatMap((roll) => disclose(roll, audience) ?? []);
export const isNpc = ({ ownerId }) => ownerId === null;
/** For a character at the audience's table. */
export const maySeeSheet = (character, audience) => !isNpc(character) || knows(audience, character);
/** For a character that is the audience's own, or at its table. */
export const maySeeNotes = (character, audience) => (character.ownerId !== null && character.ownerId === audience.userId) ||
    (audience.gmGenerations.length > 0 && maySeeSheet(character, audience));
const seenHealth = (name, health, isExact) => seal({ name, health: health && (isExact ? counterValue(health) : healthInWords(health)), isExact });
export const discloseHealth = (character, audience) => seenHealth(character.name, healthOf(character.sheet.counters), maySeeSheet(character, audience));
/** An NPC's effects are its sheet, unless they are labels or have rounds. */
export const isPublicEffect = (effect) => isLabel(effect) || isTimed(effect);
/** An effect on one skill is a trait and no state. */
export function conditionsSeen(sheet, book, isExact, isPlayers = true) {
    const isTrait = ({ on }) => on !== null && book.game.skills(book).exact(on) !== undefined;
    const shown = sheet.effects.filter((effect) => isPublicEffect(effect) || (isExact && !isTrait(effect)));
    const state = isPlayers && !isDead(sheet) ? dyingName(book, sheet) : undefined;
    const wound = isExact && !isDown(sheet) ? book.game.combat.wound?.(sheet, book) : undefined;
    return [state ?? wound ?? [], shown.map(({ name, rounds }) => (rounds ? `${name} (${rounds})` : name))].flat();
}
export function discloseFighter(character, book, audience) {
    const { sheet } = character;
    const { name, health, isExact } = discloseHealth(character, audience);
    const numbers = isExact && { counter: healthOf(sheet.counters), temporary: temporaryOf(sheet) || undefined };
    return seal({ name, health, ...numbers, conditions: conditionsSeen(sheet, book, isExact, !isNpc(character)) });
}
function discloseHit({ hit, targetName, detail }, audience, seesResult) {
    if (!hit?.report)
        return undefined;
    const { health, npcGeneration, dying, ...report } = hit.report;
    const isExact = npcGeneration === undefined || knows(audience, { gmGeneration: npcGeneration });
    return {
        target: seenHealth(targetName ?? 'Someone', health, isExact),
        kind: detail.plan.kind !== 'healing' ? 'damage' : detail.harm?.isTemporary ? 'temporary' : 'healing',
        dying,
        report: isExact && seesResult ? report : undefined,
    };
}
/** One NPC's secret attack on another must not name its target either. */
const discloseHitOnPlayer = (roll, audience) => roll.hit?.report?.npcGeneration === undefined ? discloseHit(roll, audience, false) : undefined;
export function maySeeTouch({ audience: readers, ownerId, gmGeneration }, audience) {
    if (readers === 'gm')
        return gmGeneration !== null && knows(audience, { gmGeneration });
    return readers === 'table' || (audience.userId !== null && audience.userId === ownerId);
}
function discloseFact(fact, audience) {
    if (fact.type === 'homebrew')
        return mayKnow(fact, audience) ? fact : [];
    if (fact.type !== 'difficulty set' || !fact.hidden || knows(audience, fact))
        return fact;
    return { ...fact, rating: undefined };
}
export function discloseAction({ at, userId, kind, note }, touches, audience) {
    const facts = touches.flatMap((touch) => maySeeTouch(touch, audience) ? touch.facts.flatMap((fact) => discloseFact(fact, audience)) : []);
    return seal({ at, userId, kind, facts, note: facts.length > 0 ? note : null });
}
