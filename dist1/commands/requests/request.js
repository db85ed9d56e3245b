import { openRequest } from '../../play/requests/requests.js';
import { tallyOf } from '../../play/requests/tally.js';
import { writeTrap } from '../../rules/prep/requests.js';
import { DAMAGE_FAILURES } from '../../views/fights/buttons.js';
import { difficultyText } from '../../views/rolls/difficulty.js';
import { lines, plain } from '../../views/text.js';
import { alone, command } from '../framework/command.js';
import { postLive } from '../framework/live.js';
import { saveReply } from '../library/writing.js';
import { ability, dr, due, hidden, name, note, required, text, VISIBILITIES, visibility, who } from '../options.js';
import { anySkills } from '../suggestions.js';
export const request = alone(command({
    name: 'request',
    description: 'GM: ask the party for a roll, and tally it',
    options: {
        skill: required(text('What they roll', anySkills)),
        rating: dr,
        hidden,
        ability,
        visibility: { ...visibility, choices: VISIBILITIES },
        note,
        who,
        due,
        damage: text('What those who fail take, such as 2d6 fire. Players do not see it'),
        save: name('Keep it in your library by this name, and post nothing'),
    },
    run({ save, ...trap }, ctx) {
        if (save)
            return saveReply(ctx, { kind: 'trap', name: save, text: writeTrap(trap) });
        return requestReply(ctx, openRequest(ctx, trap));
    },
}));
/** With a private part wherever the options hold a secret. */
export function requestReply(ctx, opened) {
    const { difficulty } = tallyOf(ctx.store, opened, ctx.viewer);
    const { damage } = opened.detail;
    const content = lines(difficulty?.hidden && `Requested, at ${difficultyText(difficulty)}. **Results** shows you the margins.`, damage && `**${DAMAGE_FAILURES.label}** deals ${plain(damage)}.`);
    return { ...postLive(ctx, { kind: 'request', id: opened.id }), private: content ? { content } : undefined };
}
