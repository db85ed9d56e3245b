import type { Rulebook } from '../game.ts';
import { resized } from './counters.ts';
import { findNamed, withNamed } from './part.ts';
import type { Counter, Sheet } from './sheet.ts';

// The counters that a game works out from a sheet's stats.

const givenBy = (book: Rulebook, { stats }: Sheet): Counter[] => book.game.sheets.counters?.(stats, book) ?? [];

/** The sheet gains those that its stats newly give. A maximum that was the game's follows them, unless this change sets it. */
export function withGamesCounters(book: Rulebook, sheet: Sheet, before?: Sheet): Sheet {
  return following(sheet, before ? givenBy(book, before) : [], givenBy(book, sheet), (held, max, given) =>
    findNamed(before?.counters ?? [], held.name)?.max === held.max
      ? resized(held, max - (held.max ?? 0), given.value > 0)
      : held,
  );
}

/** A new version moves a maximum and leaves the value alone, so that going back to the old one loses nothing. */
export const withNewVersionsCounters = (book: Rulebook, sheet: Sheet, earlier: Rulebook): Sheet =>
  following(sheet, givenBy(earlier, sheet), givenBy(book, sheet), (held, max) => ({ ...held, max }));

/** `move` is for a counter whose maximum is still the one that the game gave, where it now gives another. */
function following(
  sheet: Sheet,
  gave: readonly Counter[],
  gives: readonly Counter[],
  move: (held: Counter, max: number, given: Counter) => Counter,
): Sheet {
  const counters = gives.reduce((all, given) => {
    const [held, was] = [findNamed(all, given.name), findNamed(gave, given.name)];
    if (!was) return withNamed(all, held ? { ...given, ...held, max: held.max ?? given.max } : given);
    if (!held?.max || held.max !== was.max || !given.max || given.max === was.max) return all;
    return withNamed(all, move(held, given.max, given));
  }, sheet.counters);
  return counters === sheet.counters ? sheet : { ...sheet, counters };
}
