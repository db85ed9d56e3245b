import { isParty } from '../../play/characters/find.ts';
import type { Context } from '../../play/context.ts';
import { rollForParty } from '../../play/requests/party-rolls.ts';
import { tallyOf } from '../../play/requests/tally.ts';
import { makeRoll } from '../../play/rolls/make.ts';
import type { RollInput } from '../../store/index.ts';
import { resultsMessage } from '../../views/requests/tally.ts';
import { alone, command, type Reply } from '../framework/command.ts';
import { postLive } from '../framework/live.ts';
import { ability, advantage, bonus, disadvantage, dr, note, required, text, visibility } from '../options.ts';
import { publicly } from '../replies.ts';
import { controlledOrParty, ownSkills } from '../suggestions.ts';
import { rollReply } from './replies.ts';

export const check = alone(
  command({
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
      const input: RollInput = { kind: 'check', what: skill, difficulty, ...options };
      return isParty(options.as) ? checkParty(ctx, input) : rollReply(ctx, makeRoll(ctx, input));
    },
  }),
);

function checkParty(ctx: Context, input: RollInput): Reply {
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
