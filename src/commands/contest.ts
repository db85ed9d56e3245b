import { openContest } from '../play/contests.ts';
import { alone, command } from './command.ts';
import { ability, advantage, as, bonus, disadvantage, note, required, text } from './options.ts';
import { startBoard } from './replies.ts';
import { boardOf } from './request.ts';
import { anySkills, ownSkills, targets } from './suggestions.ts';

export const contest = alone(
  command({
    name: 'contest',
    description: 'Roll against another character',
    options: {
      skill: required(text('What you roll', ownSkills)),
      against: required(text('Who you are up against', targets)),
      their_skill: text('What they roll, if not the same', anySkills),
      advantage,
      disadvantage,
      ability,
      bonus,
      as,
      note,
    },
    run: (args, ctx) => startBoard(ctx, boardOf(openContest(ctx, args))),
  }),
);
