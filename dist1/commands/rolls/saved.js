import { removeSavedRoll, savedRollsOf, saveRoll } from '../../play/rolls/saved.js';
import { code } from '../../text/prose.js';
import { passageMessage } from '../../views/lists.js';
import { command } from '../framework/command.js';
import { name, required, text } from '../options.js';
import { privately } from '../replies.js';
import { savedRolls } from '../suggestions.js';
import { notation } from './roll.js';
const add = command({
    name: 'saved add',
    description: 'Name a roll, to use in /roll and /odds',
    options: {
        name: required(name('What to call it')),
        dice: required({ ...notation, description: 'Dice such as 8d6 + @INT', suggest: undefined }),
    },
    run(args, ctx) {
        const replaced = saveRoll(ctx, args.name, args.dice);
        return privately(`Saved ${code(args.dice)}${replaced ? `, in place of ${code(replaced)}` : ''}. Roll it with ${code(`/roll dice:${args.name}`)}.`);
    },
});
const list = command({
    name: 'saved list',
    description: 'List your saved rolls',
    run(_, ctx) {
        const rows = savedRollsOf(ctx).map((saved) => `${saved.name}: ${code(saved.dice)}`);
        return rows.length > 0
            ? { private: passageMessage('**Your saved rolls**', rows, 'saved-rolls.txt') }
            : privately(`You have no saved rolls. Add one with ${code('/saved add')}.`);
    },
});
const remove = command({
    name: 'saved remove',
    description: 'Forget a saved roll',
    options: { name: required(text('Which one', savedRolls)) },
    run(args, ctx) {
        const removed = removeSavedRoll(ctx, args.name);
        return privately(`Removed ${removed.name}, which was ${code(removed.dice)}.`);
    },
});
export const saved = {
    name: 'saved',
    description: 'Named rolls',
    anywhere: true,
    commands: [add, list, remove],
};
