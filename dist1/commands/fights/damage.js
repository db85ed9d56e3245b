import { actingCharacters } from '../../play/characters/several.js';
import { findTargets } from '../../play/characters/targets.js';
import { knows } from '../../play/disclose.js';
import { damageFailures, dealDamage, giveHealing, requireFailures } from '../../play/fights/damage.js';
import { requireTable } from '../../play/permissions.js';
import { findRequest } from '../../play/requests/requests.js';
import { groupOf, seeGroup } from '../../play/rolls/groups.js';
import { rulebookOf } from '../../play/rulebooks.js';
import { asChoices } from '../../text/names.js';
import { capitalised } from '../../text/prose.js';
import { DAMAGE_FAILURES } from '../../views/fights/buttons.js';
import { alone, command, press } from '../framework/command.js';
import { withForm } from '../framework/forms.js';
import { flag, note, required, text } from '../options.js';
import { onRequest } from '../requests/presses.js';
import { privateRoll, rollReply } from '../rolls/replies.js';
import { notation } from '../rolls/roll.js';
import { booksInMind } from '../suggestions.js';
import { target } from './attack.js';
const amount = required({ ...notation, description: 'A number, or dice such as 2d6+3' });
const damageTypes = (typed, ctx) => booksInMind(ctx).flatMap(({ game }) => asChoices(game.combat.damageTypes?.search(typed) ?? []));
/** Without a target, it is the caller's own character. */
const targetsOf = (ctx, typed) => typed !== undefined && ctx.table ? findTargets(ctx, typed) : actingCharacters(ctx, typed);
/** A GM is told what an NPC took, where the table hears it in words. */
export function harmReply(ctx, roll) {
    const reply = rollReply(ctx, roll);
    const seen = ctx.isGm && seeGroup(ctx.store, roll, ctx.viewer);
    const hasSecret = groupOf(ctx.store, roll).some(({ hit }) => hit?.report?.npcGeneration !== undefined);
    return seen && hasSecret ? { ...reply, private: privateRoll(ctx, seen) } : reply;
}
export const damage = alone(command({
    name: 'damage',
    description: "Deal damage that is no attack, such as a trap's or a spell's",
    options: {
        amount,
        target: { ...target, description: 'Who takes it, if not your own character: a name, a list, party or enemies' },
        type: text('Its type. With one it meets defence and resistance, and without one nothing', damageTypes),
        ranged: flag('It meets the ranged defence'),
        note,
    },
    run: ({ target: typed, ...order }, ctx) => harmReply(ctx, dealDamage(ctx, { ...order, targets: targetsOf(ctx, typed) })),
}));
export const heal = alone(command({
    name: 'heal',
    description: 'Give Health back, to yourself or an ally',
    options: {
        amount,
        target: { ...target, description: 'Who is healed, if not your own character: a name, a list or party' },
        temporary: flag('Temporary Health, which is spent first'),
        note,
    },
    run: ({ target: typed, ...order }, ctx) => harmReply(ctx, giveHealing(ctx, { ...order, targets: targetsOf(ctx, typed) })),
}));
export const AMOUNT_FIELD = { key: 'amount', label: 'How much', hint: 'A number, or dice such as 2d6+3' };
export function typeField({ game }) {
    const choices = game.combat.damageTypes?.all.map(({ id, name }) => ({ name: capitalised(name), value: id }));
    return {
        key: 'type',
        label: 'Type',
        hint: 'Without one, it meets no defence or resistance',
        optional: true,
        choices,
    };
}
export const damageFailuresPress = press({
    button: DAMAGE_FAILURES,
    ...onRequest,
    run({ requestId }, ctx) {
        const request = requireFailures(ctx, findRequest(ctx, requestId));
        const { damage: prepared } = request.detail;
        if (prepared && knows(ctx.viewer, request))
            return rollReply(ctx, damageFailures(ctx, request, { amount: prepared }));
        requireTable(ctx);
        const fields = [
            { ...AMOUNT_FIELD, hint: 'A number or dice. A partial success takes half, and the request closes.' },
            typeField(rulebookOf(ctx)),
        ];
        return withForm(ctx, { title: 'Damage those who failed', fields }, (field) => rollReply(ctx, damageFailures(ctx, request, { amount: field('amount'), type: field('type') || undefined })));
    },
});
