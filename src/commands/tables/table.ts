import { findGame } from '../../play/games/known.ts';
import { tableArchive } from '../../play/history/archives.ts';
import { tablesOfGm } from '../../play/permissions.ts';
import { KEPT_DAYS } from '../../play/tables/expiry.ts';
import { addGm, removeGm } from '../../play/tables/gms.ts';
import { setHouseRule } from '../../play/tables/house-rules.ts';
import { reopenedText, reopenInstead } from '../../play/tables/opening.ts';
import { unseatByGm } from '../../play/tables/seats.ts';
import { summariseTable } from '../../play/tables/summary.ts';
import { closeTable, linkChannel, openTable, tableChoices, unlinkChannel } from '../../play/tables/tables.ts';
import { houseRulesOf, settingOf } from '../../rules/house-rules.ts';
import { choicesAmong, NameIndex } from '../../text/names.ts';
import { code } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import { archiveMessage } from '../../views/history/exports.ts';
import { openedMessage, tableMessage } from '../../views/tables/table.ts';
import { lines, mention } from '../../views/text.ts';
import { type CommandGroup, command, type Suggest } from '../framework/command.ts';
import { flag, name, required, system, text, user } from '../options.ts';
import { announce, publicly } from '../replies.ts';
import { booksInMind, containing, matching, seatedOnes } from '../suggestions.ts';
import { importTableFile } from './importing.ts';

const open = command({
  name: 'table open',
  description: 'Start a campaign in this channel, with you as its GM',
  options: { system: required(system), name: name("The campaign's name") },
  run(args, ctx) {
    const game = findGame(ctx, args.system);
    const reopened = reopenInstead(ctx, game.id);
    if (reopened) return publicly(reopenedText(reopened));
    const opened = openTable(ctx, game, args.name);
    return { public: openedMessage(opened.name, game, ctx.userId) };
  },
});

const show = command({
  name: 'table show',
  description: 'See who plays here, the house rules, and what is open',
  run: (_, ctx) => ({ private: tableMessage(summariseTable(ctx)) }),
});

const ruleNames: Suggest = (typed, ctx) =>
  booksInMind(ctx)
    .slice(0, 1)
    .flatMap((book) =>
      matching(typed, houseRulesOf(book.game)).map((each) => ({
        name: `${each.name} · ${settingOf(each, book)} · ${each.description}`,
        value: each.name,
      })),
    );

const ruleValues: Suggest = (typed, ctx) => {
  const named = new NameIndex(
    'rule',
    booksInMind(ctx).flatMap(({ game }) => houseRulesOf(game)),
  ).match(ctx.option('name') ?? '');
  return containing(typed, choicesAmong(named?.suggestions ?? []));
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
    if (!add && !remove) refuse('invalid', `Name someone in ${code('add')} or ${code('remove')}.`);
    const outcome = add && addGm(ctx, add);
    if (add && outcome === 'replaced') {
      return {
        public: {
          content: `${mention(ctx.userId)} used Manage Channels to replace the GM of this table with ${mention(add)}. Secrets from before stay hidden.`,
        },
      };
    }
    if (remove) removeGm(ctx, remove);
    return {
      public: {
        content: lines(
          add && `${mention(add)} is now a GM of this table, and can see its secrets.`,
          remove && `${mention(remove)} is no longer a GM of this table.`,
        ),
      },
    };
  },
});

const ownTables: Suggest = (typed, ctx) => containing(typed, tableChoices(tablesOfGm(ctx)));

const link = command({
  name: 'table link',
  description: 'GM: add this channel to one of your tables',
  options: {
    table: text('Which table, if you run several', ownTables),
    remove: flag('Take this channel off its table instead'),
  },
  run(args, ctx) {
    if (args.remove) return publicly(`This channel is no longer part of ${unlinkChannel(ctx).name}.`);
    const linked = linkChannel(ctx, args.table);
    return publicly(
      linked.closedAt === null ? `This channel and its threads are now part of ${linked.name}.` : reopenedText(linked),
    );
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
  run: (_, ctx) =>
    publicly(
      `${closeTable(ctx).name} is closed, and players keep their characters. A GM can reopen it with ${code('/table link')} for ${KEPT_DAYS} days.`,
    ),
});

const exportAll = command({
  name: 'table export',
  description: "GM: get the table's sheets, rules, lore and history as files",
  run: (_, ctx) => ({
    private: archiveMessage("Here is the table. These files hold the GM's secrets.", tableArchive(ctx), 'table'),
  }),
});

export const table: CommandGroup = {
  name: 'table',
  description: 'Run a campaign',
  commands: [open, show, rule, gm, link, unseat, close, exportAll, importTableFile],
};
