import { EVERYONE } from '../../play/disclose.js';
import { requireTable } from '../../play/permissions.js';
import { clearDifficulty, describeDifficulty, setDifficulty, standingDifficulty } from '../../play/rolls/difficulty.js';
import { rulebookOf } from '../../play/rulebooks.js';
import { code } from '../../text/prose.js';
import { standingDifficultyText } from '../../views/rolls/difficulty.js';
import { command } from '../framework/command.js';
import { ability, dr, hidden, note, required, text } from '../options.js';
import { privately, publicly } from '../replies.js';
import { anySkills } from '../suggestions.js';
function shown(ctx, standing, audience, withAge = false) {
    requireTable(ctx);
    return {
        content: `Difficulty here: ${standingDifficultyText(describeDifficulty(standing, rulebookOf(ctx), audience), withAge)}`,
    };
}
const set = command({
    name: 'difficulty set',
    description: 'GM: judge later checks in this channel or thread against a difficulty',
    options: {
        rating: required(dr),
        hidden,
        skill: text('Only checks of this skill', anySkills),
        ability,
        lasts: {
            type: 'text',
            description: 'For how long; until cleared if left out',
            choices: [
                { name: 'until cleared', value: 'cleared' },
                { name: 'one roll each', value: 'each' },
                { name: 'the next roll', value: 'next', aliases: ['next roll'] },
            ],
        },
        note: { ...note, description: 'Shown to everyone, on each roll that it judges' },
    },
    run(args, ctx) {
        const standing = setDifficulty(ctx, args);
        if (standing.hidden && standing.note) {
            ctx.notices.push('Players see the note, now and on each roll. Only the number is hidden.');
        }
        return {
            public: shown(ctx, standing, EVERYONE),
            private: standing.hidden ? shown(ctx, standing, ctx.viewer) : undefined,
        };
    },
});
const clear = command({
    name: 'difficulty clear',
    description: 'GM: stop judging checks here',
    run(_, ctx) {
        clearDifficulty(ctx);
        return publicly('Difficulty cleared. Checks here now show just their total.');
    },
});
const show = command({
    name: 'difficulty show',
    description: 'See the difficulty in force here',
    run(_, ctx) {
        const standing = standingDifficulty(ctx);
        return standing
            ? { private: shown(ctx, standing, ctx.viewer, true) }
            : privately(`No difficulty is set here. A GM sets one with ${code('/difficulty set')}.`);
    },
});
export const difficulty = {
    name: 'difficulty',
    description: 'The standing difficulty of this scene',
    commands: [set, clear, show],
};
