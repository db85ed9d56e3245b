import { capitalised } from '../../text/prose.ts';
import type { Rulebook } from '../game.ts';
import { PASS_OR_FAIL, writeBands } from '../outcomes.ts';
import type { Outcome } from '../roll-rules.ts';
import { DYING_COUNTERS, withCounter, withoutCounters } from '../sheet/counters.ts';
import { withEffect } from '../sheet/effects.ts';
import { findNamed } from '../sheet/part.ts';
import type { Effect, Sheet } from '../sheet/sheet.ts';
import type { Dying } from './blows.ts';
import { isDown, isLabel } from './effects.ts';
import { withLoss } from './health.ts';

// A player's character at 0 Health. How it is faring is kept in counters, so a GM can correct it like any other.

const [RATING, SUCCESSES, FAILURES] = DYING_COUNTERS;

const DEAD: Effect = { name: 'Dead', advantage: 0, disadvantage: 0, bonus: 0, on: null };

/** Once the saves have `failed`, the GM chooses between dead and stable. The bot never does. */
export type DyingState = 'dying' | 'failed' | 'stable' | 'dead';

export const isDead = ({ effects }: Pick<Sheet, 'effects'>): boolean =>
  effects.some((effect) => isLabel(effect) && effect.name.toLowerCase() === 'dead');

/** Nothing, above 0 Health or in a game without saves. */
export function dyingOf({ game }: Rulebook, sheet: Sheet): Dying | undefined {
  const { saves } = game.combat.dying;
  if (!saves || !isDown(sheet)) return undefined;
  const count = (name: string) => findNamed(sheet.counters, name)?.value;
  // Health that was taken off by hand came from no blow.
  const { rating } = saves.afterBlow({ damage: 0, excess: 0, maxHealth: Infinity }, undefined);
  return {
    rating: rating && (count(RATING) ?? rating),
    successes: count(SUCCESSES) ?? 0,
    failures: count(FAILURES) ?? 0,
  };
}

export function dyingState(sheet: Sheet): DyingState | undefined {
  if (isDead(sheet)) return 'dead';
  if (!isDown(sheet)) return undefined;
  const isFull = (name: string) =>
    sheet.counters.some((each) => each.name === name && each.value >= (each.max ?? Infinity));
  return isFull(FAILURES) ? 'failed' : isFull(SUCCESSES) ? 'stable' : 'dying';
}

const withoutDying = (sheet: Sheet): Sheet => withoutCounters(sheet, RATING, SUCCESSES, FAILURES);

/** Any healing ends it. */
export const upAgain = (sheet: Sheet): Sheet => (isDown(sheet) ? sheet : withoutDying(sheet));

export function withDying({ game }: Rulebook, sheet: Sheet, dying: Dying | undefined): Sheet {
  const { saves } = game.combat.dying;
  if (!saves || !dying) return withoutDying(sheet);
  const counters = [
    ...(dying.rating === undefined ? [] : [{ name: RATING, value: dying.rating, max: null }]),
    { name: SUCCESSES, value: Math.min(dying.successes, saves.successes), max: saves.successes },
    { name: FAILURES, value: Math.min(dying.failures, saves.failures), max: saves.failures },
  ];
  return counters.reduce(withCounter, sheet);
}

/** A save has no partial success, whatever the table's own outcomes are. */
export const bookForDying = (book: Rulebook): Rulebook => ({
  ...book,
  houseRules: { ...book.houseRules, outcomes: writeBands(PASS_OR_FAIL) },
});

/** A critical gets up with 1 Health, and a fumble counts twice. */
export function afterSave(book: Rulebook, sheet: Sheet, dying: Dying, { tone, extreme }: Outcome): Sheet {
  if (extreme === 1) return upAgain(withLoss(sheet, { lost: -1 }));
  const counted =
    tone === 'failure' ? { failures: dying.failures + (extreme ? 2 : 1) } : { successes: dying.successes + 1 };
  return withDying(book, sheet, { ...dying, ...counted });
}

export function withFate(book: Rulebook, sheet: Sheet, fate: 'stable' | 'dead'): Sheet {
  if (fate === 'dead') return withoutDying({ ...sheet, effects: withEffect(sheet.effects, DEAD) });
  return withDying(book, sheet, { ...dyingOf(book, sheet), successes: Infinity, failures: 0 });
}

/** `Enduring`, `Stable` or `Dead`, as the table would say it. */
export function dyingName({ game }: Rulebook, sheet: Sheet): string | undefined {
  const state = dyingState(sheet);
  if (state === 'failed') return 'Out of saves (the GM decides)';
  return state && (state === 'stable' || state === 'dead' ? capitalised(state) : game.combat.dying.name);
}

/** What to call the save that a character has to make, if there is one. */
export function dyingSaveOf(book: Rulebook, sheet: Sheet): string | undefined {
  const { saves, name } = book.game.combat.dying;
  if (!saves || dyingState(sheet) !== 'dying') return undefined;
  return dyingOf(book, sheet)?.rating === undefined ? saves.subject(sheet.stats, book).name : `${name} save`;
}

/** How a character stands after a save. */
export function dyingText(book: Rulebook, { name, sheet }: Readonly<{ name: string; sheet: Sheet }>): string {
  const [state, dying, { saves }] = [dyingState(sheet), dyingOf(book, sheet), book.game.combat.dying];
  if (!dying) return `${name} is up again.`;
  if (state === 'failed') return `The saves of ${name} are over.`;
  if (state !== 'dying') return `${name} is ${state}.`;
  return `${name} has ${dying.successes} of ${saves?.successes} successes, and ${dying.failures} of ${saves?.failures} failures.`;
}
