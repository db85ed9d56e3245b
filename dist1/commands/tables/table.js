import { findGame } from '../../play/games/known.js';
import { tableArchive } from '../../play/history/archives.js';
import { tablesOfGm } from '../../play/permissions.js';
import { KEPT_DAYS } from '../../play/tables/expiry.js';
import { addGm, removeGm } from '../../play/tables/gms.js';
import { setHouseRule } from '../../play/tables/house-rules.js';
import { reopenedText, reopenInstead } from '../../play/tables/opening.js';
import { unseatByGm } from '../../play/tables/seats.js';
import { houseRuleSettings, summariseTable } from '../../play/tables/summary.js';
import { closeTable, linkChannel, openTable, tableChoices, unlinkChannel } from '../../play/tables/tables.js';
import { houseRulesOf, settingOf } from '../../rules/house-rules.js';
import { asChoices, NameIndex } from '../../text/names.js';
import { code } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { archiveMessage } from '../../views/history/exports.js';
import { openedMessage, tableMessage } from '../../views/tables/table.js';
import { lines, mention } from '../../views/text.js';
import { command } from '../framework/command.js';
import { flag, name, required, system, text, user } from '../options.js';
import { announce, publicly } from '../replies.js';
import { booksInMind, containing, matching, seatedOnes } from '../suggestions.js';
import { importTableFile } from './importing.js';
const open = command({
    name: 'table open',
    description: 'Start a campaign in this channel, with you as its GM',
    options: { system: required(system), name: name("The campaign's name") },
    run(args, ctx) {
        const game = findGame(ctx, args.system);
        const reopened = reopenInstead(ctx, game.id);
        if (reopened)
            return publicly(reopenedText(reopened));
        const opened = openTable(ctx, game, args.name);
        return { public: openedMessage(opened.name, game, ctx.userId, houseRuleSettings(game, opened)) };
    },
});
const show = command({
    name: 'table show',
    description: 'See who plays here, the house rules, and what is open',
    run: (_, ctx) => ({ private: tableMessage(summariseTable(ctx)) }),
});
const ruleNames = (typed, ctx) => booksInMind(ctx)
    .slice(0, 1)
    .flatMap((book) => matching(typed, houseRulesOf(book.game)).map((each) => ({
    name: `${each.name} · ${settingOf(each, book)} · ${each.description}`,
    value: each.name,
})));
const ruleValues = (typed, ctx) => {
    const named = new NameIndex('rule', booksInMind(ctx).flatMap(({ game }) => houseRulesOf(game))).match(ctx.option('name') ?? '');
    return asChoices(containing(typed, named?.suggestions.map((value) => ({ name: value })) ?? []));
};
const rule = command({
    name: 'table rule',
    description: 'GM: change a house rule, or lock the sheets',
    options: {
        name: required(text('Which rule', ruleNames)),
        value: required({ ...text('Its new setting, or default', ruleValues), max: 400 }),
    },
    run(args, ctx) {
        setHouseRule(ctx, args.name, args.value);
        return announce(ctx);
    },
});
const gm = command({
    name: 'table gm',
    description: 'GM: add or remove a GM. With Manage Channels: replace the GM',
    options: { add: user('Who becomes a GM'), remove: user('Who stops being one') },
    run({ add, remove }, ctx) {
        if (!add && !remove)
            refuse('invalid', `Name someone in ${code('add')} or ${code('remove')}.`);
        const outcome = add && addGm(ctx, add);
        if (add && outcome === 'replaced') {
            return {
                public: {
                    content: `${mention(ctx.userId)} used Manage Channels to replace the GM of this table with ${mention(add)}. Secrets from before stay hidden.`,
                },
            };
        }
        if (remove)
            removeGm(ctx, remove);
        return {
            public: {
                content: lines(add && `${mention(add)} is now a GM of this table, and can see its secrets.`, remove && `${mention(remove)} is no longer a GM of this table.`),
            },
        };
    },
});
const ownTables = (typed, ctx) => containing(typed, tableChoices(tablesOfGm(ctx)));
const link = command({
    name: 'table link',
    description: 'GM: add this channel to one of your tables',
    options: {
        table: text('Which table, if you run several', ownTables),
        remove: flag('Take this channel off its table instead'),
    },
    run(args, ctx) {
        if (args.remove)
            return publicly(`This channel is no longer part of ${unlinkChannel(ctx).name}.`);
        const linked = linkChannel(ctx, args.table);
        return publicly(linked.closedAt === null ? `This channel and its threads are now part of ${linked.name}.` : reopenedText(linked));
    },
});
const unseat = command({
    name: 'table unseat',
    description: 'GM: take a character off the table; its player keeps it',
    options: { character: required(text('Who leaves', seatedOnes)) },
    run(args, ctx) {
        const character = unseatByGm(ctx, args.character);
        return publicly(`${character.name} no longer sits at this table. Their player keeps the sheet.`);
    },
});
const close = command({
    name: 'table close',
    description: 'GM: end the campaign, after asking',
    run: (_, ctx) => publicly(`${closeTable(ctx).name} is closed, and players keep their characters. A GM can reopen it with ${code('/table link')} for ${KEPT_DAYS} days.`),
});
const exportAll = command({
    name: 'table export',
    description: "GM: get the table's sheets, rules, lore and history as files",
    run: (_, ctx) => ({
        private: archiveMessage("Here is the table. These files hold the GM's secrets.", tableArchive(ctx), 'table'),
    }),
});
export const table = {
    name: 'table',
    description: 'Run a campaign',
    commands: [open, show, rule, gm, link, unseat, close, exportAll, importTableFile],
};
