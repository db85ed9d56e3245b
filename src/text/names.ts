import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.ts';
import { isLongerThan, listOf, quote } from './prose.ts';
import { type Choice, refuse } from './refusal.ts';

export type Named = Readonly<{ id: string; name: string; aliases?: readonly string[] }>;

/** Far past any name. Normalising takes quadratic time on some text, so no more than this is ever read. */
const LONGEST_READ = 512;

/** A name's stable id: lower case, without accents or punctuation. `Sleight of Hand` is `sleight of hand`. */
export function idOf(name: string): string {
  const plain = name
    .slice(0, LONGEST_READ)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize()
    .toLowerCase();
  return plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || plain.trim();
}

export const named = (name: string, ...aliases: string[]): Named => ({ id: idOf(name), name, aliases });

export const choicesOf = (items: readonly Named[]): Choice[] => items.map(({ id, name }) => ({ name, value: id }));

export const asChoices = (items: readonly Pick<Named, 'name'>[]): Choice[] =>
  choicesAmong(items.map(({ name }) => name));

export const choicesAmong = (words: readonly string[]): Choice[] => words.map((name) => ({ name, value: name }));

export function requireShortName(name: string): void {
  if (isLongerThan(name, LIMITS.name))
    refuse('limit', `A name can be ${LIMITS.name} characters at most, and ${quote(name)} is longer.`);
}

/** Ids come from users' words, and "constructor" is one. */
export const own = <T>(record: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(record, id) ? record[id] : undefined;

/** Discord sometimes submits a suggestion's label for its value: `Stealth 3 → 4 · 1 SP` stands for `Stealth`. */
export function withoutHints(text: string): string[] {
  const parts = text.split(' · ').slice(0, 8);
  const shorter = parts.slice(1).map((_, cut) => parts.slice(0, -1 - cut).join(' · '));
  return [text, ...shorter, (parts[0] ?? '').replace(/ \d+ → \d+$/, '')];
}

/** Spaces don't count when names are compared. */
export const keyOf = (text: string): string =>
  /^[a-z\d ]*$/i.test(text) ? text.toLowerCase().replaceAll(' ', '') : idOf(text).replaceAll(' ', '');

/** Two swapped letters are one slip of the thumb, though two edits. */
const isAnagram = (a: string, b: string): boolean =>
  a.length === b.length && [...a].every((letter) => b.includes(letter));

/** Finds things by what people type: any letter case, an alias, or a unique prefix. */
export class NameIndex<T extends Named> {
  private readonly byId = new Map<string, T>();
  private keyed: Map<string, T> | undefined;

  /** `noun` names one item in refusals. Of two items with one id, the later stands. */
  constructor(
    private readonly noun: string,
    items: Iterable<T>,
  ) {
    for (const item of items) this.byId.set(item.id, item);
  }

  get all(): T[] {
    return [...this.byId.values()];
  }

  get(id: string): T | undefined {
    return this.byId.get(id);
  }

  exact(text: string): T | undefined {
    return this.byId.get(text.toLowerCase()) ?? this.byKey.get(keyOf(text));
  }

  match(text: string): T | undefined {
    const exact =
      this.exact(text) ??
      withoutHints(text)
        .map((form) => this.exact(form))
        .find(Boolean);
    if (exact) return exact;
    const [only, another] = this.startingWith(keyOf(text));
    return another ? undefined : only;
  }

  find(text: string, advice = 'Pick one from the list that appears as you type.'): T {
    const found = this.match(text);
    if (found) return found;
    const near = this.near(text).map((item) => item.name);
    const some = listOf(near.length > 6 ? [...near.slice(0, 5), `${near.length - 5} others`] : near, 'or');
    if (this.startingWith(keyOf(text)).length > 1)
      refuse('ambiguous', `${quote(text)} could be ${some}. Type more of the name.`);
    refuse(
      'unknown-name',
      `No ${this.noun} is called ${quote(text)}. ${near.length > 0 ? `Did you mean ${some}?` : advice}`,
    );
  }

  /** For autocomplete: everything while nothing is typed, then the closest first. */
  search(text: string): T[] {
    return text === '' ? this.all : this.near(text);
  }

  /** Those that the text could be short for, or a typo of. */
  resembling(text: string): T[] {
    const key = keyOf(text);
    return [...new Set([...this.startingWith(key), ...this.misspeltAs(key)])];
  }

  private near(text: string): T[] {
    const key = keyOf(text);
    if (key === '') return [];
    const found = new Set(this.startingWith(key));
    for (const [other, item] of this.byKey) if (other.includes(key)) found.add(item);
    if (found.size > 0) return [...found];
    for (const item of this.misspeltAs(key)) found.add(item);
    // "Longsword" for Sword.
    for (const [other, item] of this.byKey) if (other.length > 4 && key.includes(other)) found.add(item);
    return [...found];
  }

  private misspeltAs(key: string): T[] {
    const tolerance = key.length <= 5 ? 1 : key.length <= 9 ? 2 : 3;
    const misses = [...this.byKey]
      .filter(([other]) => Math.abs(other.length - key.length) <= tolerance)
      .map(([other, item]) => ({
        item,
        edits: isAnagram(key, other) ? distance(key, other) - 1 : distance(key, other),
      }))
      .filter(({ edits }) => edits <= tolerance && edits < key.length);
    return misses.sort((a, b) => a.edits - b.edits).map(({ item }) => item);
  }

  private startingWith(key: string): T[] {
    const found = new Set<T>();
    for (const [other, item] of this.byKey) if (key !== '' && other.startsWith(key)) found.add(item);
    return [...found];
  }

  // Built on first use: a pick from the suggestions is found by id alone.
  private get byKey(): Map<string, T> {
    if (!this.keyed) {
      this.keyed = new Map();
      for (const item of this.byId.values()) this.keyed.set(item.id.replaceAll(' ', ''), item);
      for (const item of this.byId.values()) {
        for (const key of item.aliases?.map(keyOf) ?? []) if (!this.keyed.has(key)) this.keyed.set(key, item);
      }
    }
    return this.keyed;
  }
}

/** For things that have no ids. Each is the `item` of what is found. */
export const indexByName = <T extends Pick<Named, 'name'>>(noun: string, items: readonly T[]) =>
  new NameIndex(
    noun,
    items.map((item) => ({ ...named(item.name), item })),
  );

export const findByName = <T extends Pick<Named, 'name'>>(
  noun: string,
  items: readonly T[],
  typed: string,
  advice?: string,
): T => indexByName(noun, items).find(typed, advice).item;
