import { splitEntries, VERBATIM } from '../../rules/sheet/entries.ts';
import { LIMITS } from '../../text/limits.ts';
import { afterHeading, type Vocabulary } from './vocabulary.ts';

// One line as the entries in it.

/** Colons that end a label, and not those of a time or an address. */
const COLON = new RegExp(String.raw`${VERBATIM}|(?<=[\p{L})] ?)([:：])`, 'gu');

export function phrasesIn(line: string, vocabulary: Vocabulary): string[] {
  const pieces = splitEntries(line);
  const isSentence = (piece: string) => piece.split(' ').length > 3 && !vocabulary.starting(piece);
  if (pieces.some(isSentence) && !pieces.some((piece) => vocabulary.isEntry(piece) || afterHeading(piece)))
    return [line];

  const runs: string[][] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    if (run && runsOn(endsOf(run), piece, vocabulary)) run.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => atLabels(run.join(', '), vocabulary)).flatMap((phrase) => atNumbers(phrase, vocabulary));
}

/** Only how a phrase begins and ends decides whether it runs on, and a note can have thousands of commas. */
const endsOf = (run: readonly string[]): string => (run.length > 2 ? [run[0], run.at(-1)] : run).join(', ');

/** The comma of "Name Lailyn, the Bold" is part of the name. What could be an entry, even a mistyped one, is not. */
function runsOn(last: string, piece: string, vocabulary: Vocabulary): boolean {
  const { field, rest = '' } = vocabulary.starting(last) ?? {};
  if (rest === '' || /["”“]$|^https?:/.test(rest) || vocabulary.isEntry(piece)) return false;
  if (field?.takes === 'prose') return true;
  const isYear = /\d$/.test(rest) && /^\d{4}\b/.test(piece);
  const couldBeEntry = (/[\d:]/.test(piece) && !isYear) || vocabulary.starting(piece) || vocabulary.resembles(piece);
  return field?.takes === 'words' && !couldBeEntry && !/[:：]/.test(rest);
}

/** "Name: Mira Class: Warrior 5", which is what Discord makes of two lines. */
function atLabels(phrase: string, vocabulary: Vocabulary): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 1: colon, index } of phrase.matchAll(COLON)) {
    // An entry is never this long, and each colon looks back over all of it.
    if (index - start > LIMITS.sheetNote) break;
    const before = phrase.slice(start, index).trimEnd();
    const opening = vocabulary.starting(before);
    if (!colon || opening?.rest === '') continue;
    if (opening?.field.takes === 'prose') break;
    const words = before.split(' ');
    const tails = [4, 3, 2, 1].filter((count) => count < words.length).map((count) => words.slice(-count).join(' '));
    const isLabel = (tail: string) => /^\p{L}/u.test(tail) && (vocabulary.named(tail) || afterHeading(tail) === '');
    // A phrase has colons of its own, as in "Attack Fire: 2d6". A name has none.
    const isOwn = opening?.field.takes === 'phrase' && !/\d/.test(opening.rest);
    const label = tails.find(isLabel) ?? (opening?.field.takes === 'words' ? tails.at(-1) : undefined);
    if (label === undefined || isOwn) continue;
    const remainder = before.slice(0, -label.length).trim();
    if (opening && remainder.length <= opening.label.length + 1) continue;
    // The HP of "Temp HP: 5" is not a label by itself.
    if (!opening && !/[\d:：]/.test(remainder) && afterHeading(remainder) === undefined) continue;
    parts.push(remainder);
    start += before.length - label.length;
  }
  return [...parts, phrase.slice(start)];
}

/** "STR 3 DEX 2", if every piece of it is an entry. */
function atNumbers(phrase: string, vocabulary: Vocabulary): string[] {
  const [first = '', ...others] = phrase.split(/(?<=[\p{Nd}½]\)?) (?=\p{L})/u);
  if (others.length === 0 || /["“„]/.test(phrase) || !others.every((piece) => vocabulary.isEntry(piece)))
    return [phrase];
  const takes = vocabulary.starting(first)?.field.takes;
  if (takes !== 'words') return vocabulary.isEntry(first) && takes !== 'prose' ? [first, ...others] : [phrase];
  // "Name Mira STR 3 DEX 2"
  const words = first.split(' ');
  const at = words.findIndex((_, index) => index > 1 && vocabulary.isEntry(words.slice(index).join(' ')));
  return at < 0 ? [first, ...others] : [words.slice(0, at).join(' '), words.slice(at).join(' '), ...others];
}
