import type { Context } from '../../play/context.ts';
import { disclose } from '../../play/disclose.ts';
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
  revealRequest,
} from '../../play/requests/requests.ts';
import { tallyOf } from '../../play/requests/tally.ts';
import type { RollOptions } from '../../play/rolls/record.ts';
import type { Field, Live, RollRequest } from '../../store/index.ts';
import { requireNumber } from '../../text/numbers.ts';
import { capitalised } from '../../text/prose.ts';
import type { ArgsOfButton, Button } from '../../views/buttons.ts';
import type { Message } from '../../views/message.ts';
import {
  CLOSE,
  RESULTS,
  REVEAL_ALL,
  ROLL,
  ROLL_FOR_THE_REST,
  ROLL_WITH,
  VOID_CHOSEN,
  VOID_ENTRY,
} from '../../views/requests/buttons.ts';
import { loreResultsMessage } from '../../views/requests/lore.ts';
import { resultsMessage } from '../../views/requests/tally.ts';
import { checkArguments } from '../framework/arguments.ts';
import { press, type Reply } from '../framework/command.ts';
import { withForm } from '../framework/forms.ts';
import { advantage, bonus, disadvantage } from '../options.ts';
import { privateRoll, voidReply } from '../rolls/replies.ts';

/** For a button that sits on a tally, or on lore. */
export const onRequest = {
  on: ({ requestId }: ArgsOfButton<'requestId'>): Live => ({ kind: 'request', id: requestId }),
};

function answer(ctx: Context, open: RollRequest, options?: RollOptions): Reply {
  if (open.kind === 'contest') {
    answerContest(ctx, open, options);
    return {};
  }
  const roll = answerRequest(ctx, open, options);
  // The tally says it all, unless the result is the roller's alone, came through a form, or there is a seat to offer.
  const seen = (roll.visibility === 'gm' || options || roll.offersSeat) && disclose(roll, ctx.viewer);
  return seen ? { private: privateRoll(ctx, seen) } : {};
}

const ADJUSTMENTS = { advantage, disadvantage, bonus };
const ADJUSTMENT_FIELDS: readonly Field[] = Object.entries(ADJUSTMENTS).map(([key, { description }]) => ({
  key,
  label: capitalised(key),
  hint: description,
  placeholder: '0',
  optional: true,
}));

function readAdjustment({ label }: Field, given: string): number | undefined {
  const typed = given.replace(/^y(es)?$/i, '1').replace(/^no?$/i, '0');
  return typed === '' ? undefined : requireNumber(label, typed);
}

const rollWith = press({
  button: ROLL_WITH,
  ...onRequest,
  run({ requestId }, ctx) {
    const open = findOpenRequest(ctx, requestId);
    const character = open.kind === 'contest' ? sideToRoll(ctx, open)[0] : nextToAnswer(ctx, open);
    const fields = ADJUSTMENT_FIELDS.filter(({ key }) => key === 'bonus' || ctx.bookFor(character).game.hasAdvantage);
    return withForm(ctx, { title: `Roll for ${character.name}`, fields }, (field) => {
      const numbers = fields.map((each) => [each.key, readAdjustment(each, field(each.key))]);
      return answer(ctx, open, checkArguments({ options: ADJUSTMENTS }, Object.fromEntries(numbers)));
    });
  },
});

/** A button whose whole result is on the tally. */
const onTally = (
  button: Button<'requestId'>,
  find: typeof findRequest,
  act: (ctx: Context, found: RollRequest) => void,
) =>
  press({
    button,
    ...onRequest,
    run({ requestId }, ctx) {
      act(ctx, find(ctx, requestId));
      return {};
    },
  });

export function results(
  { requestId, page = 0 }: Readonly<{ requestId: number; page?: number }>,
  ctx: Context,
): Message {
  const found = findRequest(ctx, requestId);
  requireGm(ctx, 'see the full results');
  return found.kind === 'lore'
    ? loreResultsMessage(loreResults(ctx, found), page)
    : resultsMessage(tallyOf(ctx.store, found, ctx.viewer), page);
}

export const requestPresses = [
  press({ button: ROLL, ...onRequest, run: ({ requestId }, ctx) => answer(ctx, findOpenRequest(ctx, requestId)) }),
  rollWith,
  onTally(ROLL_FOR_THE_REST, findOpenRequest, rollForTheRest),
  onTally(CLOSE, findOpenRequest, closeRequest),
  onTally(REVEAL_ALL, findRequest, revealRequest),
  press({ button: RESULTS, ...onRequest, run: (args, ctx) => ({ screen: results(args, ctx) }) }),
  press({ button: VOID_ENTRY, view: results, run: ({ rollId }, ctx) => voidReply(ctx, rollId) }),
  press({ button: VOID_CHOSEN, view: results, run: (_, ctx, [rollId]) => voidReply(ctx, Number(rollId)) }),
];
