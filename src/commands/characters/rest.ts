import { restKinds, takeRest } from '../../play/characters/rests.ts';
import type { Context } from '../../play/context.ts';
import { asChoices } from '../../text/names.ts';
import { clip } from '../../text/prose.ts';
import { REST } from '../../views/fights/buttons.ts';
import type { Message } from '../../views/message.ts';
import { MAX } from '../../views/message.ts';
import { lines, plain } from '../../views/text.ts';
import type { Reply } from '../framework/command.ts';
import { alone, command, press } from '../framework/command.ts';
import { text } from '../options.ts';
import { announce } from '../replies.ts';
import { booksInMind, controlledOrParty, lists } from '../suggestions.ts';

function restReply(ctx: Context, input: Parameters<typeof takeRest>[1]): Reply {
  const { kind, notes } = takeRest(ctx, input);
  const headed = (message: Message | undefined) =>
    message && { ...message, content: lines(`**${plain(kind)}**`, clip(message.content, MAX.content - 100)) };
  const reply = announce(ctx, notes);
  return { public: headed(reply.public), private: headed(reply.private) };
}

export const rest = alone(
  command({
    name: 'rest',
    description: 'Restore Health and pools, as the rules say',
    options: {
      kind: text('What kind of rest', (typed, ctx) =>
        booksInMind(ctx).flatMap((book) => asChoices(restKinds(book).search(typed))),
      ),
      who: text('Who rests: your character, or for a GM the party, if left out', lists(controlledOrParty)),
    },
    run: (args, ctx) => restReply(ctx, args),
  }),
);

export const restPress = press({ button: REST, run: (_, ctx) => restReply(ctx, { alwaysAsks: true }) });
