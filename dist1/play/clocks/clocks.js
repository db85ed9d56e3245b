import { keyOf, NameIndex, named } from '../../text/names.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { sceneOf } from '../context.js';
import { knows } from '../disclose.js';
import { requireGm, requireSecretOf, requireTable, stillHere } from '../permissions.js';
const maySee = (clock, audience) => !clock.hidden || knows(audience, clock);
export const clocksHere = (ctx) => ctx.table ? ctx.store.clocks.atTable(ctx.table.id).filter((clock) => maySee(clock, ctx.viewer)) : [];
export const clockCalled = (ctx, name) => clocksHere(ctx).find((clock) => keyOf(clock.name) === keyOf(name));
/** Without a name, the only one that there is. */
export function findClock(ctx, typed) {
    requireGm(ctx, 'change a clock');
    const all = clocksHere(ctx).map((clock) => ({ ...named(clock.name), clock }));
    const [first, second] = all;
    if (!first)
        refuse('nothing-to-do', `This table has no clock. Start one with ${code('/clock add')}.`);
    const name = typed ??
        (second
            ? ctx.dialogue.ask('name', 'Which clock?', all.map((each) => ({ name: each.name, value: each.name })))
            : first.name);
    return new NameIndex('clock', all).find(name).clock;
}
export function clockById(ctx, clockId) {
    requireGm(ctx, 'change a clock');
    const clock = stillHere(ctx, ctx.store.clocks.get(clockId), 'clock');
    if (clock.hidden)
        requireSecretOf(ctx, clock, 'change a clock');
    return clock;
}
export function addClock(ctx, face) {
    if (clockCalled(ctx, face.name))
        refuse('invalid', `There is already a clock called ${quote(face.name)}. Move it with ${code('/clock tick')}.`);
    ctx.journal.describe('clock');
    return ctx.journal.add('clock', { ...face, ...sceneOf(ctx), messageId: null, gmGeneration: ctx.gmGeneration });
}
/** It stops at either end. */
export function tickClock({ journal }, clock, by) {
    const filled = Math.max(0, Math.min(clock.size, clock.filled + by));
    if (filled === clock.filled)
        refuse('nothing-to-do', `${clock.name} is already at ${clock.filled} of ${clock.size}.`);
    journal.describe('clock');
    return journal.update('clock', clock, { filled });
}
/** It is shown where it is revealed. */
export function revealClock(ctx, clock) {
    requireTable(ctx);
    if (!clock.hidden)
        refuse('nothing-to-do', 'The table can see that clock already.');
    ctx.journal.describe('reveal');
    ctx.journal.update('clock', clock, { hidden: false, ...sceneOf(ctx) });
}
export function removeClock({ journal }, clock) {
    journal.describe('clock');
    journal.remove('clock', clock);
}
