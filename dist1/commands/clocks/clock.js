import { addClock, clockById, clocksHere, findClock, removeClock, revealClock, tickClock, } from '../../play/clocks/clocks.js';
import { requireGmOrOpenTable } from '../../play/tables/opening.js';
import { LIMITS } from '../../text/limits.js';
import { refuse } from '../../text/refusal.js';
import { REVEAL_CLOCK, TICK, UNTICK } from '../../views/clocks/buttons.js';
import { clockBar, clockMessage } from '../../views/clocks/clock.js';
import { command, press } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { flag, integer, name, required, text } from '../options.js';
import { announce } from '../replies.js';
import { containing } from '../suggestions.js';
const which = text('Which clock, if there are several', (typed, ctx) => containing(typed, clocksHere(ctx)).map((each) => ({ name: `${each.name} · ${clockBar(each)}`, value: each.name })));
const liveOf = ({ clockId }) => ({ kind: 'clock', id: clockId });
const add = command({
    name: 'clock add',
    description: 'GM: show progress towards something, such as a chase or a countdown',
    options: {
        name: required(name('What it counts towards')),
        size: integer('How many ticks fill it; 6 if left out', 1, LIMITS.clockSize),
        hidden: flag('Only GMs see it, until you reveal it'),
    },
    run({ name: called, size = 6, hidden = false }, ctx) {
        requireGmOrOpenTable(ctx, 'start a clock');
        const added = addClock(ctx, { name: called, size, hidden, filled: 0 });
        return hidden ? { private: clockMessage(added) } : postLive(ctx, liveOf({ clockId: added.id }));
    },
});
const tick = command({
    name: 'clock tick',
    description: 'GM: move a clock on, or back',
    options: {
        name: which,
        by: integer('How far: 1 if left out, negative to go back, 0 to look', -LIMITS.clockSize, LIMITS.clockSize),
    },
    run({ name: typed, by = 1 }, ctx) {
        const found = findClock(ctx, typed);
        const ticked = by === 0 ? found : tickClock(ctx, found, by);
        if (ticked.hidden)
            return { private: clockMessage(ticked) };
        if (ticked.channelId === ctx.caller.channelId)
            return postLive(ctx, liveOf({ clockId: ticked.id }));
        return by === 0 ? { private: clockMessage(ticked) } : announce(ctx);
    },
});
const remove = command({
    name: 'clock remove',
    description: 'GM: take a clock away',
    options: { name: which },
    run(args, ctx) {
        removeClock(ctx, findClock(ctx, args.name));
        return announce(ctx);
    },
});
export const clock = {
    name: 'clock',
    description: 'Progress that the table can see',
    commands: [add, tick, remove],
};
const view = ({ clockId }, ctx) => clockMessage(clockById(ctx, clockId));
const ticking = (kind, by) => press({
    button: kind,
    on: liveOf,
    view,
    run({ clockId, filled }, ctx) {
        const found = clockById(ctx, clockId);
        if (found.filled !== filled)
            refuse('stale', `That clock has just moved, and is at ${clockBar(found)}.`);
        tickClock(ctx, found, by);
        return {};
    },
});
export const clockPresses = [
    ticking(TICK, 1),
    ticking(UNTICK, -1),
    press({
        button: REVEAL_CLOCK,
        view,
        run(args, ctx) {
            revealClock(ctx, clockById(ctx, args.clockId));
            return postLive(ctx, liveOf(args));
        },
    }),
];
