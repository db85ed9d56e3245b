import { requireNoLoops } from '../../rules/prep/draws.js';
import { checkSheet } from '../../rules/sheet/checks.js';
import { LIMITS } from '../../text/limits.js';
import { keyOf } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { refuse, unlessRefused } from '../../text/refusal.js';
import { sameName } from '../characters/find.js';
import { freeName, siblingsOf } from '../characters/names.js';
import { clockCalled } from '../clocks/clocks.js';
import { maySeeTouch } from '../disclose.js';
import { isInFight } from '../fights/order.js';
import { namesakeOf, randomTableCalled, sizeOfLibrary } from '../library/find.js';
import { requireRight, sitsHere } from '../permissions.js';
import { canGoOn } from '../requests/sides.js';
import { savedRollsOf } from '../rolls/saved.js';
import { isLinked } from '../tables/scenes.js';
import { requireRoomFor } from './quotas.js';
import { revert } from './revert.js';
import { THINGS } from './things.js';
function changedSince(what = 'That has been changed since') {
    refuse('stale', `${what}.`);
}
const gearCount = ({ sheet }) => (sheet.items ?? []).reduce((sum, { count }) => sum + count, 0);
function checkCharacter({ before: now, after }, { ctx, action, touch }) {
    if (!now)
        return;
    // A change made away from the table must not come back into play at it, nor the other way round.
    if ((touch.audience === 'own') === sitsHere(ctx, now))
        changedSince(`${now.name} has changed seats since`);
    // Handing something over took no right over whoever got it, and nor does taking it back unused.
    const wasGiven = action.kind === 'item move' && after && gearCount(after) < gearCount(now);
    if (!wasGiven || !sitsHere(ctx, now))
        requireRight(ctx, now, action.undo);
    if (after && after.name !== now.name)
        freeName(after.name, siblingsOf(ctx, now.ownerId, now.id));
    // Later changes to other parts may lean on this one, as a second PWS does on being a Warrior.
    if (after && !unlessRefused(() => checkSheet(ctx.bookFor(now), after.sheet, undefined, now.sheet))) {
        changedSince('Later changes depend on that');
    }
}
function requireLinked(ctx, scene) {
    if (!isLinked(ctx.store, scene))
        changedSince('Its channel has left the table since');
}
function checkScene({ after }, { ctx }) {
    if (after)
        requireLinked(ctx, after);
}
/** Dice are never undone, so a request that has answers is closed instead. */
function checkRequest(step, { ctx, touches }) {
    const { before: now, after } = step;
    if (now && !after && ctx.store.rolls.inRequest(now.id).length > 0) {
        if (now.closed)
            refuse('cannot-undo', ROLLS_STAND);
        return { ...step, after: { ...now, closed: true } };
    }
    if (after && !after.closed)
        requireLinked(ctx, after);
    const movesRolls = touches.some(({ thing }) => thing === 'roll');
    if (after?.kind === 'contest' && !after.closed && !movesRolls && !canGoOn(ctx.store, after))
        changedSince('One side has left since');
}
function hasAnyoneActed(store, { id, tableId, at }) {
    const latest = [Number.MAX_SAFE_INTEGER, 10];
    const isLater = (other) => other.id > id && other.stands;
    return (store.actions.atTable(tableId, ...latest).some(isLater) ||
        store.rolls.atTable(tableId, ...latest).some((roll) => roll.at > at && roll.visibility !== 'private'));
}
function checkFight({ before: now, after }, { ctx, action, touches }) {
    if (!after)
        return;
    requireLinked(ctx, after);
    if (action.kind === 'next' && !ctx.isGm && hasAnyoneActed(ctx.store, action))
        refuse('not-gm', 'Someone has acted since, so only a GM can go back.');
    if (!now && ctx.store.fights.inScene(after.tableId, after.channelId))
        changedSince('Another fight has started there since');
    const copies = touches.filter(({ thing, after }) => thing === 'character' && !after);
    const names = new Set(copies.map(({ before }) => keyOf(String(before?.name))));
    const namesake = siblingsOf(ctx, null).find(({ name }) => names.has(keyOf(name)));
    if (namesake)
        changedSince(`Another NPC is called ${namesake.name} now`);
    const comesBack = (id) => copies.some(({ key }) => key === String(id));
    const isHere = (id) => comesBack(id) || ctx.store.characters.get(id)?.tableId === after.tableId;
    const returning = after.combatants.filter(({ characterId }) => !now || !isInFight(now, characterId));
    if (!returning.every(({ characterId }) => isHere(characterId)))
        changedSince('Someone in that fight has left the table since');
    if (after.turn !== null && !isInFight(after, after.turn))
        changedSince('The fight has moved on since');
}
function checkRoll({ before: now, after }, { ctx: { store } }) {
    if (!now?.voided || !after || after.voided || after.requestId === null)
        return;
    const request = store.requests.get(after.requestId);
    const isRetry = (other) => other.characterId === after.characterId || (request?.kind === 'lore' && other.userId === after.userId);
    if (store.rolls.inRequest(after.requestId).some(isRetry))
        changedSince('It has been rolled again since');
}
/** What has to hold of each kind of thing afterwards. A check may give a step to take in place of the plain one. */
const CHECKS = {
    character: checkCharacter,
    request: checkRequest,
    fight: checkFight,
    roll: checkRoll,
    difficulty: checkScene,
    seatRequest: checkScene,
    table({ after }) {
        if (after && after.homebrew.length > LIMITS.homebrew)
            changedSince("The table's homebrew has filled up since");
        return undefined;
    },
    clock({ before: now, after }, { ctx }) {
        if (!now && after && clockCalled(ctx, after.name))
            changedSince('Another clock has its name now');
        return undefined;
    },
    stash({ after }) {
        if (after && after.items.length > LIMITS.items)
            changedSince('The stash has filled up since');
        return undefined;
    },
    prepared({ before: now, after }, { ctx }) {
        if (!after)
            return undefined;
        const namesake = namesakeOf(ctx, after);
        if (namesake ? namesake.id !== after.id : !now && sizeOfLibrary(ctx) >= LIMITS.library)
            changedSince('Its name or its place has been taken since');
        if (after.edition && !ctx.store.editions.exists(after.edition))
            changedSince('Its game has gone since');
        requireNoLoops(after.kind === 'table' ? [after] : [], (name) => randomTableCalled(ctx, name));
        return undefined;
    },
    savedRoll({ before: now, after }, { ctx }) {
        const saved = savedRollsOf(ctx);
        const hasRoom = saved.length < LIMITS.savedRolls && !saved.some(({ name }) => after && sameName(name, after.name));
        return now || hasRoom ? undefined : changedSince('Its name or its place has been taken since');
    },
};
function stepFor(thing, checking) {
    const { before, after, key } = checking.touch;
    const { get, fieldsOf, withFields = (row, fields) => ({ ...row, ...fields }) } = THINGS[thing];
    const now = get(checking.ctx.store, key) ?? null;
    // An award is taken back from those who are left, but a hit stays with its damage.
    if (after && !now && thing === 'character') {
        if (checking.touches.some((other) => other.thing === 'roll'))
            changedSince('Its target is no longer here');
        return undefined;
    }
    if (Boolean(after) !== Boolean(now))
        changedSince();
    const fields = now &&
        after &&
        (revert(before ?? {}, after, fieldsOf(now)) ??
            changedSince(checking.action.kind === 'hit'
                ? `Health has changed since, but ${code('Void')}, in the roll's ${code('Roll options')}, gives it back`
                : undefined));
    const restored = now && fields ? before && withFields(now, fields) : before;
    const step = { thing, before: now, after: restored };
    return CHECKS[thing]?.(step, checking) ?? step;
}
const ROLLS_STAND = `Rolls are never undone, but a GM can void them with ${code('Roll options')}, in a message's Apps menu.`;
const SEEN = 'Everyone has seen it.';
const WHY_NOT = {
    'contest answer': ROLLS_STAND,
    'party roll': ROLLS_STAND,
    push: ROLLS_STAND,
    game: `${code('/game add')} and ${code('/game remove')} change that.`,
    reveal: SEEN,
    share: SEEN,
    gift: `It is its player's now. ${code('/table unseat')} takes it off the table.`,
    seat: `${code('/character use')} and ${code('/character leave')} change seats.`,
    gms: `${code('/table gm')} adds and removes GMs.`,
    table: `${code('/table open')}, ${code('/table link')} and ${code('/table close')} change that.`,
};
export function planReversal(ctx, action) {
    if (action.undo === 'never')
        refuse('cannot-undo', WHY_NOT[action.kind] ?? 'That is final.');
    if (action.tableId !== ctx.tableId)
        refuse('cannot-undo', 'It was not done at the table that is here now.');
    const touches = ctx.store.touches.of(action.id);
    if (action.undo === 'gm' && !ctx.isGm)
        refuse('not-gm', 'Only a GM can take that back.');
    if (!touches.every((touch) => maySeeTouch(touch, ctx.viewer)))
        refuse('secret', "That is one of the GM's secrets.");
    const steps = touches.flatMap((touch) => stepFor(touch.thing, { ctx, action, touch, touches }) ?? []);
    if (steps.length === 0)
        refuse('gone', 'What it changed no longer exists.');
    requireRoomFor(ctx.store, steps, 'planned');
    return { action, steps };
}
