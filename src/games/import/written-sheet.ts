import type { Game } from '../../rules/game.ts';
import { splitEntries } from '../../rules/sheet/entries.ts';
import { readSheet } from '../../rules/sheet/text.ts';
import { LIMITS } from '../../text/limits.ts';
import { code, grouped, quote } from '../../text/prose.ts';
import { Problems, Refusal, refuse, unlessRefused } from '../../text/refusal.ts';
import { defaultRulebook, findGame, gameById, games } from '../registry.ts';

/** A sheet as someone wrote it down, not yet read by any game's rules. */
export type WrittenSheet = Readonly<{
  name?: string;
  gameId?: string;
  entries: readonly string[];
  titles: readonly string[];
}>;

export type Line = Readonly<{ text: string; line: number }>;

const HEADING = /^(?:character )?(name|game|system)(?:[\s:=]+(.*))?$/i;

/** Text copied from a chat often comes in a code block. */
export const withoutFence = (text: string): string => text.replace(/^```(?:\w*\n)?|```$/g, '').trim();

export const writtenSheetOf = (text: string): WrittenSheet => writtenSheetOfLines(splitEntries(withoutFence(text)));

/** "Skills:" says nothing that the entries after it don't. */
const SECTION =
  /^(?:abilities|ability scores|attributes|stats|statistics|(?:action |tool |weapon )?skills|tools|expertise|instincts|classes)\s*(?::\s*|$)/i;

export const skippedTitles = ({ titles }: WrittenSheet): string[] =>
  titles.length > 0 ? [`Skipped as a title: ${titles.join(', ')}`] : [];

export function requireFewEntries(count: number): void {
  if (count > LIMITS.entries) {
    refuse('limit', `A sheet has ${grouped(LIMITS.entries)} entries at most. Check that this is the right file.`);
  }
}

export function writtenSheetOfLines(all: readonly Line[]): WrittenSheet {
  requireFewEntries(all.length);
  const lines = all
    .map(({ text, line }) => ({ text: text.replace(SECTION, ''), line }))
    .filter(({ text }) => text !== '');
  const heading = new Map<string, string>();
  const entries: string[] = [];
  const titles: string[] = [];
  const titleLines = countTitleLines(lines);
  lines.forEach(({ text }, index) => {
    const [, label, value = ''] = HEADING.exec(text) ?? [];
    if (!label) {
      (index < titleLines ? titles : entries).push(text);
      return;
    }
    const key = /name/i.test(label) ? 'Name' : 'Game';
    const given = value.replace(/^["“](.*)["”]$/, '$1');
    if ((heading.get(key) ?? given) !== given) {
      refuse(
        'invalid',
        `${key} is given twice: ${quote(heading.get(key) ?? '')} and ${quote(given)}. Give one character at a time.`,
      );
    }
    if (given === '') {
      refuse(
        'invalid',
        `${key} needs a value, as in ${code(key === 'Name' ? 'Name Lailyn' : `Game ${games[0]?.name}`)}.`,
      );
    }
    heading.set(key, given);
  });
  const game = heading.get('Game');
  return { name: heading.get('Name'), gameId: game === undefined ? undefined : findGame(game).id, entries, titles };
}

/** Leading lines that hold no number to lose, and that no game would take for an entry or a typo of one. */
function countTitleLines(lines: readonly Line[]): number {
  const last = lines.at(-1)?.line;
  const firstEntry = lines.slice(0, 8).findIndex(({ text, line }) => line === last || !couldBeTitle(text));
  const line = lines[firstEntry]?.line;
  return Math.max(
    0,
    lines.findIndex((each) => each.line === line),
  );
}

function couldBeTitle(text: string): boolean {
  if (text.length > 200 || HEADING.test(text) || /(?<![\d:/.-])\d{1,3}([.,]\d+|½)?$/.test(text)) return false;
  return games.every((game) => {
    try {
      readSheet(defaultRulebook(game), [text], { mode: 'create' });
      return false;
    } catch (error) {
      return error instanceof Refusal && ['unknown-entry', 'run-together'].includes(error.code);
    }
  });
}

/** The one game in which these entries make sense, if there is just one. */
export function gameOfSheet({ gameId, entries }: WrittenSheet): Game | undefined {
  if (gameId) return gameById(gameId);
  const [only, another] = games.filter((each) =>
    unlessRefused(() => readSheet(defaultRulebook(each), entries, { mode: 'create' })),
  );
  return another ? undefined : only;
}

/** Refuses entries that make no sheet in the game named, or in any, with the problems of the game that comes closest. */
export function requireReadable({ gameId, entries }: WrittenSheet, system = gameId): void {
  const attempts = (system === undefined ? games : [findGame(system)]).map((game) => {
    const problems = new Problems();
    problems.attempt(() => readSheet(defaultRulebook(game), entries, { mode: 'create' }));
    return problems;
  });
  attempts.sort((a, b) => a.count - b.count)[0]?.refuseIfAny();
}
