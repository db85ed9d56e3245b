import { type Named, type NameIndex, named } from '../../text/names.ts';

/** Something that a sheet holds under a name. */
export type SheetField = Named &
  Readonly<{
    /**
     * What follows the name: a `number`; a `counter`'s value, with its maximum or without; a number of an `item`; one or
     * more `choices`; a few `words`, kept as they are; `prose`; a `list` of things; a `phrase` with a form of its
     * own; or `nothing`.
     */
    takes: 'number' | 'counter' | 'item' | 'choices' | 'words' | 'prose' | 'list' | 'phrase' | 'nothing';
    /** The words that can follow it. */
    choices?: NameIndex<Named>;
    /** It also names a thing that can be carried, as a weapon or a tool does. */
    isGear?: boolean;
  }>;

export const field = <Takes extends SheetField['takes']>(takes: Takes, name: string, ...aliases: string[]) => ({
  ...named(name, ...aliases),
  takes,
});

/** Where a name could end: at a space, a separator or the first digit of a number. */
const BOUNDARY = /(?<=[\p{L}\p{M}])(?=\p{N})|(?<=\S)(?=[\s:=：＝]|$)/gu;
const MOST_WORDS = 12;

export type Labelled<Field> = Readonly<{ field: Field; label: string; rest: string }>;

/** The longest name that an entry starts with, and what follows it. A name never runs on past a colon or into quotes. */
export function splitLabel<Field extends Named>(
  fields: Pick<NameIndex<Field>, 'exact'>,
  entry: string,
): Labelled<Field> | undefined {
  const head = /^[^"“„:=：＝]{0,80}/.exec(entry)?.[0] ?? '';
  const ends = Array.from(head.matchAll(BOUNDARY), ({ index }) => index).slice(0, MOST_WORDS);
  for (const end of ends.reverse()) {
    const label = head.slice(0, end);
    // Punctuation counts for nothing in a name, so "Health -" would pass for one, and take the sign with it.
    const found = /[\p{L}\p{M}\p{N}).]$/u.test(label) && fields.exact(label);
    if (found) return { field: found, label, rest: entry.slice(end).replace(/^[\s:=：＝]+(?:[-–—] )?/, '') };
  }
  return undefined;
}
