import { mayAnswerInPublic } from '../../play/disclose.js';
import { openContest } from '../../play/requests/contests.js';
import { tallyOf } from '../../play/requests/tally.js';
import { resultsMessage } from '../../views/requests/tally.js';
import { alone, command } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { ability, advantage, as, bonus, disadvantage, note, required, text } from '../options.js';
import { anySkills, ownSkills, targets } from '../suggestions.js';
export const contest = alone(command({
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
    run(args, ctx) {
        const [opened, first] = openContest(ctx, args);
        const hasSecret = !mayAnswerInPublic(first, ctx.optionsRevealNumbers);
        const results = hasSecret ? resultsMessage(tallyOf(ctx.store, opened, ctx.viewer)) : undefined;
        return { ...postLive(ctx, { kind: 'request', id: opened.id }), private: results };
    },
}));
