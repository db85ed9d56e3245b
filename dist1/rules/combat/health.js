import { tidy } from '../../dice/index.js';
import { healthOf, shifted, TEMPORARY, withCounter, withoutCounters } from '../sheet/counters.js';
import { findNamed } from '../sheet/part.js';
import { isLabel, isTimed } from './effects.js';
export const temporaryOf = ({ counters }) => findNamed(counters, TEMPORARY)?.value ?? 0;
const withTemporary = (sheet, value) => value > 0 ? withCounter(sheet, { name: TEMPORARY, value, max: null }) : withoutCounters(sheet, TEMPORARY);
export const withoutTemporary = (sheet) => withoutCounters(sheet, TEMPORARY);
/** It stops at 0 and at the maximum. */
export function withLoss(sheet, { lost, lostTemporary = 0 }) {
    const health = healthOf(sheet.counters);
    const moved = health && lost !== 0 ? withCounter(sheet, shifted(health, -lost)) : sheet;
    return lostTemporary === 0 ? moved : withTemporary(moved, tidy(temporaryOf(sheet) - lostTemporary));
}
/** Temporary Health is spent first. */
export function lossFrom(damage, sheet, health) {
    const lostTemporary = Math.min(damage, temporaryOf(sheet));
    return { lostTemporary, lost: Math.min(health.value, tidy(damage - lostTemporary)) };
}
export const gainFrom = (healing, health) => ({
    lost: tidy(health.value - shifted(health, healing).value),
});
/** A new grant replaces the old, if it is larger. */
export const grantFrom = (amount, sheet) => ({
    lost: 0,
    lostTemporary: Math.min(0, tidy(temporaryOf(sheet) - amount)),
});
/** As it was before any fight. Some counters, such as wounds, start empty. */
export function freshSheet(book, sheet) {
    const starts = book.game.sheets.counters?.(sheet.stats, book).filter(({ value, max }) => value !== max) ?? [];
    const counters = withoutTemporary(sheet).counters.map((counter) => ({
        ...counter,
        value: findNamed(starts, counter.name)?.value ?? counter.max ?? counter.value,
    }));
    const isPassing = (effect) => isTimed(effect) || (isLabel(effect) && book.game.combat.conditions.exact(effect.name));
    return { ...sheet, counters, effects: sheet.effects.filter((effect) => !isPassing(effect)) };
}
