import { isRollUnder, plusNumber, printCompact, tidy, } from '../dice/index.js';
import { NameIndex } from '../text/names.js';
import { code, counted } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
import { ATTACKS_AGAINST, influencesOf } from './combat/condition.js';
import { conditionsOf, DEFENCE, isLabel } from './combat/effects.js';
import { findCounter } from './sheet/counters.js';
export const partsOf = (plan) => [plan, ...(plan.others ?? [])];
/** Plans with one key have the same odds. */
export const keyOfPlan = ({ expression, target, ruling, others, result }) => JSON.stringify([expression, target, ruling, others, result]);
export const isPlan = (planned) => 'expression' in planned;
export function planRoll(book, sheet, subject, adjustments = {}, situation = {}) {
    let { advantage = 0, disadvantage = 0 } = adjustments;
    requireAdvantageRule(book, adjustments);
    const bonuses = [];
    const sources = [];
    const influences = influencesOn(book, sheet, subject, situation);
    for (const influence of influences) {
        advantage += influence.advantage ?? 0;
        disadvantage += influence.disadvantage ?? 0;
        if (influence.bonus)
            bonuses.push({ name: influence.name, value: influence.bonus });
        else
            sources.push(reasonFor(influence));
    }
    if (adjustments.bonus)
        bonuses.push({ name: 'Bonus', value: adjustments.bonus });
    const { ability, abilityChosenBy } = adjustments;
    const all = { advantage, disadvantage, ability, abilityChosenBy, bonus: sumOf(bonuses) };
    const forced = influences.find((each) => each.dice)?.dice;
    const [own, ...others] = (forced ? [forced] : (subject.damage ?? [])).map((each) => ownDraft(book, each, all));
    const draft = own ?? book.game.plan(sheet.stats, subject, all, book, sheet.counters);
    if (!('dice' in draft))
        return draft;
    const modifiers = [...draft.modifiers, ...bonuses];
    const isWhole = draft.ruling || (own && modifiers.length === 0);
    const results = influences.map(({ result }) => result);
    return {
        kind: subject.kind,
        label: subject.name,
        expression: isWhole ? draft.dice : plusNumber(draft.dice, sumOf(modifiers)),
        others: others.length > 0 ? others.map(({ dice }) => ({ expression: dice })) : undefined,
        ruling: draft.ruling,
        target: draft.target,
        result: results.includes('passes') ? 'passes' : results.find(Boolean),
        modifiers,
        reasons: [...draft.reasons, ...sources],
        notes: [],
        effects: influences.length > 0 ? [...new Set(influences.map(({ name }) => name))] : undefined,
        ranged: situation.ranged,
    };
}
export const ownDraft = (book, dice, adjustments) => ({
    modifiers: [],
    ...(book.game.combat.damageDice?.(dice, adjustments, book) ?? { dice, reasons: [] }),
});
function reasonFor({ name, reminder, result }) {
    const remark = reminder ?? result;
    return remark ? `${name} (${remark})` : name;
}
/** A planned roll without its flat number. */
export const diceOf = ({ expression }) => expression.kind === 'binary' ? expression.left : expression;
export const sumOf = (modifiers) => tidy(modifiers.reduce((sum, { value }) => sum + value, 0));
/** The sheet's own effects, those of the rules, and the conditions on either side. */
function influencesOn(book, sheet, subject, situation) {
    const { ranged, target = [], isDefence, isUnhampered } = situation;
    const byRule = (!isUnhampered && book.game.ruleEffects?.(sheet, subject, book)) || [];
    const conditions = isUnhampered ? [] : conditionsOf(book, sheet);
    if (sheet.effects.length + conditions.length + target.length === 0)
        return byRule;
    const on = [`${subject.kind}s`, subject.id, book.game.parentOf?.(sheet.stats, subject) ?? subject.id];
    if (isDefence)
        on.push(DEFENCE.id);
    const keys = [...on, ranged ? 'ranged' : 'melee'];
    return [
        ...sheet.effects.filter((effect) => !isLabel(effect) && (effect.on === null || on.includes(effect.on))),
        ...byRule,
        ...influencesOf(conditions, on, keys),
        ...influencesOf(target, [ATTACKS_AGAINST], keys).map((each) => ({ ...each, name: `Target ${each.name}` })),
    ];
}
export function describeSources({ advantage, disadvantage }) {
    const describe = (count, word) => (count === 0 ? [] : [count === 1 ? word : counted(count, word)]);
    return [...describe(advantage, 'advantage'), ...describe(disadvantage, 'disadvantage')];
}
export function requireAdvantageRule({ game }, { advantage, disadvantage }) {
    if ((advantage || disadvantage) && !game.hasAdvantage) {
        refuse('against-rules', `${game.name} has no advantage or disadvantage. Use ${code('bonus')} instead, negative for a penalty.`);
    }
}
/** The id of an ability that was named for a roll, or for any roll when there is no subject. */
export function findAbility({ game }, typed, subject) {
    const abilities = game.abilities.all;
    if (abilities.length === 0) {
        refuse('against-rules', `In ${game.name} a skill can't be rolled with another statistic. Leave ${code('ability')} out.`);
    }
    if (subject && !subject.takesAbility) {
        refuse('against-rules', `${subject.name} always uses its own score. Leave ${code('ability')} out.`);
    }
    return game.abilities.find(typed, `The abilities are ${abilities.map(({ name }) => name).join(', ')}.`).id;
}
const NO_WEAPONS = new NameIndex('weapon', []);
export const weaponsOf = (book) => book.game.combat.weapons?.in(book) ?? NO_WEAPONS;
/** A roll in brief, for lists: `3d10+2.5`. */
export function previewRoll(book, sheet, subject, adjustments) {
    const planned = planRoll(book, sheet, subject, adjustments);
    if (isPlan(planned))
        return (partsOf(planned)
            .map(({ expression }) => printCompact(expression))
            .join(' and ') + (isRollUnder(planned.target) ? ` ≤ ${planned.target?.value}` : ''));
    return 'preview' in planned ? planned.preview : 'not available';
}
/** What `@name` stands for in dice. */
export const sheetValue = (book, sheet, name) => book.game.sheets.value(sheet.stats, name, book) ?? findCounter(sheet.counters, name)?.value;
