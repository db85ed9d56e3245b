import { settingOf } from '../../../rules/house-rules.js';
import { healthOf } from '../../../rules/sheet/counters.js';
import { wounds } from '../house-rules.js';
/** The share of Health, in hundredths, under which each begins. The worst comes first. */
const WOUNDS = { "Death's Door": 10, Bloodied: 20, Injured: 30 };
function has(wound, { counters }, book) {
    const health = settingOf(wounds, book) === 'on' ? healthOf(counters) : undefined;
    return Boolean(health?.max && health.value * 100 < health.max * WOUNDS[wound]);
}
export const woundOf = (sheet, book) => Object.keys(WOUNDS).find((wound) => has(wound, sheet, book));
const hindrance = (name) => ({ name, advantage: 0, disadvantage: 1, bonus: 0, on: null });
export function ruleEffects(sheet, subject, book) {
    const found = subject.kind === 'attack' && subject.id === 'long range rifle' ? [hindrance(subject.name)] : [];
    const wound = subject.kind === 'check' ? 'Injured' : "Death's Door";
    return subject.type !== 'ability' && has(wound, sheet, book) ? [...found, hindrance(wound)] : found;
}
