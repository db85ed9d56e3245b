import { findAmong, referenceTo } from '../../play/characters/find.js';
import { likeliestSkills } from '../../play/characters/rollables.js';
import { findSeveral } from '../../play/characters/several.js';
import { discloseFighter } from '../../play/disclose.js';
import { giveCondition, requireConditionRight, takeCondition } from '../../play/fights/conditions.js';
import { dealDamage, giveHealing } from '../../play/fights/damage.js';
import { isEnemyIn, isInFight } from '../../play/fights/order.js';
import { EDGES, inView, targetsChosen } from '../../play/fights/picker.js';
import { actingTurn, ownTurnIn, sameTurn } from '../../play/fights/turns.js';
import { requireGm } from '../../play/permissions.js';
import { makeRoll } from '../../play/rolls/make.js';
import { rulebookOf } from '../../play/rulebooks.js';
import { previewRoll } from '../../rules/plan.js';
import { TEMPORARY } from '../../rules/sheet/counters.js';
import { effectOf } from '../../rules/sheet/effects.js';
import { clip, counted } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
import { TURN_CHECK, TURN_CONDITION, TURN_DAMAGE, TURN_HEAL } from '../../views/fights/buttons.js';
import { conditionLines } from '../../views/fights/conditions.js';
import { fighterHint } from '../../views/fights/picker.js';
import { MAX } from '../../views/message.js';
import { dotted, lines } from '../../views/text.js';
import { chosenIn, menuFields, withForm } from '../framework/forms.js';
import { rollReply } from '../rolls/replies.js';
import { AMOUNT_FIELD, harmReply, typeField } from './damage.js';
import { onCard } from './turn.js';
// Check, Heal, Condition and Damage on the turn card: one form each.
/** Two menus' worth, which leaves a form room for three more fields. */
const MOST_LISTED = 2 * MAX.options;
function whomFields(ctx, book, candidates) {
    if (candidates.length > MOST_LISTED)
        return [{ key: 'names', label: 'Whom', hint: 'A name, a list, party or enemies' }];
    ctx.dialogue.concern(...candidates);
    const choices = candidates.map((each) => ({
        name: clip(dotted(each.name, fighterHint(discloseFighter(each, book, ctx.viewer))), 100),
        value: String(each.id),
    }));
    return menuFields({ key: 'whom', label: 'Whom', choices, most: MAX.options });
}
function whomChosen(ctx, turn) {
    const [typed, known] = [ctx.dialogue.fields?.names, inView(turn)];
    const named = typed &&
        findSeveral(ctx, typed, known, (name) => findAmong(ctx, known, name)).filter(({ id }) => isInFight(turn.fight, id));
    const values = named ? named.map(({ id }) => String(id)) : chosenIn(ctx, 'whom');
    return values.length > 0 ? targetsChosen(turn, values) : refuse('invalid', 'Choose whom it is for.');
}
const EDGE_FIELD = {
    key: 'edge',
    label: 'With',
    optional: true,
    choices: [
        { name: 'Advantage', value: '1' },
        { name: 'Disadvantage', value: '2' },
    ],
};
const check = onCard(TURN_CHECK, (args, ctx) => {
    const { current } = actingTurn(ctx, args);
    const book = ctx.bookFor(current);
    const choices = likeliestSkills(book, current.sheet).map((skill) => ({
        name: dotted(skill.name, previewRoll(book, current.sheet, skill)),
        value: clip(skill.name, 100),
    }));
    const fields = [
        ...menuFields({ key: 'skill', label: 'Skill', choices, optional: true }),
        { key: 'other', label: 'Or any other, by name', optional: true },
        ...(book.game.hasAdvantage ? [EDGE_FIELD] : []),
    ];
    return withForm(ctx, { title: `Check for ${current.name}`, fields }, (field) => {
        const what = field('other') || field('skill') || refuse('invalid', 'Choose a skill, or name one.');
        return rollReply(ctx, makeRoll(ctx, { ...EDGES[Number(field('edge'))], kind: 'check', what, as: referenceTo(current) }));
    });
});
const TEMPORARY_FIELD = {
    key: 'temporary',
    label: 'As',
    optional: true,
    choices: [{ name: TEMPORARY, value: 'yes' }],
};
const healing = onCard(TURN_HEAL, (args, ctx) => {
    const turn = actingTurn(ctx, args);
    const { current } = turn;
    const candidates = inView(turn).filter((each) => ctx.isGm || !isEnemyIn(turn.fight, each));
    const fields = [...whomFields(ctx, ctx.bookFor(current), candidates), AMOUNT_FIELD, TEMPORARY_FIELD];
    return withForm(ctx, { title: `${current.name} heals`, fields }, (field) => {
        const order = { amount: field('amount'), temporary: field('temporary') !== '', as: referenceTo(current) };
        return harmReply(ctx, giveHealing(ctx, { ...order, targets: whomChosen(ctx, turn) }));
    });
});
const damaging = onCard(TURN_DAMAGE, (args, ctx) => {
    requireGm(ctx, 'deal damage from the card');
    const turn = sameTurn(ctx, args);
    const book = rulebookOf(ctx);
    return withForm(ctx, { title: 'Damage', fields: [...whomFields(ctx, book, inView(turn)), AMOUNT_FIELD, typeField(book)] }, (field) => harmReply(ctx, dealDamage(ctx, { amount: field('amount'), type: field('type') || undefined, targets: whomChosen(ctx, turn) })));
});
const LASTS = {
    key: 'lasts',
    label: 'For how long',
    value: 'until removed',
    choices: [
        { name: 'Until it is removed', value: 'until removed' },
        ...[1, 2, 3, 4, 5, 10].map((rounds) => ({ name: counted(rounds, 'round'), value: String(rounds) })),
        { name: 'Remove it now', value: 'remove' },
    ],
};
const condition = onCard(TURN_CONDITION, (args, ctx) => {
    const turn = ownTurnIn(ctx, args);
    const book = ctx.bookFor(turn.current);
    requireConditionRight(ctx, book);
    const choices = book.game.combat.conditions.all.map(({ name }) => ({ name, value: name }));
    const label = {
        key: 'label',
        label: choices.length > 0 ? 'Or any other, by name' : 'Condition',
        optional: choices.length > 0,
    };
    const fields = [
        ...whomFields(ctx, book, inView(turn)),
        ...menuFields({ key: 'condition', label: 'Condition', choices, optional: true }),
        label,
        LASTS,
    ];
    return withForm(ctx, { title: 'Condition', fields }, (field) => {
        const name = field('label') || field('condition') || refuse('invalid', 'Choose a condition, or name one.');
        const effect = effectOf(book, { name, rounds: Number(field('lasts')) || undefined });
        const isRemoved = field('lasts') === 'remove';
        const bearers = (isRemoved ? takeCondition : giveCondition)(ctx, whomChosen(ctx, turn), effect);
        const changes = bearers.map((each) => ({ ...effect, bearer: each.name, isRemoved }));
        return { public: { content: lines(...conditionLines(changes)) } };
    });
});
export const turnFormPresses = [check, healing, damaging, condition];
