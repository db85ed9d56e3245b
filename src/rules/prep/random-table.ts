import type { Expression } from '../../dice/index.ts';
import { DICE_LIMITS, parse } from '../../dice/index.ts';
import { LIMITS } from '../../text/limits.ts';
import { narrow, within } from '../../text/numbers.ts';
import { grouped } from '../../text/prose.ts';
import { refuse } from '../../text/refusal.ts';
import type { WrittenLine } from './lines.ts';
import { lineName, linesOf, withoutBullet } from './lines.ts';

type Result = Readonly<{ from: number; to: number; text: string }>;
type NumberedLine = Result & Readonly<{ line: WrittenLine; isPlain: boolean }>;

export type RandomTable = Readonly<{ die: string; results: readonly Result[] }>;

const NUMBERED = /^(\d{1,4})(?: ?(?:[-–—−]|to) ?(\d{1,4}))?(\s*[:)|,;\t=]\s*|\.\s+|\s+[-–—]\s+|\s+)(\S.*)$/;
const WEIGHT = /^(?:(\d{1,4}) ?[x×]|[x×](\d{1,4})):? (.+)$|^(.+?) \((?:[x×] ?|weight )(\d{1,4})\)$/i;
const DIE = /(?<![\p{L}\d])(\d{0,2})d(\d{1,4}|%)(?![\p{L}\d])/iu;

/** Without a bullet, or the bars of a Markdown table. */
const bare = (text: string): string =>
  withoutBullet(text)
    .replace(/^\| ?| ?\|$/g, '')
    .trim();

function numbered(line: WrittenLine): NumberedLine | undefined {
  const [, first, last, gap = '', text = ''] =
    NUMBERED.exec(narrow(line.text.slice(0, 12)) + line.text.slice(12)) ?? [];
  // On percentile dice, 00 is 100.
  const face = (digits: string) => (digits === '00' ? 100 : Number(digits));
  if (first === undefined || WEIGHT.test(line.text)) return undefined;
  return { line, from: face(first), to: face(last ?? first), text, isPlain: !last && /^ +$/.test(gap) };
}

const bareLines = (text: string): WrittenLine[] => linesOf(text).map((line) => ({ ...line, text: bare(line.text) }));

/** It is no heading, and no rule under one. */
const saysSomething = ({ text }: WrittenLine): boolean => !/^[-|:= ]*$|^#+ /.test(text);

/** Whether a text that nobody has called a random table could be one. */
export function looksNumbered(text: string): boolean {
  const lines = bareLines(text).filter(saysSomething);
  return lines.filter(numbered).length > lines.length / 2;
}

/** A line for each result, all with their numbers or ranges, or else with any weights. It may have a title, with its die. */
export function readRandomTable(text: string): RandomTable {
  const all = bareLines(text);
  const lines = all.filter(saysSomething);
  if (lines.length === 0) refuse('invalid', 'A random table has a line for each result.');
  if (lines.length > LIMITS.tableRows) refuse('limit', `A random table has ${LIMITS.tableRows} lines at most.`);
  const rows = lines.flatMap((line) => numbered(line) ?? []);
  const [first] = rows;
  // "3 goblins" is a result, unless its neighbours count up.
  const countsUp = rows.length > 1 && rows.every(({ from }, index) => from === (first?.from ?? 0) + index);
  const titles = all.filter(({ number }) => number < (first?.line.number ?? 0));
  const die = titles.map((title) => DIE.exec(title.text)).findLast(Boolean) ?? undefined;
  const isNumbered = rows.some(({ isPlain }) => !isPlain) || (countsUp && (first?.from === 1 || die !== undefined));
  return isNumbered ? byRanges(lines, rows, die) : byWeights(lines);
}

/** With the dice of every result, of which a roll reads only one. */
export function checkRandomTable(text: string): void {
  const dice = readRandomTable(text).results.flatMap((result) => result.text.match(INLINE_DICE) ?? []);
  for (const written of new Set(dice)) diceIn(written);
}

function byWeights(lines: readonly WrittenLine[]): RandomTable {
  const isTitle = ({ text }: WrittenLine, index: number) => index === 0 && /:$|^\d*d(\d+|%)$/i.test(text);
  let to = 0;
  const results = lines
    .filter((line, index) => lines.length === 1 || !isTitle(line, index))
    .map((line) => {
      const [, before, after, rest, start, last] = WEIGHT.exec(line.text) ?? [];
      const from = to + 1;
      to += within(`The weight on line ${line.number}`, Number(before ?? after ?? last ?? 1), { min: 1, max: 1000 });
      return { from, to, text: rest ?? start ?? line.text };
    });
  if (to > DICE_LIMITS.sides) refuse('limit', `The weights add up to ${grouped(DICE_LIMITS.sides)} at most.`);
  return { die: `d${to}`, results };
}

function byRanges(lines: readonly WrittenLine[], rows: readonly NumberedLine[], stated?: RegExpExecArray): RandomTable {
  const hasNumber = new Set(rows.map(({ line }) => line));
  const titles = lines.findIndex((line) => hasNumber.has(line));
  const stray = lines.find((line, index) => !hasNumber.has(line) && (index > titles || titles > 2));
  if (stray) refuse('invalid', `${lineName(stray)} needs a number or a range first, as the other lines have.`);
  const results = rows.toSorted((a, b) => a.from - b.from);
  const [first, last] = [results[0], results.at(-1)] as [NumberedLine, NumberedLine];
  // A table from 2 to 12 is for 2d6.
  const implied =
    first.from > 1 && first.from <= 4 && [4, 6, 8, 10, 12, 20].includes(last.to / first.from) ? first.from : 1;
  const count = stated ? Number(stated[1] || 1) : implied;
  const sides = stated ? Number(stated[2]?.replace('%', '100')) : last.to / count;
  const isD66 = count === 1 && sides === 66 && first.from === 11;
  const after = (face: number) => (isD66 && face % 10 === 6 ? face + 5 : face + 1);
  const die = `${count > 1 ? count : ''}d${sides}`;
  let next = isD66 ? 11 : count;
  for (const { line, from, to } of results) {
    if (to < from) refuse('invalid', `${lineName(line)} has a range that runs backwards.`);
    if (from > next) refuse('invalid', `${lineName(line)} leaves a gap before it: nothing happens on ${next}.`);
    if (from < count || to > count * sides) refuse('invalid', `${lineName(line)} has a number that ${die} can't roll.`);
    if (from < next) refuse('invalid', `${lineName(line)} overlaps another line, on ${from}.`);
    next = after(to);
  }
  if (next <= count * sides)
    refuse(
      'invalid',
      `${lineName(last.line)} leaves a gap after it: nothing happens on ${next}, which ${die} can roll.`,
    );
  parse(die);
  return { die: isD66 ? 'd6*10+d6' : die, results };
}

export const INLINE_DICE = /(?<![\p{L}\d])\d{0,3}d\d{1,4}(?: ?[-+x×*] ?(?:\d{0,3}d)?\d{1,6}(?:,000)?)*(?![\p{L}\d])/giu;

export const diceIn = (written: string): Expression => parse(written.replace(/[x×]/gi, '*').replaceAll(',', ''));
