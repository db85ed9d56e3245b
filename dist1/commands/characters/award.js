import { giveAward } from '../../play/characters/advancement.js';
import { LIMITS } from '../../text/limits.js';
import { alone, command } from '../framework/command.js';
import { integer, note, required, text } from '../options.js';
import { changeReply } from '../replies.js';
import { lists, seatedOrParty } from '../suggestions.js';
export const award = alone(command({
    name: 'award',
    description: 'GM: give SP or talents',
    options: {
        amount: required(integer('How many; negative takes them back', -LIMITS.bonus, LIMITS.bonus)),
        character: text('To whom, if not the whole party', lists(seatedOrParty)),
        reason: note,
    },
    run: ({ amount, character: to, reason }, ctx) => changeReply(ctx, giveAward(ctx, amount, to, reason)),
}));
