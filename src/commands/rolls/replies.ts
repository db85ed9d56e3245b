import type { Context } from '../../play/context.ts';
import { disclose, discloseAction, EVERYONE, mayAnswerInPublic, type SeenRoll } from '../../play/disclose.ts';
import { healthAfterHits } from '../../play/fights/hits.ts';
import { difficultyFreedBy } from '../../play/rolls/difficulty.ts';
import { seeGroup } from '../../play/rolls/groups.ts';
import { controlsRoller } from '../../play/rolls/push.ts';
import { lookAtRoll, visibleRoll, voidRoll } from '../../play/rolls/void-and-reveal.ts';
import type { Live, Roll } from '../../store/index.ts';
import type { ArgsOfButton } from '../../views/buttons.ts';
import { healthText } from '../../views/fights/hit.ts';
import { actionLines } from '../../views/history/wording.ts';
import { firstRows } from '../../views/lists.ts';
import type { Message } from '../../views/message.ts';
import { standingDifficultyText } from '../../views/rolls/difficulty.ts';
import { privateRollMessage, publicRollMessage } from '../../views/rolls/message.ts';
import { rollLine } from '../../views/rolls/roll.ts';
import { lines, plain, prose } from '../../views/text.ts';
import type { Reply } from '../framework/command.ts';

/** The caller's own view of a roll. */
export function privateRoll(ctx: Context, seen: SeenRoll): Message {
  const mayPush = seen.offers.length > 0 && controlsRoller(ctx, seen.id);
  return privateRollMessage(seen, { isGm: ctx.isGm, isRoller: seen.userId === ctx.userId, mayPush });
}

export function rollReply(ctx: Context, roll: Roll): Reply {
  const forChannel = seeGroup(ctx.store, roll, EVERYONE);
  const shown = forChannel && publicRollMessage(forChannel);
  if (mayAnswerInPublic(roll, ctx.optionsRevealNumbers)) return { public: shown };
  const forCaller = seeGroup(ctx.store, roll, ctx.viewer);
  return { public: shown, private: forCaller && privateRoll(ctx, forCaller) };
}

/** For a button that sits on a roll, in public or in private. */
export const onRoll = {
  on: ({ rollId }: ArgsOfButton<'rollId'>): Live => ({ kind: 'roll', id: rollId }),
  view: ({ rollId }: ArgsOfButton<'rollId'>, ctx: Context): Message => privateRoll(ctx, lookAtRoll(ctx, rollId)),
};

export function rollNews(verb: string, roll: Roll): string | undefined {
  const seen = disclose(roll, EVERYONE);
  const others = roll.detail.followers;
  const result =
    others && seen?.result ? { ...seen.result, targetName: `${others + 1} targets`, verdict: undefined } : seen?.result;
  return seen && `${verb}: ${rollLine({ ...seen, result, voided: false })}`;
}

/** What a push has just taken from its roller's sheet, or a void given back, as far as everyone may know. */
export const costLines = (ctx: Context, { characterId }: Roll): string[] =>
  ctx.journal.close().flatMap(({ action, touches }) => {
    const ofSheet = touches.filter(({ thing, key }) => thing === 'character' && key === String(characterId));
    return actionLines(discloseAction(action, ofSheet, EVERYONE)).map(prose);
  });

export function voidReply(ctx: Context, rollId: number): Reply {
  const [{ spent }] = visibleRoll(ctx, rollId);
  const roll = voidRoll(ctx, rollId);
  const givenBack = [
    ...firstRows(
      healthAfterHits(ctx).map((seen) => plain(healthText(seen))),
      1200,
    ),
    ...(roll.detail.pushed || spent ? costLines(ctx, roll) : []),
  ];
  const difficulty = difficultyFreedBy(ctx, roll);
  const freed = difficulty && `That gives back a roll against the difficulty: ${standingDifficultyText(difficulty)}`;
  const content = lines(...givenBack, freed);
  return { news: rollNews('Voided', roll), public: content ? { content } : undefined };
}
