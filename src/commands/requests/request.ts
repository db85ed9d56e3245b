import { requestBoard } from '../../play/boards.ts';
import type { Context } from '../../play/context.ts';
import { requireGm } from '../../play/permissions.ts';
import { answerContest, sideToRoll } from '../../play/requests/contests.ts';
import { loreResults } from '../../play/requests/lore.ts';
import { rollForTheRest } from '../../play/requests/party-rolls.ts';
import {
  answerRequest,
  closeRequest,
  findOpenRequest,
  findRequest,
  nextToAnswer,
  openRequest,
  revealRequest,
} from '../../play/requests/requests.ts';
import { tallyOf } from '../../play/requests/tally.ts';
import type { RollOptions } from '../../play/rolls/record.ts';
import type { Field, RollRequest } from '../../store/index.ts';
import { readNumber } from '../../text/numbers.ts';
import { quote } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { loreResultsMessage } from '../../views/requests/lore.ts';
import { resultsMessage } from '../../views/requests/tally.ts';
import { difficultyText } from '../../views/rolls/difficulty.ts';
import { checkArguments } from '../framework/arguments.ts';
import { alone, command, type Press, type Reply } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import {
  ability,
  advantage,
  bonus,
  disadvantage,
  dr,
  hidden,
  note,
  required,
  text,
  VISIBILITIES,
  visibility,
} from '../options.ts';
import { privatePlace, showRoll, startBoard, updateBoard } from '../replies.ts';
import { anySkills } from '../suggestions.ts';

export const request = alone(
  command({
    name: 'request',
    description: 'GM: ask the party for a roll, and tally it',
    options: {
      skill: required(text('What they roll', anySkills)),
      rating: dr,
      hidden,
      ability,
      visibility: { ...visibility, choices: VISIBILITIES },
      note,
    },
    run(args, ctx) {
      const opened = openRequest(ctx, args);
      const { difficulty } = tallyOf(ctx.store, opened, ctx.viewer);
      const secret = difficulty?.hidden
        ? { content: `Requested, at ${difficultyText(difficulty)}. **Results** shows you the margins.` }
        : undefined;
      return { ...startBoard(ctx, requestBoard(opened.id)), private: secret };
    },
  }),
);

function answer(ctx: Context, open: RollRequest, options?: RollOptions): Reply {
  if (open.kind === 'contest') {
    answerContest(ctx, open, options);
    return updateBoard(ctx, requestBoard(open.id));
  }
  const { roll, newcomer } = answerRequest(ctx, open, options);
  // The tally says it all, unless the result is the roller's alone, came through a form, or there is a seat to offer.
  const hasMore = roll.visibility === 'gm' || options || newcomer;
  return {
    ...updateBoard(ctx, requestBoard(open.id)),
    private: hasMore ? showRoll(roll, ctx.viewer, privatePlace(ctx), newcomer?.id) : undefined,
  };
}

export const rollNow: Press = (ctx, requestId) => answer(ctx, findOpenRequest(ctx, requestId));

const ADJUSTMENTS = { advantage, disadvantage, bonus };
const ADJUSTMENT_FIELDS: readonly Field[] = [
  { key: 'advantage', label: 'Advantage', hint: advantage.description, placeholder: '0', optional: true },
  { key: 'disadvantage', label: 'Disadvantage', hint: disadvantage.description, placeholder: '0', optional: true },
  { key: 'bonus', label: 'Bonus', hint: bonus.description, placeholder: '0', optional: true },
];

export const rollWith: Press = (ctx, requestId) => {
  const open = findOpenRequest(ctx, requestId);
  const character = open.kind === 'contest' ? sideToRoll(ctx, open)[0] : nextToAnswer(ctx, open);
  const fields = ADJUSTMENT_FIELDS.filter(
    ({ key }) => key === 'bonus' || ctx.bookFor(character.system).game.hasAdvantage,
  );
  return withForm(ctx, { title: `Roll for ${character.name}`, fields }, (field) => {
    const numbers = fields.map(({ key, label }) => {
      const typed = field(key)
        .replace(/^y(es)?$/i, '1')
        .replace(/^no?$/i, '0');
      return [
        key,
        typed === ''
          ? undefined
          : (readNumber(typed) ?? refuse('invalid', `${label} takes a number, and ${quote(typed)} is not one.`)),
      ];
    });
    return answer(ctx, open, checkArguments({ options: ADJUSTMENTS }, Object.fromEntries(numbers)));
  });
};

function onBoard(find: typeof findRequest, act: (ctx: Context, found: RollRequest) => void): Press {
  return (ctx, requestId) => {
    const found = find(ctx, requestId);
    act(ctx, found);
    return updateBoard(ctx, requestBoard(found.id));
  };
}

export const rest = onBoard(findOpenRequest, rollForTheRest);
export const close = onBoard(findOpenRequest, closeRequest);
export const revealAll = onBoard(findRequest, revealRequest);

export const results: Press = (ctx, requestId) => {
  const found = findRequest(ctx, requestId);
  requireGm(ctx, 'see the full results');
  return {
    private:
      found.kind === 'lore'
        ? loreResultsMessage(loreResults(ctx, found))
        : resultsMessage(tallyOf(ctx.store, found, ctx.viewer)),
  };
};
