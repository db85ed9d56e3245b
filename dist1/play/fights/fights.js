import { tidy } from '../../dice/index.js';
import { dyingState } from '../../rules/combat/dying.js';
import { freshSheet } from '../../rules/combat/health.js';
import { sumOf } from '../../rules/plan.js';
import { healthOf } from '../../rules/sheet/counters.js';
import { LIMITS } from '../../text/limits.js';
import { clip, code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { findAmong, isParty, requireCharacter, sameName } from '../characters/find.js';
import { actingCharacters, findSeveral } from '../characters/several.js';
import { isCopyOf } from '../characters/targets.js';
import { sceneOf } from '../context.js';
import { discloseHealth, EVERYONE, isNpc, maySeeSheet } from '../disclose.js';
import { requireGm, sitsHere } from '../permissions.js';
import { askedHere, isAskedBy, timeAllowed } from '../post/terms.js';
import { rollSubject } from '../rolls/record.js';
import { leaveFight, removeCharacter } from '../tables/door.js';
import { requireGmOrOpenTable } from '../tables/opening.js';
import { endTimedEffects, removeFight } from '../tables/scenes.js';
import { combatantIn, fighters, isForming, isHiddenIn, isInFight, originalName, whoseTurn } from './order.js';
import { currentFight, fightHere } from './scene.js';
const named = (ctx, typed, known) => findSeveral(ctx, typed, known, (name) => findAmong(ctx, known, name));
export function startFight(ctx, terms = {}) {
    requireGmOrOpenTable(ctx, 'start a fight');
    if (fightHere(ctx)) {
        refuse('nothing-to-do', `A fight is already on here. See it with ${code('/fight show')}, or finish it with ${code('/fight end')}.`);
    }
    const { store, table } = ctx;
    const who = askedHere(ctx, terms);
    const party = store.characters.party(table.id).filter((each) => isAskedBy({ who }, each));
    const turnTime = timeAllowed(ctx, terms);
    ctx.journal.describe('fight');
    const fight = ctx.journal.add('fight', {
        ...sceneOf(ctx),
        messageId: null,
        round: 1,
        turn: null,
        step: 0,
        attacks: 0,
        turnTime,
        dueAt: turnTime && ctx.now + turnTime,
        nudgedAt: null,
        combatants: [],
    });
    return enlist(ctx, fight, party);
}
/** They keep their places, and are passed over in the first round. */
export function catchBySurprise(ctx, typed) {
    const fight = currentFight(ctx);
    const present = fighters(ctx.store, fight);
    const ids = findSeveral(ctx, typed, present, (name) => withCopies(ctx, present, name)).map(({ id }) => id);
    const combatants = fight.combatants.map((each) => ids.includes(each.characterId) ? { ...each, surprised: true, from: 2 } : each);
    if (combatants.every(({ surprised }) => surprised))
        refuse('invalid', 'If everyone is surprised, nobody is. Name one side.');
    ctx.journal.update('fight', fight, { combatants });
}
/** "Ork" is all of its copies. */
function withCopies(ctx, present, name) {
    const copies = present.filter((each) => isCopyOf(each, name));
    return copies.length > 0 ? copies : [findAmong(ctx, present, name)];
}
export function addToFight(ctx, typed, entrance) {
    requireGm(ctx, 'add to a fight');
    const isIn = (each) => isInFight(currentFight(ctx), each.id);
    const all = actingCharacters(ctx, typed);
    const wanted = isParty(typed) && !all.every(isIn) ? all.filter((each) => !isIn(each)) : all;
    return wanted.flatMap((character) => addOne(ctx, character, entrance));
}
/** One NPC fights as itself. Several, or one that is already in, are copies with their own Health. */
export function addOne(ctx, character, { count = 1, ...entrance }) {
    const fight = currentFight(ctx);
    if (!sitsHere(ctx, character)) {
        refuse('elsewhere', `${character.name} has no seat at this table. ${code('/character use')} takes one.`);
    }
    requireRoomIn(fight, count);
    const isIn = isInFight(fight, character.id);
    if (!isNpc(character) && isIn)
        refuse('invalid', `${character.name} is already in the fight.`);
    if (!isNpc(character) && (count > 1 || entrance.ally || entrance.hidden))
        refuse('invalid', `${character.name} is a player's. Only NPCs take ${code('count')}, ${code('ally')} and ${code('hidden')}.`);
    const base = clip(originalName(character), LIMITS.name - 4);
    const hasCopies = ctx.store.characters
        .npcs(fight.tableId)
        .some((each) => each.fightId === fight.id && isCopyOf(each, base));
    const needsCopies = count > 1 || isIn || character.fightId !== null || hasCopies;
    ctx.journal.describe('fight');
    const added = isNpc(character) && needsCopies ? copiesOf(ctx, fight, character, base, count) : [character];
    enlist(ctx, fight, added, entrance);
    return added;
}
/** NPCs that the table has no sheet for, and that last as long as the fight. One alone needs no number. */
export function addFresh(ctx, name, sheet, { count = 1, ...entrance }) {
    const fight = currentFight(ctx);
    requireRoomIn(fight, count);
    const { id: tableId, system, edition, gmGeneration } = ctx.table;
    const npc = {
        ownerId: null,
        tableId,
        fightId: fight.id,
        gmGeneration,
        system,
        edition,
        name,
        recency: 0,
        revision: 0,
        sheet,
    };
    const isAlone = count === 1 &&
        !ctx.store.characters.npcs(tableId).some((each) => sameName(each.name, name) || isCopyOf(each, name));
    ctx.journal.describe('fight');
    const added = isAlone
        ? [ctx.journal.add('character', npc)]
        : copiesOf(ctx, fight, npc, clip(name, LIMITS.name - 4), count);
    enlist(ctx, fight, added, entrance);
    return added;
}
export function requireRoomIn({ combatants }, more) {
    if (combatants.length + more > LIMITS.combatants)
        refuse('limit', `A fight holds ${LIMITS.combatants} at most. Make room with ${code('/fight remove')}.`);
}
/** Numbered from the first free name, and unhurt whatever has happened to the original. */
function copiesOf(ctx, fight, original, base, count) {
    const { store, journal } = ctx;
    const taken = new Set(store.characters.npcs(fight.tableId).map(({ name }) => name.toLowerCase()));
    const copy = {
        ...original,
        fightId: fight.id,
        revision: 0,
        sheet: freshSheet(ctx.bookFor(original), original.sheet),
    };
    const copies = [];
    for (let number = 1; copies.length < count; number++) {
        const name = `${base} ${number}`;
        if (!taken.has(name.toLowerCase()))
            copies.push(journal.add('character', { ...copy, name }));
    }
    return copies;
}
export function enlist(ctx, fight, newcomers, { ally, hidden } = {}) {
    const combatants = [...fight.combatants];
    for (const character of newcomers) {
        const waits = !isForming(fight) && ctx.bookFor(character).game.combat.latecomersWait;
        const health = isNpc(character) ? undefined : healthOf(character.sheet.counters)?.value;
        const added = {
            characterId: character.id,
            order: turnOrder(ctx, character, hidden),
            ...(waits && { from: fight.round + 1 }),
            ...(ally && { ally }),
            ...(hidden && { hidden }),
            ...(health !== undefined && { health }),
        };
        // The others keep their order, which a GM may have changed.
        const next = combatants.findIndex((other) => goesBefore(added, other));
        combatants.splice(next < 0 ? combatants.length : next, 0, added);
    }
    return ctx.journal.update('fight', fight, { combatants });
}
const goesBefore = (a, b) => (a.order.map((score, index) => score - (b.order[index] ?? 0)).find((gap) => gap !== 0) ?? 0) > 0;
function turnOrder(ctx, character, isHidden = false) {
    const book = ctx.bookFor(character);
    const rule = book.game.turnOrder(character.sheet.stats, book);
    const sign = rule.lowestFirst ? -1 : 1;
    if ('score' in rule)
        return [sign * rule.score];
    const subject = book.game.skills(book).find(rule.skill);
    const visibility = isHidden ? 'private' : 'public';
    const { rolled, plan } = rollSubject(ctx, character, subject, { book, visibility }, { note: 'turn order' }).detail;
    return [sign * rolled.total, sumOf(plan.modifiers), ctx.services.dice.roll(10)];
}
export function removeFromFight(ctx, typed) {
    requireGm(ctx, 'remove from a fight');
    const before = currentFight(ctx);
    const leavers = named(ctx, typed, fighters(ctx.store, before)).filter(({ id }) => isInFight(before, id));
    if (leavers.length === 0)
        refuse('nothing-to-do', 'None of those is in this fight.');
    ctx.journal.describe('fight');
    for (const { id, fightId } of leavers) {
        const fight = currentFight(ctx);
        leaveFight(ctx.journal, fight, fight.turn === id ? fighters(ctx.store, fight) : [], id);
        if (fightId === fight.id)
            removeCharacter(ctx.journal, requireCharacter(ctx, id));
        else
            endTimedEffects(ctx.journal, id);
    }
    const hidden = leavers.filter((each) => isHiddenIn(before, each));
    return { hidden, seen: leavers.filter((each) => !hidden.includes(each)) };
}
/** To just after someone, or else to the top. Whose turn it is stays as it was. */
export function moveInFight(ctx, typed, after) {
    requireGm(ctx, 'change the turn order');
    const fight = currentFight(ctx);
    const present = fighters(ctx.store, fight);
    const [mover, anchor] = [typed, after].map((name) => name && combatantIn(fight, findAmong(ctx, present, name).id));
    const others = fight.combatants.filter((each) => each !== mover);
    const place = anchor ? others.indexOf(anchor) + 1 : 0;
    if (anchor === mover || place === fight.combatants.indexOf(mover))
        refuse('nothing-to-do', 'That is where they are already.');
    ctx.journal.describe('fight');
    // It takes its neighbour's score, by which latecomers are placed.
    const combatants = others.toSpliced(place, 0, { ...mover, order: (anchor ?? others[0] ?? mover).order });
    ctx.journal.update('fight', fight, {
        combatants,
        turn: isForming(fight) ? null : (whoseTurn(fight, present)?.id ?? null),
    });
}
export function combatantsHere(ctx) {
    const fight = currentFight(ctx);
    return fighters(ctx.store, fight).filter((each) => !isHiddenIn(fight, each) || maySeeSheet(each, ctx.viewer));
}
export function endFight(ctx) {
    requireGm(ctx, 'end a fight');
    const fight = currentFight(ctx);
    const seen = fighters(ctx.store, fight).filter((each) => !isHiddenIn(fight, each));
    const costs = seen.flatMap((each) => {
        const [before, now] = [combatantIn(fight, each.id)?.health, healthOf(each.sheet.counters)?.value];
        return before !== undefined && now !== undefined && now < before
            ? { seen: discloseHealth(each, EVERYONE), cost: tidy(before - now) }
            : [];
    });
    ctx.journal.describe('fight');
    removeFight(ctx.journal, fight);
    return { rounds: fight.round, fallen: seen.filter(({ sheet }) => dyingState(sheet)).map(({ name }) => name), costs };
}
