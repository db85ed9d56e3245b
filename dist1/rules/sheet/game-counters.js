import { resized } from './counters.js';
import { findNamed, withNamed } from './part.js';
/** A new sheet gets the counters that its game gives. Later, a maximum that was the game's follows the stats, and a new version of the game. */
export function withGamesCounters(book, sheet, before, earlierBook = book) {
    const { sheets } = book.game;
    const earlier = (before && earlierBook.game.sheets.counters?.(before.stats, earlierBook)) ?? [];
    const counters = (sheets.counters?.(sheet.stats, book) ?? []).reduce((all, given) => {
        const held = findNamed(all, given.name);
        if (!before || !findNamed(earlier, given.name))
            return withNamed(all, held ? { ...given, ...held, max: held.max ?? given.max } : given);
        const [was, old] = [findNamed(earlier, given.name)?.max, findNamed(before.counters, given.name)];
        if (!held || !was || !given.max || held.max !== was || old?.max !== was || given.max === was)
            return all;
        // A new version leaves the value alone, so that going back to the old one loses nothing.
        return withNamed(all, earlierBook === book ? resized(held, given.max - was, given.value > 0) : { ...held, max: given.max });
    }, sheet.counters);
    return counters === sheet.counters ? sheet : { ...sheet, counters };
}
