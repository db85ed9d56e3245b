import { LIMITS } from '../../text/limits.ts';
import { idOf, type Named, type NameIndex, requireShortName } from '../../text/names.ts';
import { NUMBER, narrow, readNumber } from '../../text/numbers.ts';
import { code, oneLine, quote } from '../../text/prose.ts';
import { type Problem, refuse } from '../../text/refusal.ts';
import { splitLabel } from './fields.ts';

export const TOO_MANY_SKILLS: Problem = {
  code: 'limit',
  about: 'skills',
  text: `A sheet holds ${LIMITS.skillsPerSheet} skills at most.`,
};

export const CORE_KEYWORDS = [
  ...['name', 'game', 'system', 'health', 'hp', 'counter', 'effect', 'homebrew'],
  ...['check', 'checks', 'attack', 'attacks', 'save', 'saves'],
];

/** Words in quotes, and addresses: nothing in them separates entries or marks them up. */
export const VERBATIM = String.raw`["“„][^"“”„\n]{0,2100}["”“]|https?://\S{0,600}[^\s,;|*]`;

// Nor does a separator in brackets end an entry, or a comma between digits. The slash in "Warrior 3 / Rogue 2" does.
const ENTRY = new RegExp(
  String.raw`(?=\S)(?:${VERBATIM}|\([^()\n]{0,80}\)|(?<=\p{Nd})[,，](?=\p{Nd})|(?!(?<=\d ?)/ ?\p{L})[^,;\n|，；、])+`,
  'gu',
);

export const splitEntries = (text: string): string[] =>
  (text.match(ENTRY) ?? []).map((entry) => oneLine(entry).replace(/^[-*•] /, ''));

/** An entry without the optional punctuation: `STR: 3.` is `STR 3`. */
export const bare = (entry: string): string =>
  narrow(entry).replace(/[:=]/g, ' ').replace(/\s+/g, ' ').replace(/\.$/, '').trim();

const ENDS_IN_NUMBER = new RegExp(`^(.*?[\\p{L}\\p{M})]|.*?\\S(?= )) ?(${NUMBER})$`, 'u');

const STARTS_WITH_NUMBER = new RegExp(`^(${NUMBER}) (\\D+)$`);

export function splitNumber(entry: string): { name: string; number?: number } {
  const [, name, digits] = ENDS_IN_NUMBER.exec(entry) ?? [];
  if (name && digits) return { name, number: readNumber(digits) };
  const [, leading, rest] = STARTS_WITH_NUMBER.exec(entry) ?? [];
  return leading && rest ? { name: rest, number: readNumber(leading) } : { name: entry };
}

export function needsNumber(name: string): never {
  refuse('invalid', `${name} needs a number, as in ${code(`${name} 2`)}.`);
}

export const QUOTED = '["“„][^"“”„]*["”“]';

/** Words as a sheet holds them. Sheet text puts them in double quotes, so any inside become single. */
export const unquoted = (typed: string): string =>
  oneLine(typed.replace(/^["“„]([^"“”„]*)["”“]\.?$/, '$1').replace(/["“”„]/g, "'"));

/** The name of an effect, a counter, an attack or an item. */
export function labelOf(typed: string): string {
  const name = unquoted(typed);
  if (name === '') refuse('invalid', 'That needs a name.');
  requireShortName(name);
  return name;
}

/** `keywords` are those that would mean something else in the entry. */
export function quotedIfNeeded(name: string, keywords?: RegExp): string {
  const isPlain = /^[\p{L} ]+$/u.test(name) && narrow(name) === name && !/^(none|nothing|remove)$/i.test(name);
  return isPlain && !keywords?.test(name) ? name : `"${name}"`;
}

const OUTSIDE_QUOTES = new RegExp(`(${QUOTED})|[^"“„]+`, 'g');

export const narrowOutsideQuotes = (text: string): string =>
  text.replace(OUTSIDE_QUOTES, (part, quoted) => quoted ?? narrow(part));

/** How a sheet writes an id that the catalog in use lacks. It stays on the sheet until the homebrew is back. */
export const nameIn = (index: NameIndex<Named>, id: string): string => index.get(id)?.name ?? `Homebrew ${id}`;

export function dormantId(name: string): string | undefined {
  const id = /^homebrew (.+)$/i.exec(name)?.[1];
  return id && idOf(id);
}

export const isId = (id: string): boolean => /^\p{L}/u.test(id) && id === idOf(id) && id.length <= 2 * LIMITS.name;

export function findEntry<T extends Named>(index: NameIndex<T>, name: string, number?: number): T {
  if (index.exact(name)) return index.find(name);
  const entry = number === undefined ? name : `${name} ${number}`;
  if (!/\p{L}/u.test(name)) refuse('unknown-entry', `${quote(entry)} has no name beside it.`);
  const known = splitLabel(index, name);
  if (known && /^[^\p{L}]+$/u.test(known.rest)) {
    refuse('invalid', `${quote(entry)} should have one number, as in ${code(`${known.field.name} 2`)}.`);
  }
  if (known && /\d \p{L}/u.test(name))
    refuse('run-together', `${quote(entry)} looks like several entries. Put a comma between them.`);
  if (index.resembling(name).length > 0) return index.find(name);
  const counter =
    number === undefined || name.length > 30 ? '' : ` To keep count of it, write ${code(`Counter ${entry}`)}.`;
  refuse('unknown-entry', `No entry is called ${quote(name)}.${counter}`);
}
