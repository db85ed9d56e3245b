import { DICE_LIMITS } from '../../dice/index.js';
import { historyArchive } from '../../play/history/archives.js';
import { recentActions, recentRolls } from '../../play/history/logs.js';
import { luckOf } from '../../play/history/luck.js';
import { lookAtRoll } from '../../play/rolls/void-and-reveal.js';
import { archiveMessage } from '../../views/history/exports.js';
import { changesMessage, rollsMessage } from '../../views/history/history.js';
import { luckMessage } from '../../views/history/luck.js';
import { dotted, mention } from '../../views/text.js';
import { command } from '../framework/command.js';
import { integer, text, user } from '../options.js';
import { privateRoll } from '../rolls/replies.js';
import { containing } from '../suggestions.js';
const SHOWN = 15;
const latestRolls = (typed, ctx) => {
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
        if (roll === undefined)
            return { private: rollsMessage(recentRolls(ctx, SHOWN, player)) };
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
        die: integer('Which die, by its sides; the most rolled if left out', 2, DICE_LIMITS.sides),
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
export const history = {
    name: 'history',
    description: 'Past rolls and changes',
    commands: [rolls, changes, luck, exportAll],
};
