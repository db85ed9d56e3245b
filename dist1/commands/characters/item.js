import { isParty } from '../../play/characters/find.js';
import { addItem, giveItem, receiversHere, removeItem, stashOf } from '../../play/characters/items.js';
import { isAtTable } from '../../play/context.js';
import { LIMITS } from '../../text/limits.js';
import { command } from '../framework/command.js';
import { name, required, text } from '../options.js';
import { announce } from '../replies.js';
import { characterInMind, characters, containing, controlledOnes, lists } from '../suggestions.js';
const held = (typed, ctx) => {
    const items = isParty(ctx.option('character')) && isAtTable(ctx) ? stashOf(ctx) : characterInMind(ctx)?.sheet.items;
    return containing(typed, items ?? []).map(({ name, count }) => ({ name: `${name} · ${count}`, value: name }));
};
const withStash = (others) => (typed, ctx) => [
    ...(ctx.table ? containing(typed, [{ name: 'party · the shared stash', value: 'party' }]) : []),
    ...others(typed, ctx),
];
export const itemCount = {
    type: 'number',
    description: 'How many; 1 if left out',
    min: 0.01,
    max: LIMITS.amount,
};
const shared = {
    count: itemCount,
    character: text('Whose, if not your active character; party is the shared stash', withStash(lists(controlledOnes))),
};
const add = command({
    name: 'item add',
    description: 'Add gear or money to a sheet, or to the stash',
    options: { name: required(name('What it is', held)), ...shared },
    run({ name, count = 1, character }, ctx) {
        addItem(ctx, character, { name: name.replace(/ · [\d.]+$/, ''), count });
        return announce(ctx);
    },
});
const remove = command({
    name: 'item remove',
    description: 'Use up, spend or drop something',
    options: { name: required(text('Which item', held)), ...shared },
    run({ name, count = 1, character }, ctx) {
        removeItem(ctx, character, { name, count });
        return announce(ctx);
    },
});
const give = command({
    name: 'item give',
    description: 'Hand something to another character, or put it in the stash',
    options: {
        name: required(text('Which item', held)),
        to: required(text('Who gets it; party is the shared stash', withStash(lists(characters(receiversHere))))),
        ...shared,
    },
    run({ name, count = 1, character, to }, ctx) {
        giveItem(ctx, character, to, { name, count });
        return announce(ctx);
    },
});
export const item = { name: 'item', description: 'Gear and money', commands: [add, remove, give] };
