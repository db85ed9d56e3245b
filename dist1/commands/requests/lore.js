import { latestLoreOn, loreResults, loreRoll, makeRoomForLore, openLore, recall, recalled, shareLore, topicsHere, } from '../../play/requests/lore.js';
import { requireGmOrOpenTable } from '../../play/tables/opening.js';
import { writeScale } from '../../rules/lore.js';
import { writeLore } from '../../rules/prep/requests.js';
import { LIMITS } from '../../text/limits.js';
import { asChoices } from '../../text/names.js';
import { clip } from '../../text/prose.js';
import { RECALL, SHARE } from '../../views/requests/buttons.js';
import { loreResultsMessage, recollectionMessage, sharedLoreMessage } from '../../views/requests/lore.js';
import { alone, command, press } from '../framework/command.js';
import { withForm } from '../framework/forms.js';
import { postLive } from '../framework/live.js';
import { saveReply } from '../library/writing.js';
import { ability, flag, note, required, text, who } from '../options.js';
import { anySkills, containing } from '../suggestions.js';
import { onRequest } from './presses.js';
const SCALE = {
    key: 'scale',
    label: 'What they know at each DR',
    hint: 'A line each. Leave it empty if the topic cannot be known.',
    placeholder: '6: It is an old watchtower.\n10: Smugglers use its cellar.',
    long: true,
    optional: true,
};
const SCALE_UNDER = {
    ...SCALE,
    label: 'What they know, by how far under they roll',
    hint: 'A line each. 0 is any success.',
    placeholder: '0: It is an old watchtower.\n20: Smugglers use its cellar.',
};
export const lore = alone(command({
    name: 'lore',
    description: 'GM: let each player recall what their roll reaches on a topic',
    options: {
        topic: required({
            ...note,
            description: 'What it is about; players see this',
            suggest: (typed, ctx) => asChoices(containing(typed, topicsHere(ctx))),
        }),
        skill: required(text('What they roll', anySkills)),
        ability,
        who,
        save: flag('Keep it in your library, and post nothing'),
    },
    run(args, ctx) {
        requireGmOrOpenTable(ctx, 'set out lore');
        const { topic } = args;
        const [subject, chosen] = loreRoll(ctx, args);
        if (!args.save)
            makeRoomForLore(ctx);
        const earlier = writeScale(latestLoreOn(ctx, topic)?.detail.scale ?? []);
        const value = earlier && earlier.length <= LIMITS.sheetText ? earlier : undefined;
        return withForm(ctx, { title: topic, fields: [{ ...(subject.comparedWith ? SCALE_UNDER : SCALE), value }] }, (field) => {
            if (!args.save)
                return loreReply(ctx, openLore(ctx, subject, chosen, topic, field('scale'), args));
            const text = writeLore({ topic, skill: subject.name, ability: args.ability, scale: field('scale') });
            return saveReply(ctx, { kind: 'lore', name: clip(topic.replace(/[[\]]/g, ''), LIMITS.name), text });
        });
    },
}));
export const loreReply = (ctx, opened) => ({
    ...postLive(ctx, { kind: 'request', id: opened.id }),
    private: loreResultsMessage(loreResults(ctx, opened)),
});
export const lorePresses = [
    press({
        button: RECALL,
        ...onRequest,
        run: ({ requestId }, ctx) => ({ private: recollectionMessage(recall(ctx, requestId)) }),
    }),
    press({
        button: SHARE,
        view: ({ requestId }, ctx) => recollectionMessage(recalled(ctx, requestId)),
        run: ({ requestId }, ctx) => ({ public: sharedLoreMessage(shareLore(ctx, requestId)) }),
    }),
];
