import type { Rulebook, StatBlock } from '../../../rules/game.ts';
import { capitalised, oneLine } from '../../../text/prose.ts';
import { ABILITY_IDS, SIZE_IDS } from '../catalog.ts';
import { attackEntries } from './actions.ts';
import { readStatistics } from './statistics.ts';

// The Bestiary's layout: a name, a Size and a description; Statistics; and then sections of prose.

const SIZE = SIZE_IDS.map(capitalised).join('|');
const SIZE_LINE = new RegExp(`^(?:Size:? )?(${SIZE})\\b[^.\\d]{0,30}$`);
/** On one line, a name is the capitalised words before its Size. */
const NAME_AND_SIZE = new RegExp(
  String.raw`(?<=^|[.!?)] )((?:(?:\p{Lu}[^\s.]{0,30}|of|the),? ){1,6})(${SIZE}) (?=.{0,3000}?Statistics STR)`,
  'gu',
);
const SECTIONS = 'Passive Abilities|Actions|Reactions|Tactics|Treasure';
const SECTION_LINE = new RegExp(`^(${SECTIONS})(?::? (.+)|:)?$`);
const ABILITIES = ABILITY_IDS.map((id) => String.raw`${id}:?\s{0,8}[\d.½]{1,4}[,|]?\s{1,8}`).join('');
const OPENING = new RegExp(String.raw`(?:Statistics:?\s{1,8})?${ABILITIES}(?=(?:M-)?DEF\b|Health\b)`, 'gi');
const PRINTED_ONLY = /^.{0,60}?\((?:Armor|Dodge) |^.{0,120}?Health [\d.]+ \(\d+d\d/s;

export function readStatBlocks(typed: string, book: Rulebook): StatBlock[] {
  if (!new RegExp(OPENING).test(typed.replaceAll(' / ', '\n'))) return [];
  const text = withLines(typed);
  const openings = [...text.matchAll(OPENING)];
  // What lies between two openings is the end of one block, and the head of the next.
  const stretches = [0, ...openings.map(({ index }) => index)].map((start, at) =>
    linesOf(text.slice(start, openings[at]?.index)),
  );
  const heads = stretches.slice(0, -1).map((lines, at) => {
    const size = lines.findLastIndex((line) => SIZE_LINE.test(line));
    return lines.splice(at === 0 ? 0 : size > 0 ? size - 1 : lines.length);
  });
  const isPublished = (head: string[], at: number) =>
    head.some((line) => new RegExp(`^(?:${SIZE})$`).test(line)) ||
    PRINTED_ONLY.test(text.slice(openings[at]?.index).replace(OPENING, ''));
  const hasClass = stretches.some((lines) =>
    lines.some((line) => /^(?:PWS|Class|Name|Warrior \d|Rogue \d)\b/.test(line)),
  );
  if (!heads.some(isPublished) || hasClass) return [];
  return heads.map((head, at) => readBlock(head, stretches[at + 1] ?? [], book));
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => oneLine(line).replace(/^(?:#+|[-*•>]) /, ''))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

/** Discord turns a paste into one line, and people write a line break as a slash. */
function withLines(text: string): string {
  if (text.includes('\n')) return text;
  if (/ \/ STR/.test(text)) return text.replaceAll(' / ', '\n');
  return oneLine(text)
    .replace(NAME_AND_SIZE, '\n$1\n$2\n')
    .replace(new RegExp(` (${SECTIONS})(?= \\p{Lu}|$)`, 'gu'), '\n$1\n')
    .replace(/(?<=[.)]) (?=\p{Lu}[^.]{0,50}[.:] (?:Melee|Ranged)\b)/gu, '\n');
}

function readBlock(head: readonly string[], body: readonly string[], book: Rulebook): StatBlock {
  const sizeAt = head.findLastIndex((line) => SIZE_LINE.test(line));
  const nameAt = sizeAt < 0 ? 0 : sizeAt - 1;
  const size = SIZE_LINE.exec(head[sizeAt] ?? '')?.[1];
  const description = head.filter((line, at) => at !== nameAt && line !== size);

  const firstSection = body.findIndex((line) => SECTION_LINE.test(line));
  const statistics = readStatistics((firstSection < 0 ? body : body.slice(0, firstSection)).join(' '), size, book);
  const sections = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of firstSection < 0 ? [] : body.slice(firstSection)) {
    const [, title, rest] = SECTION_LINE.exec(line) ?? [];
    if (title) {
      lines = sections.get(title) ?? [];
      sections.set(title, lines);
    }
    if (!title || rest) lines.push(rest ?? line);
  }
  return {
    name: head[nameAt],
    entries: [...statistics.entries, ...attackEntries(sections.get('Actions') ?? [])],
    prose: [
      description.join(' '),
      ...statistics.prose,
      ...[...sections].map(([title, said]) => (said.length > 0 ? `${title}: ${said.join(' ')}` : '')),
    ].filter(Boolean),
  };
}
