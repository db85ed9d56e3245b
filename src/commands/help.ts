import { codedGames } from '../games/registry.ts';
import { bearingsOf } from '../play/bearings.ts';
import type { Context } from '../play/context.ts';
import { knownGames } from '../play/games/known.ts';
import { requireGm } from '../play/permissions.ts';
import { rulebookOf } from '../play/rulebooks.ts';
import type { Game, Rulebook } from '../rules/game.ts';
import { asChoices, NameIndex } from '../text/names.ts';
import { code } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';
import {
  ASK_FOR_A_ROLL,
  HELP_TOPIC,
  MY_LIBRARY,
  MY_SHEET,
  OPEN_TABLE,
  SHOW_THE_FIGHT,
  START_A_FIGHT,
  THE_PARTY,
  THE_TABLE,
} from '../views/help/buttons.ts';
import { helpMessage, START, startMessage } from '../views/help/help.ts';
import type { Topic } from '../views/help/topics.ts';
import { helpTopics } from '../views/help/topics.ts';
import type { Message } from '../views/message.ts';
import { party } from './characters/party.ts';
import { sheet } from './characters/sheet.ts';
import { fight } from './fights/fight.ts';
import type { Command, CommandGroup } from './framework/command.ts';
import { alone, command, press, shortcut } from './framework/command.ts';
import { library } from './library/library.ts';
import { text } from './options.ts';
import { request } from './requests/request.ts';
import { matching } from './suggestions.ts';
import { table } from './tables/table.ts';

const topicsFor = (ctx: Context): Topic[] =>
  new NameIndex('topic', helpTopics(knownGames(ctx).all, ctx.table ? ctx.bookFor(ctx.table).game : undefined)).all;

function helpOn(ctx: Context, typed: string = START.id): Message {
  const topics = topicsFor(ctx);
  const advice = `The topics are: ${topics.map(({ name }) => name).join(', ')}.`;
  const { id } = new NameIndex('help topic', [START, ...topics]).find(typed, advice);
  const topic = topics.find((each) => each.id === id);
  if (topic) return helpMessage(topic, topics);
  const bearings = bearingsOf(ctx);
  return startMessage(bearings, topics, bearings.game ?? (codedGames.all[0] as Game));
}

export const help = alone(
  command({
    name: 'help',
    description: 'What you can do here, how to play with the bot, and the rules that it follows',
    options: { topic: text('What about', (typed, ctx) => asChoices(matching(typed, [START, ...topicsFor(ctx)]))) },
    run: ({ topic }, ctx) => ({ private: helpOn(ctx, topic) }),
  }),
  true,
);

function commandOf({ name, commands }: CommandGroup, subcommand?: string): Command {
  return commands.find((each) => each.name === (subcommand ? `${name} ${subcommand}` : name)) as Command;
}

const openTableHere = press({
  button: OPEN_TABLE,
  view: (_, ctx) => helpOn(ctx),
  run(_, ctx) {
    const games = asChoices(knownGames(ctx).all);
    return commandOf(table, 'open').run({ system: ctx.dialogue.ask('system', 'Which game do you play?', games) }, ctx);
  },
});

/** In the alphabet's order, since each menu is labelled with its first and last. Weapons would double the list. */
function skillsToAskFor(book: Rulebook): string[] {
  const weapons = book.game.combat.weapons?.in(book);
  const skills = book.game.skills(book).all.filter(({ id }) => !weapons?.get(id));
  return skills.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
}

const askForRoll = press({
  button: ASK_FOR_A_ROLL,
  run(_, ctx) {
    requireGm(ctx, 'request a roll');
    const book = rulebookOf(ctx);
    const { ladder, ignoresDifficulty } = book.game;
    const skills = skillsToAskFor(book).map((name) => ({ name, value: name }));
    if (skills.length === 0)
      refuse('against-rules', `Each sheet names its own rolls here, so use ${code('/request')}.`);
    const skill = ctx.dialogue.ask('skill', 'What do they roll?', skills);
    const rungs = ladder.map(({ name, rating }) => ({ name: `${name ?? 'DR'} ${rating}`, value: String(rating) }));
    const asks = !ignoresDifficulty && rungs.length > 0;
    const rating =
      asks && ctx.dialogue.ask('rating', 'How hard is it?', [...rungs, { name: 'Leave it open', value: '' }]);
    return commandOf(request).run({ skill, rating: rating || undefined }, ctx);
  },
});

export const helpPresses = [
  press({ button: HELP_TOPIC, run: (_, ctx, [topic]) => ({ screen: helpOn(ctx, topic) }) }),
  openTableHere,
  askForRoll,
  shortcut(MY_SHEET, commandOf(sheet)),
  shortcut(MY_LIBRARY, commandOf(library, 'list')),
  shortcut(THE_PARTY, commandOf(party)),
  shortcut(THE_TABLE, commandOf(table, 'show')),
  shortcut(START_A_FIGHT, commandOf(fight, 'start')),
  shortcut(SHOW_THE_FIGHT, commandOf(fight, 'show')),
];
