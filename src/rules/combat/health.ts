import { tidy } from '../../dice/index.ts';
import type { Rulebook } from '../game.ts';
import { healthOf, shifted, TEMPORARY, withCounter, withoutCounters } from '../sheet/counters.ts';
import { findNamed } from '../sheet/part.ts';
import type { Counter, Effect, Sheet } from '../sheet/sheet.ts';
import { isLabel, isTimed } from './effects.ts';

// What damage and healing do to Health, and to temporary Health.

/** Both are negative for what was gained. */
export type Loss = Readonly<{ lost: number; lostTemporary?: number }>;

export const temporaryOf = ({ counters }: Sheet): number => findNamed(counters, TEMPORARY)?.value ?? 0;

const withTemporary = (sheet: Sheet, value: number): Sheet =>
  value > 0 ? withCounter(sheet, { name: TEMPORARY, value, max: null }) : withoutCounters(sheet, TEMPORARY);

export const withoutTemporary = <Stats>(sheet: Sheet<Stats>): Sheet<Stats> => withoutCounters(sheet, TEMPORARY);

/** It stops at 0 and at the maximum. */
export function withLoss(sheet: Sheet, { lost, lostTemporary = 0 }: Loss): Sheet {
  const health = healthOf(sheet.counters);
  const moved = health && lost !== 0 ? withCounter(sheet, shifted(health, -lost)) : sheet;
  return lostTemporary === 0 ? moved : withTemporary(moved, tidy(temporaryOf(sheet) - lostTemporary));
}

/** Temporary Health is spent first. */
export function lossFrom(damage: number, sheet: Sheet, health: Counter): Required<Loss> {
  const lostTemporary = Math.min(damage, temporaryOf(sheet));
  return { lostTemporary, lost: Math.min(health.value, tidy(damage - lostTemporary)) };
}

export const gainFrom = (healing: number, health: Counter): Loss => ({
  lost: tidy(health.value - shifted(health, healing).value),
});

/** A new grant replaces the old, if it is larger. */
export const grantFrom = (amount: number, sheet: Sheet): Loss => ({
  lost: 0,
  lostTemporary: Math.min(0, tidy(temporaryOf(sheet) - amount)),
});

/** As it was before any fight. Some counters, such as wounds, start empty. */
export function freshSheet(book: Rulebook, sheet: Sheet): Sheet {
  const starts = book.game.sheets.counters?.(sheet.stats, book).filter(({ value, max }) => value !== max) ?? [];
  const counters = withoutTemporary(sheet).counters.map((counter) => ({
    ...counter,
    value: findNamed(starts, counter.name)?.value ?? counter.max ?? counter.value,
  }));
  const isPassing = (effect: Effect) =>
    isTimed(effect) || (isLabel(effect) && book.game.combat.conditions.exact(effect.name));
  return { ...sheet, counters, effects: sheet.effects.filter((effect) => !isPassing(effect)) };
}
