import { disclose, EVERYONE } from '../../play/disclose.js';
import { adjustable, adjustHit, applyHits, standing } from '../../play/fights/applying.js';
import { makeRoll } from '../../play/rolls/make.js';
import { readNumber } from '../../text/numbers.js';
import { code, quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { ADJUST, APPLY } from '../../views/fights/buttons.js';
import { damageWorking, hitText } from '../../views/fights/hit.js';
import { firstRows } from '../../views/lists.js';
import { MAX } from '../../views/message.js';
import { alone, command, press } from '../framework/command.js';
import { chosenIn, menuFields, withForm } from '../framework/forms.js';
import { ability, advantage, as, bonus, disadvantage, note, required, text, visibility } from '../options.js';
import { onRoll, rollReply } from '../rolls/replies.js';
import { ownAttacks, severalTargets } from '../suggestions.js';
export const target = text('Who: a name, a list, party or enemies', severalTargets);
export const attack = alone(command({
    name: 'attack',
    description: 'Attack with a weapon, or with an attack on the sheet',
    options: {
        weapon: required(text('Which weapon or attack', ownAttacks)),
        target: { ...target, description: 'Who is hit: a name, a list or enemies. The GM can then apply the damage' },
        advantage,
        disadvantage,
        ability,
        bonus,
        as,
        visibility,
        note,
    },
    run: ({ weapon, ...options }, ctx) => rollReply(ctx, makeRoll(ctx, { ...options, kind: 'attack', what: weapon })),
}));
function appliedReply(ctx, rolls) {
    const [news, forGm] = [EVERYONE, ctx.viewer].map((audience) => {
        const texts = rolls.flatMap((roll) => disclose(roll, audience)?.hit ?? []).map(hitText);
        return firstRows(texts, MAX.content).join('\n') || undefined;
    });
    return { news, private: forGm && forGm !== news ? { content: forGm } : undefined };
}
const apply = press({ button: APPLY, ...onRoll, run: ({ rollId }, ctx) => appliedReply(ctx, applyHits(ctx, rollId)) });
const SCALE = {
    key: 'scale',
    label: 'Change it',
    optional: true,
    choices: [
        { name: 'Half', value: 'half' },
        { name: 'Double', value: 'double' },
    ],
};
function adjustForm(ctx, all) {
    const [only, another] = all;
    const amount = { key: 'damage', label: 'Or make it', optional: true };
    if (another) {
        const choices = all.map(({ roll, target: { name } }) => ({ name, value: String(roll.id) }));
        return {
            title: 'Adjust',
            fields: [...menuFields({ key: 'whom', label: 'For whom', choices, most: MAX.options }), SCALE, amount],
        };
    }
    const { amount: value, parts } = standing(ctx, only);
    const hint = parts && `As it stands, ${damageWorking(parts)}`;
    return { title: `Adjust for ${only.target.name}`, fields: [SCALE, { ...amount, hint, value: String(value) }] };
}
const adjust = press({
    button: ADJUST,
    ...onRoll,
    run({ rollId }, ctx) {
        const all = adjustable(ctx, rollId);
        return withForm(ctx, adjustForm(ctx, all), (field) => {
            const typed = field('scale') || field('damage').toLowerCase();
            const change = typed === 'half' || typed === 'double'
                ? typed
                : (readNumber(typed) ??
                    refuse('invalid', `${quote(typed)} is not a number. Choose half or double, or give the amount, such as ${code('7')}.`));
            const chosen = all.length > 1 ? all.filter(({ roll }) => chosenIn(ctx, 'whom').includes(String(roll.id))) : all;
            if (chosen.length === 0)
                refuse('invalid', 'Choose whom it is for.');
            return appliedReply(ctx, chosen.map((aimed) => adjustHit(ctx, aimed, change)));
        });
    },
});
export const attackPresses = [apply, adjust];
