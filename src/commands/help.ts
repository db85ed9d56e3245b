import type { Context } from '../play/context.ts';
import { knownGames } from '../play/games/known.ts';
import { NameIndex } from '../text/names.ts';
import { helpMessage, helpTopics } from '../views/help.ts';
import { alone, command } from './framework/command.ts';
import { text } from './options.ts';
import { asChoices, matching } from './suggestions.ts';

const topicsFor = (ctx: Context) =>
  helpTopics(knownGames(ctx).all, ctx.table ? ctx.bookFor(ctx.table).game : undefined);

export const help = alone(
  command({
    name: 'help',
    description: 'How to play with the bot, and the rules that it follows',
    options: { topic: text('What about', (typed, ctx) => asChoices(matching(typed, topicsFor(ctx)))) },
    run({ topic = 'start' }, ctx) {
      const topics = topicsFor(ctx);
      const advice = `The topics are: ${topics.map(({ name }) => name).join(', ')}.`;
      return { private: helpMessage(new NameIndex('help topic', topics).find(topic, advice)) };
    },
  }),
  true,
);
