export const SHEET_VERSION = 1;
export const blankSheet = (game) => ({
    version: SHEET_VERSION,
    stats: game.sheets.blank(),
    effects: [],
    counters: [],
});
/** The optional parts that are there. */
export const extrasOf = ({ version, stats, effects, counters, ...optional }) => Object.fromEntries(Object.entries(optional).filter(([, part]) => part?.length));
export function withoutEmptyParts(sheet) {
    const { version, stats, effects, counters } = sheet;
    return { version, stats, effects, counters, ...extrasOf(sheet) };
}
