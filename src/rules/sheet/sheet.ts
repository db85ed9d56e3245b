export const SHEET_VERSION = 1;

/** A lasting modifier. `on` is a skill's id, `checks`, `attacks` or `saves`, or null for every roll. */
export type Effect = Readonly<{
  name: string;
  advantage: number;
  disadvantage: number;
  bonus: number;
  on: string | null;
}>;

export type Counter = Readonly<{ name: string; value: number; max: number | null }>;

export type Sheet<Stats = unknown> = Readonly<{
  version: typeof SHEET_VERSION;
  stats: Stats;
  effects: readonly Effect[];
  counters: readonly Counter[];
}>;

export const blankSheet = <Stats>(game: { sheets: { blank(): Stats } }): Sheet<Stats> => ({
  version: SHEET_VERSION,
  stats: game.sheets.blank(),
  effects: [],
  counters: [],
});
