import { VERBATIM } from '../../rules/sheet/entries.ts';
import { oneLine } from '../../text/prose.ts';
import { withPipsCounted } from './marks.ts';
import { type Row, requireFewCells } from './rows.ts';
import { isAside, isValue, type Vocabulary } from './vocabulary.ts';

// Plain text and Markdown, as rows.

const SAYS_SOMETHING = /[\p{L}\p{N}]/u;
const FENCE = /^(?:```|~~~)\w*$/;
const FRONT_MATTER = /^---\n((?:(?=[\w -]+:| |- ).*\n)+)(?:---|\.\.\.)$/m;
const BULLET = /^(?:[-*+•◦▪·●○■]|\d{1,2}[.)])\s+/;
const HEADING =
  /^(?:(#{1,6})\s*(.+?)[ #]{0,8}|[-=]{2,80} ?([^-=].{0,200}?) ?[-=]{2,80}:?|\[([^[\]]+)\]|\*\*([^*]+)\*\*)$/;
const TICKED_BOX = /^(?:\[[xX]\] |[☑☒✅✓✔]\ufe0f? ?)/u;
/** A line that is struck out, not ticked, a comment or an embedded file. */
const PASSED_OVER = /^(?:\[ \] |☐|~~[^~]*~~$|%%.*%%$|<!--.*-->$|!\[\[.*\]\]$)/;
const EMPHASIS = new RegExp(
  String.raw`(${VERBATIM})|\*\*+|\x60+|\[\[|\]\]|(?<![\p{L}\p{N})])(?:\*|__?)(?=\p{L})|(?<=[\p{L}\p{N}:)])(?:\*|__?)(?![\p{L}\p{N}(@])(?! ?\d*d?\d+\s*[-+*])`,
  'gu',
);
const GAP = new RegExp(String.raw`(${VERBATIM})|\t| {2,}|\|| ?(?<![._…])(?:[._]{3,80}|…{1,80}) ?(?=[-+]?\d)`, 'g');

export const withoutEmphasis = (text: string): string => text.replace(EMPHASIS, '$1');

export function rowsOfText(text: string, vocabulary: Vocabulary): Row[] {
  const matter = text.startsWith('---\n') ? FRONT_MATTER.exec(text) : null;
  const [head, body] = matter?.index === 0 ? [matter[1] ?? '', text.slice(matter[0].length)] : ['', text];
  const written = withPipsCounted(body).split('\n');
  requireFewCells(written.filter((line) => SAYS_SOMETHING.test(line)).length);
  const lines = withAsidesFolded(written, vocabulary);
  return [
    ...frontMatter(head),
    ...lines.flatMap((line, index) =>
      SAYS_SOMETHING.test(line) && !FENCE.test(line.trim()) ? rowOf(line, lines[index + 1] ?? '', vocabulary) : [],
    ),
  ];
}

/** All that stands under "## Mount", down to the next heading of its rank, as one line that starts "Mount:". */
function withAsidesFolded(lines: readonly string[], vocabulary: Vocabulary): string[] {
  const folded: string[][] = [];
  let asideRank = 0;
  for (const line of lines) {
    const [, hashes = '', heading = ''] = HEADING.exec(line.trim()) ?? [];
    if (hashes && hashes.length <= asideRank) asideRank = 0;
    const [label = '', ...rest] = withoutEmphasis(heading).split(/ ?[:(),–—] ?| - /);
    const field = hashes && asideRank === 0 ? vocabulary.named(label) : undefined;
    if (field && isAside(field)) {
      asideRank = hashes.length;
      folded.push([`${field.name}: ${rest.join(' ')}`]);
    } else if (asideRank === 0) folded.push([line]);
    else if (SAYS_SOMETHING.test(line)) folded.at(-1)?.push(`${heading || line.trim().replace(BULLET, '')};`);
  }
  return folded.map((parts) => (parts.length > 1 ? oneLine(parts.join(' ').slice(0, -1)) : parts.join('')));
}

/** A list under a key joins the key's line. */
const frontMatter = (text: string): Row[] =>
  text
    .replace(/(:?)\n *- /g, (_, colon) => (colon ? ': ' : ', '))
    .split('\n')
    .map((line) => oneLine(line.replace(/: ?(?:\[(.*)\]|\{(.*)\}|'(.*)')$/, ': $1$2$3')))
    .flatMap((line) => (line ? { kind: 'front matter', cells: [line] } : []));

function rowOf(line: string, next: string, vocabulary: Vocabulary): Row {
  const text = line.trim().replace(/^(?:> ?)+/, '');
  const [, hashes, ...headings] = HEADING.exec(text) ?? [];
  const heading = headings.find(Boolean);
  if (heading) return { kind: hashes === '#' ? 'title' : 'heading', cells: [oneLine(withoutEmphasis(heading))] };
  if (/^\s*(?:={3,}|-{3,})\s*$/.test(next) && !/[\d|:]/.test(text) && !vocabulary.isEntry(text)) {
    return { kind: next.includes('=') ? 'title' : 'heading', cells: [oneLine(withoutEmphasis(text))] };
  }
  const item = text.replace(BULLET, '');
  const unmarked = oneLine(withoutEmphasis(item));
  if (isAside(vocabulary.named(/^([^:]{1,20}): ./.exec(unmarked)?.[1] ?? '')))
    return { kind: 'remark', cells: [unmarked] };
  if (PASSED_OVER.test(item)) return { kind: 'struck out', cells: [oneLine(item.replace(/^~~|~~$|^\[ \]|^☐/g, ''))] };

  const isTable = /^\||\|$/.test(text) || /^[-:| ]+\|[-:| ]+$/.test(next) || line.trimStart().includes('\t');
  const plain = withoutEmphasis((line.includes('\t') && item === text ? line : item).replace(TICKED_BOX, ''));
  const cells = cellsOf(plain.replace(/^ *!\[[^\]]*\]\((\S+)\)$/, 'Portrait $1'), isTable, vocabulary);
  return { kind: isTable ? 'table' : item === text ? 'text' : 'bullet', cells };
}

function cellsOf(line: string, isTable: boolean, vocabulary: Vocabulary): string[] {
  const marked = line.replace(GAP, (gap, verbatim, at: number) => {
    if (verbatim) return verbatim;
    if (isTable) return /[\t|]/.test(gap) ? '\n' : ' ';
    // Two spaces are as often a slip of the thumb, so they part only what stands by itself.
    const after = line.slice(at + 2, at + 82).split(/ {2}|[,;]/)[0] ?? '';
    const isSlip = gap === '  ' && !vocabulary.isEntry(after) && !/\d$/.test(line.slice(0, at).slice(-1));
    const before =
      line
        .slice(Math.max(0, at - 40), at)
        .split(/ {2}|[,;] ?/)
        .at(-1) ?? '';
    const isOneName = gap === '  ' && (vocabulary.starting(`${before} ${after}`)?.label.length ?? 0) > before.length;
    return isSlip || isOneName ? ' ' : '\n';
  });
  const cells = marked.split('\n').map(oneLine);
  return isTable ? cells : cells.filter(Boolean).flatMap((cell) => wordsApart(cell, vocabulary));
}

/** `STR DEX CON`, and the `3 2 2` below it. */
function wordsApart(cell: string, vocabulary: Vocabulary): string[] {
  const words = cell.split(' ');
  if (words.length < 2 || vocabulary.named(cell) || vocabulary.isEntry(cell)) return [cell];
  const areNames = words.every((word) => /^\p{L}+$/u.test(word) && vocabulary.named(word)?.takes === 'number');
  return areNames || (words.every(isValue) && !/ 1\/2|½/.test(cell)) ? words : [cell];
}
