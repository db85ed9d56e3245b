import { code } from '../../text/prose.js';
import { Refusal, refuse, unlessRefused } from '../../text/refusal.js';
import { confirmDeletion } from '../characters/deletion.js';
import { discloseAction } from '../disclose.js';
import { settleContest } from '../requests/sides.js';
import { removeCharacter } from '../tables/door.js';
import { planReversal } from './reversal.js';
/** How far back `/undo` looks for something that it can offer instead. */
const LOOK_BACK = 25;
/** It stops sooner among large actions, such as awards to a full table, since each thing touched is checked. */
const THINGS_CHECKED = 100;
/** The caller's actions at this table, and those done in this channel, such as closing its table. Newest first. */
function latestActions({ store, userId, tableId, homeId }) {
    const page = [Number.MAX_SAFE_INTEGER, LOOK_BACK];
    const all = [
        ...store.actions.standing(userId, tableId, ...page),
        ...store.actions.standingIn(userId, homeId, ...page),
    ];
    return [...new Map(all.map((action) => [action.id, action])).values()]
        .sort((a, b) => b.id - a.id)
        .slice(0, LOOK_BACK);
}
export function chooseUndo(ctx) {
    const [latest, ...earlier] = latestActions(ctx);
    if (!latest)
        refuse('nothing-to-do', `You have no change here to undo. Rolls are never undone, but a GM can void one with ${code('Roll options')}, in its message's Apps menu.`);
    // The answer to a question is about the action that was the latest then.
    ctx.dialogue.requireSame('latest action', String(latest.id));
    try {
        return { reversal: planReversal(ctx, latest) };
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        const obstacle = { action: seeAction(ctx, latest), reason: error.message };
        const sizeOf = ({ id, undo }) => (undo === 'never' ? 0 : ctx.store.touches.factsOf(id).length);
        let checked = sizeOf(latest);
        for (const action of earlier) {
            checked += sizeOf(action);
            if (checked > THINGS_CHECKED)
                break;
            const reversal = unlessRefused(() => planReversal(ctx, action));
            if (reversal)
                return { obstacle, reversal };
        }
        return { obstacle };
    }
}
/** Secrets are held by generation at one table, so they count for nothing in another's journal. */
export function seeAction(ctx, action) {
    const audience = action.tableId === ctx.tableId ? ctx.viewer : { userId: ctx.userId, gmGenerations: [] };
    return discloseAction(action, ctx.store.touches.factsOf(action.id), audience);
}
export function undo(ctx, { action, steps }) {
    const { journal, store } = ctx;
    const characters = steps.filter((step) => step.thing === 'character');
    const created = characters.flatMap(({ before: now, after }) => (now && !after && now.fightId === null ? now : []));
    if (created.length > 0) {
        const what = created.length > 1 ? 'these characters' : 'this character';
        confirmDeletion(ctx, created, `Your last change here was to create ${what}. Rolls are never undone. `);
    }
    journal.describe('undo');
    store.actions.save({ ...action, stands: false });
    // A fight is there before its copies are.
    for (const step of steps)
        if (step.thing !== 'character')
            take(journal, step);
    for (const step of characters) {
        if (step.before && !step.after)
            removeCharacter(journal, step.before);
        else
            take(journal, step);
    }
    // A voided roll that counts again may be the last that its contest was waiting for.
    for (const { thing, after } of steps) {
        const request = thing === 'roll' && after?.requestId && store.requests.get(after.requestId);
        if (request && request.kind === 'contest' && !request.closed)
            settleContest(journal, request);
    }
}
function take(journal, { thing, before: now, after }) {
    if (now && after)
        journal.update(thing, now, after);
    else if (now)
        journal.remove(thing, now);
    else if (after)
        journal.put(thing, after);
}
