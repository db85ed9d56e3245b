// A sheet as it is written out and shown.

/** Part of a sheet. `brief` is what is worth echoing after a change, if anything. */
export type Section = Readonly<{ title: string; lines: readonly string[]; brief?: readonly string[] }>;

/** One line of sheet text. `usual` marks a value that goes without saying, and is left out when a sheet is written. */
export type Entry = Readonly<{ name: string; value: string | number; usual?: boolean; about?: About }>;

export const entryText = ({ name, value }: Pick<Entry, 'name' | 'value'>): string => `${name} ${value}`.trim();

/** What kind of thing an entry is, by which a change to it is put into words. */
export type EntryKind =
  | 'value'
  | 'level'
  | 'skill'
  | 'points'
  | 'proficiency'
  | 'health'
  | 'counter'
  | 'effect'
  | 'item'
  | 'weapon'
  | 'attack'
  | 'resistance'
  | 'portrait'
  | 'private';

/** An entry as people speak of it, where that is not how sheet text spells it. */
export type About = Readonly<{
  kind: EntryKind;
  /** For points, what one of them is called. */
  name?: string;
  /** For points, what several are called, if not the same. */
  plural?: string;
  value?: string | number;
  max?: number;
  /** A counter that a rest refills. */
  rest?: true;
  skillId?: string;
  /** The entry only says that the sheet lacks it, as for an untrained skill. */
  isAbsent?: boolean;
}>;
