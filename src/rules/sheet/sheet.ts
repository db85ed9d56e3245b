export const SHEET_VERSION = 1;

/**
 * A lasting modifier. `on` is a skill's id, `checks`, `attacks`, `saves` or a defence, or null for every roll. One with no
 * numbers is the game's condition of that name, or else a plain label. `rounds` is how many of its bearer's turns it has left.
 */
export type Effect = Readonly<{
  name: string;
  advantage: number;
  disadvantage: number;
  bonus: number;
  on: string | null;
  rounds?: number;
}>;

/** With `rest`, a long rest refills it. */
export type Counter = Readonly<{ name: string; value: number; max: number | null; rest?: true }>;

/** One roll of an attack. With several types, it is any one of them. */
export type Damage = Readonly<{ dice: string; types: readonly string[] }>;

/** `ammunition` names an item or a counter, and `skill` is the id of the one that it rolls to hit with. */
export type Attack = Readonly<{
  name: string;
  damage: readonly Damage[];
  ranged?: true;
  piercing?: true;
  ammunition?: string;
  skill?: string;
}>;

/** `when` is a condition in words, which the table judges. */
export type Resistance = Readonly<{ kind: 'resists' | 'vulnerable' | 'immune'; type: string; when?: string }>;

export type Item = Readonly<{ name: string; count: number }>;

/** An optional part is left out while it is empty, since every roll reads its sheet. */
export type Sheet<Stats = unknown> = Readonly<{
  version: typeof SHEET_VERSION;
  stats: Stats;
  effects: readonly Effect[];
  counters: readonly Counter[];
  /** The ids of weapons. */
  wields?: readonly string[];
  attacks?: readonly Attack[];
  resistances?: readonly Resistance[];
  items?: readonly Item[];
  heritage?: string;
  background?: string;
  portrait?: string;
  /** For the owner and the GM alone. */
  notes?: readonly string[];
}>;

export const blankSheet = <Stats>(game: { sheets: { blank(): Stats } }): Sheet<Stats> => ({
  version: SHEET_VERSION,
  stats: game.sheets.blank(),
  effects: [],
  counters: [],
});

/** The optional parts that are there. */
export const extrasOf = ({ version, stats, effects, counters, ...optional }: Sheet): Partial<Sheet> =>
  Object.fromEntries(Object.entries(optional).filter(([, part]) => part?.length));

export function withoutEmptyParts(sheet: Sheet): Sheet {
  const { version, stats, effects, counters } = sheet;
  return { version, stats, effects, counters, ...extrasOf(sheet) };
}
