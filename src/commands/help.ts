import { NameIndex } from '../text/names.ts';
import { helpMessage, helpTopics } from '../views/help.ts';
import { alone, command } from './framework/command.ts';
import { text } from './options.ts';
import { asChoices, matching } from './suggestions.ts';

export const help = alone(
  command({
    name: 'help',
    description: 'How to play with the bot, and the rules that it follows',
    options: { topic: text('What about', (typed) => asChoices(matching(typed, helpTopics()))) },
    run({ topic = 'start' }) {
      const topics = helpTopics();
      const advice = `The topics are: ${topics.map(({ name }) => name).join(', ')}.`;
      return { private: helpMessage(new NameIndex('help topic', topics).find(topic, advice)) };
    },
  }),
  true,
);
