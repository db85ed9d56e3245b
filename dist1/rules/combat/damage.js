import { evaluate, halve, tidy } from '../../dice/index.js';
import { isPlan, planRoll } from '../plan.js';
import { conditionsOf } from './effects.js';
export function obstacleTo(book, target, blow) {
    const conditions = conditionsOf(book, target);
    const applying = (target.resistances ?? []).filter(({ type }) => type === blow.type);
    const kinds = applying.filter(({ when }) => !when).map(({ kind }) => kind);
    const isImmune = conditions.some(({ immune, freezesHealth }) => freezesHealth || immune?.includes(blow.type ?? ''));
    if (isImmune || kinds.includes('immune'))
        return { scaled: 'immune' };
    const uncertain = applying.find(({ when }) => when);
    return {
        protection: book.game.combat.protection(target, blow, book),
        // Resistance and vulnerability cancel.
        scaled: kinds.length === 1 ? kinds[0] : undefined,
        maybe: uncertain && `${uncertain.kind}: ${uncertain.when}`,
    };
}
export function damageTaken(amount, less, scaled, { game }) {
    const through = Math.max(0, tidy(amount - less));
    if (scaled === 'resists')
        return halve(through, game.combat.halves);
    return scaled === 'immune' ? 0 : through * (scaled ? 2 : 1);
}
/** A save that a condition fails takes nothing off. */
export function planSave(book, target, save) {
    const plan = planRoll(book, target, save);
    return isPlan(plan) && plan.result !== 'fails' ? plan.expression : { kind: 'number', value: 0 };
}
export function settle(book, target, rolls, dice) {
    let used = 0;
    return rolls.map(({ amount, ...blow }) => {
        const { protection, scaled, maybe } = obstacleTo(book, target, blow);
        let less;
        if (protection && 'save' in protection)
            less = { name: protection.save.name, value: evaluate(planSave(book, target, protection.save), dice).total };
        else if (protection)
            less = {
                name: protection.name,
                value: protection.isOnce ? Math.max(0, protection.value - used) : protection.value,
            };
        used += Math.max(0, amount);
        return { amount, type: blow.type, less, scaled, maybe, taken: damageTaken(amount, less?.value ?? 0, scaled, book) };
    });
}
