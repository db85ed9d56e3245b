import { DICE_LIMITS } from '../../dice/index.ts';
import { historyArchive } from '../../play/history/archives.ts';
import { recentActions, recentRolls } from '../../play/history/logs.ts';
import { luckOf } from '../../play/history/luck.ts';
import { lookAtRoll } from '../../play/rolls/void-and-reveal.ts';
import { archiveMessage } from '../../views/history/exports.ts';
import { changesMessage, rollsMessage } from '../../views/history/history.ts';
import { luckMessage } from '../../views/history/luck.ts';
import { dotted, mention } from '../../views/text.ts';
import { type CommandGroup, command, type Suggest } from '../framework/command.ts';
import { integer, text, user } from '../options.ts';
import { privateRoll } from '../rolls/replies.ts';
import { containing } from '../suggestions.ts';

const SHOWN = 15;

const latestRolls: Suggest = (typed, ctx) => {
  const choices = recentRolls(ctx, SHOWN).map(({ id, name, label, result }) => ({
    name: dotted(`#${id}`, name, label || 'dice', result?.totals.join(', ') ?? 'secret'),
    value: String(id),
  }));
  return containing(typed, choices);
};

const rolls = command({
  name: 'history rolls',
  description: 'See the latest rolls here',
  options: {
    player: user('Only those of one player'),
    roll: text('Open one roll, to look closer or, as GM, to reveal or void it', latestRolls),
  },
  run({ player, roll }, ctx) {
    if (roll === undefined) return { private: rollsMessage(recentRolls(ctx, SHOWN, player)) };
    return { private: privateRoll(ctx, lookAtRoll(ctx, Number(/^#?(\d{1,15})/.exec(roll)?.[1]))) };
  },
});

const changes = command({
  name: 'history changes',
  description: 'See the latest changes to sheets and rules',
  run: (_, ctx) => ({ private: changesMessage(recentActions(ctx, SHOWN), ctx.caller.channelId) }),
});

const luck = command({
  name: 'history luck',
  description: 'Compare the faces rolled with the faces expected',
  options: {
    player: user('One player, if not the whole table'),
    die: integer('Which die, by its sides, with 3 for Fate dice; the most rolled if left out', 2, DICE_LIMITS.sides),
  },
  run({ player, die }, ctx) {
    const playerId = ctx.table ? player : ctx.userId;
    return { private: luckMessage(playerId ? mention(playerId) : 'the table', luckOf(ctx, playerId, die)) };
  },
});

const exportAll = command({
  name: 'history export',
  description: 'Get every roll here that you may see, as CSV',
  run: (_, ctx) => ({ private: archiveMessage('Here are the rolls, newest first.', historyArchive(ctx), 'rolls') }),
});

export const history: CommandGroup = {
  name: 'history',
  description: 'Past rolls and changes',
  commands: [rolls, changes, luck, exportAll],
};
