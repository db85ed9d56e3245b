import type { Context } from '../../play/context.ts';
import { disclose, discloseHealth, EVERYONE, mayAnswerInPublic, type SeenRoll } from '../../play/disclose.ts';
import { difficultyFreedBy } from '../../play/rolls/difficulty.ts';
import { lookAtRoll, voidRoll } from '../../play/rolls/void-and-reveal.ts';
import type { Live, Roll } from '../../store/index.ts';
import type { ArgsOfButton } from '../../views/buttons.ts';
import { healthText } from '../../views/fights/hit.ts';
import type { Message } from '../../views/message.ts';
import { standingDifficultyText } from '../../views/rolls/difficulty.ts';
import { rollLine, rollMessage } from '../../views/rolls/roll.ts';
import { lines, plain } from '../../views/text.ts';
import type { Reply } from '../framework/command.ts';

/** The caller's own view of a roll. */
export const privateRoll = (ctx: Context, seen: SeenRoll): Message => rollMessage(seen, ctx.isGm ? 'gm' : 'player');

export function rollReply(ctx: Context, roll: Roll): Reply {
  const forChannel = disclose(roll, EVERYONE);
  const shown = forChannel && rollMessage(forChannel, 'channel');
  if (mayAnswerInPublic(roll, ctx.optionsRevealNumbers)) return { public: shown };
  const forCaller = disclose(roll, ctx.viewer);
  return { public: shown, private: forCaller && privateRoll(ctx, forCaller) };
}

/** For a button that sits on a roll, in public or in private. */
export const onRoll = {
  on: ({ rollId }: ArgsOfButton<'rollId'>): Live => ({ kind: 'roll', id: rollId }),
  view: ({ rollId }: ArgsOfButton<'rollId'>, ctx: Context): Message => privateRoll(ctx, lookAtRoll(ctx, rollId)),
};

export function rollNews(verb: string, roll: Roll): string | undefined {
  const seen = disclose(roll, EVERYONE);
  return seen && `${verb}: ${rollLine({ ...seen, voided: false })}`;
}

export function voidReply(ctx: Context, rollId: number): Reply {
  const roll = voidRoll(ctx, rollId);
  const healed = ctx.journal.changes.flatMap(({ thing, after }) => (thing === 'character' && after) || []);
  const health = healed.map((target) =>
    plain(healthText(discloseHealth({ ...target, name: roll.targetName ?? 'Someone' }, EVERYONE))),
  );
  const difficulty = difficultyFreedBy(ctx, roll);
  const freed = difficulty && `That gives back a roll against the difficulty: ${standingDifficultyText(difficulty)}`;
  const content = lines(...health, freed);
  return { news: rollNews('Voided', roll), public: content ? { content } : undefined };
}
