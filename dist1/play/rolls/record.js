import { evaluateAll } from '../../dice/index.js';
import { fallOf, Judge } from '../../rules/judge.js';
import { findAbility, isPlan, partsOf, planRoll } from '../../rules/plan.js';
import { sheetChanges } from '../../rules/sheet/differences.js';
import { changesText } from '../../rules/sheet/sentences.js';
import { LIMITS } from '../../text/limits.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { referenceTo } from '../characters/find.js';
import { reviseSheets } from '../characters/sheets.js';
import { EVERYONE, isNpc, maySeeSheet } from '../disclose.js';
import { sitsHere } from '../permissions.js';
import { judged } from './judging.js';
export function rollSubject(ctx, character, subject, circumstances, options = {}, extras = {}) {
    const plan = settlePlan(ctx, character, subject, circumstances.book, adjustmentsFor(ctx, subject, circumstances, options));
    return recordRoll(ctx, character, plan, circumstances, {
        note: options.note,
        target: extras.target,
        input: extras.input,
    });
}
const chooser = (ctx) => (ctx.isGm ? 'GM' : 'player');
/** The GM's ability wins over the roller's. */
export function adjustmentsFor(ctx, subject, circumstances, { advantage, disadvantage, bonus, ability: typed }) {
    if (circumstances.ability && subject.takesAbility) {
        return { advantage, disadvantage, bonus, ability: circumstances.ability, abilityChosenBy: 'GM' };
    }
    if (typed === undefined)
        return { advantage, disadvantage, bonus };
    return {
        advantage,
        disadvantage,
        bonus,
        ability: findAbility(circumstances.book, typed, subject),
        abilityChosenBy: chooser(ctx),
    };
}
/** Asks whatever the game needs to know before it can plan. */
export function settlePlan(ctx, character, subject, book, adjustments) {
    const planned = planRoll(book, character.sheet, subject, adjustments);
    if (isPlan(planned))
        return planned;
    if ('refusal' in planned)
        refuse('against-rules', `${character.name} can't roll that. ${planned.refusal}`);
    if (!planned.remember) {
        const ability = ctx.dialogue.ask(`ability for ${subject.id}`, planned.question, planned.choices);
        return settlePlan(ctx, character, subject, book, {
            ...adjustments,
            ability,
            abilityChosenBy: chooser(ctx),
        });
    }
    const stats = planned.remember(ctx.dialogue.ask(`${subject.id} of ${character.id}`, `${character.name}: ${planned.question}`, planned.choices));
    const [chosen = character] = reviseSheets(ctx, 'weapon choice', [
        { character, sheet: { ...character.sheet, stats } },
    ]).characters;
    if (maySeeSheet(character, EVERYONE)) {
        ctx.notices.push(changesText(character.name, sheetChanges(book, character.sheet, chosen.sheet)));
    }
    return settlePlan(ctx, chosen, subject, book, adjustments);
}
/** A character that does not sit at this table is marked as such, and where sheets are locked it may not roll. */
function guestRemark(ctx, character) {
    if (!ctx.table || sitsHere(ctx, character))
        return undefined;
    if (!ctx.isLockedOut)
        return 'Not seated at this table';
    refuse('locked', `Sheets are locked here, so ${character.name} needs a seat before rolling. Ask for one with ${code('/character use')}.`);
}
/** The same character, whatever it is called by then. The target is kept apart, by its id. */
function repeatOf({ kind, what, advantage, disadvantage, bonus, ability, note, difficulty, saved }, character) {
    const as = character && referenceTo(character);
    return kind === 'dice'
        ? { kind, what, as, note, difficulty, saved }
        : { kind, what, as, advantage, disadvantage, bonus, ability, note };
}
/** A tally reads all its rolls, and voiding or changing characters could add to them for ever. */
function requireRoomInRequest({ store }, requestId) {
    if ((store.rolls.countInRequest(requestId)?.count ?? 0) < LIMITS.rollsPerRequest)
        return;
    refuse('limit', `A request, contest or lore topic takes ${LIMITS.rollsPerRequest} rolls at most, voided ones included. A GM can ${code('Close')} it and make another.`);
}
export function recordRoll(ctx, character, plan, circumstances, { note, target, input, rolled: shared, complete }) {
    const remarks = [circumstances.remark, character && guestRemark(ctx, character)].filter((remark) => remark !== undefined);
    const { book, visibility, requestId } = circumstances;
    const judge = book && new Judge(book, plan, circumstances.difficulty?.rating, circumstances.difficulty?.hidden);
    const difficulty = judge?.rules.takesDifficulty ? circumstances.difficulty : undefined;
    if (requestId !== undefined)
        requireRoomInRequest(ctx, requestId);
    const rolled = shared ??
        evaluateAll(partsOf(plan).map(({ expression }) => expression), ctx.services.dice);
    const isRepeatable = input && !difficulty && visibility === 'public' && requestId === undefined;
    const npc = character && isNpc(character) ? true : undefined;
    const detail = {
        gmGeneration: npc && character ? character.gmGeneration : ctx.gmGeneration,
        npc,
        portrait: character?.sheet.portrait,
        plan: { ...plan, notes: [...plan.notes, ...remarks], target: difficulty ? undefined : plan.target },
        rolled,
        difficulty,
        // Being offered a push would say how a blind roll went.
        ...(judge && judged(judge, fallOf(plan, rolled), visibility !== 'blind' && !circumstances.isFinal)),
        targetId: target?.id,
    };
    return ctx.journal.addRoll({
        tableId: ctx.tableId,
        userId: ctx.userId,
        ownerId: character && character.ownerId !== ctx.userId ? character.ownerId : null,
        characterId: character?.id ?? null,
        name: character?.name ?? null,
        note: note ?? null,
        targetName: target?.name ?? null,
        targetOwnerId: target?.ownerId ?? null,
        requestId: requestId ?? null,
        difficultyId: (difficulty && circumstances.difficultyId) ?? null,
        at: ctx.now,
        visibility,
        revealed: false,
        voided: false,
        hit: null,
        spent: null,
        shared: false,
        offersSeat: ctx.table !== null && character?.tableId === null && character.system === ctx.table.system,
        again: isRepeatable ? repeatOf(input, character) : null,
        detail: complete ? complete(detail) : detail,
    });
}
