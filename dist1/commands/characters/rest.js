import { restKinds, takeRest } from '../../play/characters/rests.js';
import { asChoices } from '../../text/names.js';
import { clip } from '../../text/prose.js';
import { REST } from '../../views/fights/buttons.js';
import { MAX } from '../../views/message.js';
import { lines, plain } from '../../views/text.js';
import { alone, command, press } from '../framework/command.js';
import { text } from '../options.js';
import { announce } from '../replies.js';
import { booksInMind, controlledOrParty, lists } from '../suggestions.js';
function restReply(ctx, input) {
    const { kind, notes } = takeRest(ctx, input);
    const headed = (message) => message && { ...message, content: lines(`**${plain(kind)}**`, clip(message.content, MAX.content - 100)) };
    const reply = announce(ctx, notes);
    return { public: headed(reply.public), private: headed(reply.private) };
}
export const rest = alone(command({
    name: 'rest',
    description: 'Restore Health and pools, as the rules say',
    options: {
        kind: text('What kind of rest', (typed, ctx) => booksInMind(ctx).flatMap((book) => asChoices(restKinds(book).search(typed)))),
        who: text('Who rests: your character, or for a GM the party, if left out', lists(controlledOrParty)),
    },
    run: (args, ctx) => restReply(ctx, args),
}));
export const restPress = press({ button: REST, run: (_, ctx) => restReply(ctx, { alwaysAsks: true }) });
