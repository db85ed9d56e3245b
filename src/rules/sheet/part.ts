import { keyOf } from '../../text/names.ts';
import { grouped } from '../../text/prose.ts';
import type { Problems } from '../../text/refusal.ts';
import type { Rulebook } from '../game.ts';
import type { SheetField } from './fields.ts';
import type { SheetReading } from './reading.ts';
import type { Sheet } from './sheet.ts';
import type { Entry, Section } from './shown.ts';

/** One kind of entry that a sheet can hold in any game. */
export type Part = Readonly<{
  key: Exclude<keyof Sheet, 'version' | 'stats'>;
  /** Its entries start with one of these names. */
  fields: readonly SheetField[];
  /** What the sheet gains from an entry, which is a field's name and then `rest`. */
  read(rest: string, sheet: Sheet, reading: SheetReading, field: SheetField): Partial<Sheet>;
  write(sheet: Sheet, book: Rulebook): Entry[];
  check?(sheet: Sheet, problems: Problems, book: Rulebook): void;
  describe?(sheet: Sheet, book: Rulebook): Section;
  /** Only the owner and the GM may read it. */
  isPrivate?: true;
}>;

/** `Wields none` takes away what `Wields Flail` added. */
export const isNone = (rest: string): boolean => /^(none|nothing|remove|[-–—])$/i.test(rest);

export function findNamed<T extends Readonly<{ name: string }>>(items: readonly T[], name: string): T | undefined {
  const key = keyOf(name);
  return items.find((item) => keyOf(item.name) === key);
}

/** The list with `item` in the place of its namesake, or else at the end. */
export function withNamed<T extends Readonly<{ name: string }>>(items: readonly T[], item: T): T[] {
  const namesake = findNamed(items, item.name);
  return namesake ? items.with(items.indexOf(namesake), item) : [...items, item];
}

export function withoutNamed<T extends Readonly<{ name: string }>>(items: readonly T[], name: string): T[] {
  const namesake = findNamed(items, name);
  return items.filter((item) => item !== namesake);
}

export function checkCount(list: readonly unknown[] | undefined, most: number, what: string, problems: Problems): void {
  if (list && list.length > most)
    problems.add('limit', `There is room for ${grouped(most)} ${what} at most. Remove one first.`);
}

/** `withNamed` for each of `others`. */
export const withAllNamed = <T extends Readonly<{ name: string }>>(
  items: readonly T[] = [],
  others: readonly T[] = [],
): T[] => [...new Map([...items, ...others].map((item) => [keyOf(item.name), item])).values()];
