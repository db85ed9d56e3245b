import { LIMITS } from '../../text/limits.ts';
import { idOf, type Named, type NameIndex } from '../../text/names.ts';
import { NUMBER, narrow, readNumber } from '../../text/numbers.ts';
import { code, isLongerThan, oneLine, quote } from '../../text/prose.ts';
import { type Problem, refuse } from '../../text/refusal.ts';

export const TOO_MANY_SKILLS: Problem = {
  code: 'limit',
  about: 'skills',
  text: `A sheet holds ${LIMITS.skillsPerSheet} skills at most.`,
};

export const CORE_KEYWORDS = [
  ...['name', 'game', 'system', 'health', 'hp', 'counter', 'effect', 'homebrew'],
  ...['check', 'checks', 'attack', 'attacks', 'save', 'saves'],
];

// Separators end an entry, except inside quotes and for a comma between digits. So does the slash in
// "Warrior 3 / Rogue 2".
const ENTRY = /(?=\S)(?:["“„][^"“”„\n]{0,200}["”“]|(?<=\d),(?=\d)|(?!(?<=\d ?)\/ ?\p{L})[^,;\n|，；])+/gu;

/** Entries on one line have the same `line`. It stops one past the limit, however long the text. */
export function splitEntries(text: string): { text: string; line: number }[] {
  const entries = [];
  const lines = `${text}\n`;
  let line = -1;
  for (const { 0: entry, index } of text.matchAll(ENTRY)) {
    if (index > line) line = lines.indexOf('\n', index);
    if (entries.push({ text: oneLine(entry).replace(/^[-*•] /, ''), line }) > LIMITS.entries) break;
  }
  return entries;
}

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

/** The name of an effect or a counter, which sheet text can put in double quotes. */
export function labelOf(typed: string): string {
  const name = oneLine(typed.replace(/^["“„](.*)["”“]$/, '$1').replace(/["“”„]/g, "'"));
  if (name === '') refuse('invalid', 'An effect or a counter needs a name.');
  if (isLongerThan(name, LIMITS.name)) {
    refuse('limit', `A name can be ${LIMITS.name} characters at most, and ${quote(name)} is longer.`);
  }
  return name;
}

export const QUOTED = '["“„][^"“”„]*["”“]';

/** How a sheet writes an id that the catalog in use lacks. It stays on the sheet until the homebrew is back. */
export const nameIn = (index: NameIndex<Named>, id: string): string => index.get(id)?.name ?? `Homebrew ${id}`;

export function dormantId(name: string): string | undefined {
  const id = /^homebrew (.+)$/i.exec(name)?.[1];
  return id && idOf(id);
}

export const isId = (id: string): boolean => /^\p{L}/u.test(id) && id === idOf(id) && id.length <= 2 * LIMITS.name;

export function findEntry<T extends Named>(index: NameIndex<T>, name: string, number?: number): T {
  if (index.exact(name)) return index.find(name);
  if (/\d \p{L}/u.test(name))
    refuse('run-together', `${quote(name)} looks like several entries. Put a comma between them.`);
  if (index.search(name).length > 0) return index.find(name);
  const counter =
    number === undefined || name.length > 30 ? '' : ` To keep count of it, write ${code(`Counter ${name} ${number}`)}.`;
  refuse(
    'unknown-entry',
    `No entry is called ${quote(name)}.${counter} ${code('/help topic:sheet text')} lists the entries.`,
  );
}
