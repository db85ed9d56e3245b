import { choicesOf } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { referenceTo } from '../characters/find.js';
import { knownGames } from '../games/known.js';
import { closedTablesOf, requireGm } from '../permissions.js';
import { linkChannel, openTable } from './tables.js';
// A GM in a channel without a table may mean to open one, or to go back to one that was closed.
const reopenings = (ctx, system) => closedTablesOf(ctx)
    .filter((table) => (system ?? table.system) === table.system)
    .map((table) => ({ name: `Reopen ${table.name}`, value: referenceTo(table) }));
/** The closed table that the caller would rather reopen than open a new one of the same game, if any. */
export function reopenInstead(ctx, system) {
    const choices = ctx.table ? [] : reopenings(ctx, system);
    if (choices.length === 0)
        return undefined;
    const prompt = 'You have a closed table of that game here, which still has its NPCs, rules and history.';
    const chosen = ctx.dialogue.ask('reopen', prompt, [...choices, { name: 'Open a new table', value: system }]);
    return chosen === system ? undefined : linkChannel(ctx, chosen);
}
export const reopenedText = ({ name }) => `${name} is open again. Players take their seats back with ${code('/character use')}.`;
/** Like `requireGm`, but where there is no table it offers one, and carries on. */
export function requireGmOrOpenTable(ctx, action) {
    if (!ctx.table && ctx.caller.guildId) {
        const prompt = 'There is no table in this channel yet. Open one, with you as its GM, and carry on?';
        const games = knownGames(ctx).all;
        const chosen = ctx.dialogue.ask('open table', prompt, [...reopenings(ctx), ...choicesOf(games)]);
        const game = games.find(({ id }) => id === chosen);
        if (game) {
            openTable(ctx, game);
            ctx.notices.push(`A table is now open here for ${game.name}. Players join with ${code('/character build')}, and ${code('/table show')} lists the house rules.`);
        }
        else
            ctx.notices.push(reopenedText(linkChannel(ctx, chosen)));
        // An action of its own, so that what follows can still be undone.
        ctx.journal.close();
    }
    requireGm(ctx, action);
}
