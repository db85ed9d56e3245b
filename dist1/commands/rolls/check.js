import { isParty } from '../../play/characters/find.js';
import { rollForParty } from '../../play/requests/party-rolls.js';
import { tallyOf } from '../../play/requests/tally.js';
import { makeRoll } from '../../play/rolls/make.js';
import { resultsMessage } from '../../views/requests/tally.js';
import { alone, command } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { ability, advantage, bonus, disadvantage, dr, note, required, text, visibility } from '../options.js';
import { publicly } from '../replies.js';
import { controlledOrParty, ownSkills } from '../suggestions.js';
import { rollReply } from './replies.js';
export const check = alone(command({
    name: 'check',
    description: 'Roll a skill, an ability or a save',
    options: {
        skill: required(text('What to roll', ownSkills)),
        advantage,
        disadvantage,
        ability,
        bonus,
        dr,
        as: text('Who rolls, if not your active character; a GM can say party', controlledOrParty),
        visibility,
        note,
    },
    run({ skill, dr: difficulty, ...options }, ctx) {
        const input = { kind: 'check', what: skill, difficulty, ...options };
        return isParty(options.as) ? checkParty(ctx, input) : rollReply(ctx, makeRoll(ctx, input));
    },
}));
function checkParty(ctx, input) {
    const request = rollForParty(ctx, input);
    const results = () => resultsMessage(tallyOf(ctx.store, request, ctx.viewer));
    if (request.kind === 'request') {
        return {
            ...publicly(`The GM rolled ${request.label} for the rest of the party. It is on the request's tally.`),
            private: results(),
        };
    }
    const forChannel = request.visibility === 'private' ? {} : postLive(ctx, { kind: 'request', id: request.id });
    return request.visibility === 'public' ? forChannel : { ...forChannel, private: results() };
}
