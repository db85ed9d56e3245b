import { giveAward } from '../../play/characters/advancement.ts';
import { LIMITS } from '../../text/limits.ts';
import { alone, command } from '../framework/command.ts';
import { integer, note, required, text } from '../options.ts';
import { changeReply } from '../replies.ts';
import { lists, seatedOrParty } from '../suggestions.ts';

export const award = alone(
  command({
    name: 'award',
    description: 'GM: give SP or talents',
    options: {
      amount: required(integer('How many; negative takes them back', -LIMITS.bonus, LIMITS.bonus)),
      character: text('To whom, if not the whole party', lists(seatedOrParty)),
      reason: note,
    },
    run: ({ amount, character: to, reason }, ctx) => changeReply(ctx, giveAward(ctx, amount, to, reason)),
  }),
);
