import { createHash } from 'node:crypto';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLError } from 'yaml';
import type { z } from 'zod';
import { checkGame } from '../games/from-file/check.ts';
import { type Definition, definitionSchema, type Path } from '../games/from-file/definition.ts';
import { LIMITS } from '../text/limits.ts';
import { code, listOf, oneLine, quote } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';

/** One version of a game, as it is stored. Its id comes from its text, so it can never come to mean another. */
export type Edition = Readonly<{ id: string; source: string; definition: Definition }>;

const MOST_ALIASES = 50;
const DEEPEST = 10;

/** YAML or JSON. It refuses with every mistake at once, each with its line. `name` replaces the file's own. */
export function readGameFile(saved: string, name?: string): Edition {
  requireSmall(saved);
  // As it may be copied from a page or a chat.
  const text = saved.replaceAll('\u00a0', ' ').replace(/^```\w*$/gm, '');
  const lines = new LineCounter();
  const document = parsed(text, lines);
  const mistakes = new Map<string, number>();
  const reportAt = (offset: number, what: string): void => {
    const { line } = lines.linePos(offset);
    mistakes.set(`Line ${line}: ${what}`, line);
  };
  const report = (path: Path, what: string): void => reportAt(offsetOf(document, path), what);
  const refuseIfAny = (): void => {
    const sorted = [...mistakes].sort((a, b) => a[1] - b[1]).slice(0, LIMITS.mistakes);
    if (sorted.length > 0) refuse('invalid', ...sorted.map(([what]) => what));
  };

  // After a line's first mistake, the rest of it is misread.
  const firstOnItsLine = new Map(
    document.errors.toReversed().map((error) => [lines.linePos(error.pos[0]).line, error]),
  );
  for (const error of firstOnItsLine.values()) reportAt(error.pos[0], explained(error, text));
  refuseIfAny();
  if (!isMap(document.contents))
    refuse('unreadable', `That is not a game file. ${code('/game export')} gives you one to start from.`);
  if (name !== undefined) document.set('name', name);
  const result = definitionSchema.safeParse(dataOf(document), { reportInput: true });
  const issues = result.error?.issues ?? [];
  // Text in the place of a list is also measured as one.
  const isMistyped = ({ path }: z.core.$ZodIssue) =>
    issues.some((other) => other.code === 'invalid_type' && other.path.join() === path.join());
  for (const issue of issues) if (issue.code === 'invalid_type' || !isMistyped(issue)) reportIssue(issue, report);
  if (result.data) checkGame(result.data, report);
  refuseIfAny();
  const source = name === undefined ? text : document.toString({ lineWidth: 0 });
  return {
    id: createHash('sha256').update(source).digest('base64url').slice(0, 22),
    source,
    definition: result.data as Definition,
  };
}

function parsed(text: string, lineCounter: LineCounter): Document {
  try {
    const document = parseDocument(text, { lineCounter, prettyErrors: false, stringKeys: true });
    if (!document.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION')) return document;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return refuseAsTooDeep();
}

const refuseAsTooDeep = (): never => refuse('limit', `A game file nests ${DEEPEST} deep at most.`);

function requireSmall(text: string): void {
  if (Buffer.byteLength(text) > LIMITS.gameBytes) {
    refuse('limit', `A game file can be ${LIMITS.gameBytes / 1024} KiB at most, with its aliases written out.`);
  }
}

const depthOf = (value: unknown, limit: number): number =>
  typeof value !== 'object' || value === null || limit < 0
    ? 0
    : 1 + Math.max(0, ...Object.values(value).map((each) => depthOf(each, limit - 1)));

function dataOf(document: Document): unknown {
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    refuse(
      'limit',
      `That file's aliases can't be followed, or there are over ${MOST_ALIASES}. ${oneLine((error as Error).message)}`,
    );
  }
  if (depthOf(data, DEEPEST) > DEEPEST) refuseAsTooDeep();
  requireSmall(JSON.stringify(data));
  return data;
}

function explained({ code: kind, pos: [start], message }: YAMLError, text: string): string {
  if (kind === 'BAD_SCALAR_START' && text[start] === '@') {
    return `In YAML, a formula that starts with @, or has a comma in it, needs quotes, as in ${code("by: '@Grace'")}.`;
  }
  if (kind === 'TAB_AS_INDENT' || (kind === 'BAD_INDENT' && /^ *\t/m.test(text)))
    return 'YAML is indented with spaces, and this file has tabs.';
  const hint = /^UNEXPECTED_TOKEN|MISSING_CHAR|BLOCK_AS_IMPLICIT_KEY/.test(kind)
    ? ' Text with a colon or brackets in it needs quotes.'
    : '';
  return `${oneLine(message).replace(/\.?$/, '.')}${hint}`;
}

function reportIssue(issue: z.core.$ZodIssue, report: (path: Path, what: string) => void, above: Path = []): void {
  const path = [...above, ...(issue.path as Path)];
  const key = code(String(path.findLast((step) => typeof step === 'string') ?? 'the file'));
  // Of the forms that something may take, the one that got furthest is the one that was meant.
  const meant =
    issue.code === 'invalid_union' &&
    issue.errors.find((issues) =>
      issues.every((each) => each.path.length > 0 || (each.code !== 'invalid_type' && each.code !== 'invalid_union')),
    );
  if (meant) for (const inner of meant) reportIssue(inner, report, path);
  else if (issue.code === 'unrecognized_keys') {
    for (const unknown of issue.keys) {
      const isCut = /[()@]|^\d/.test(unknown);
      report(
        [...path, unknown],
        isCut
          ? `A formula with a comma in it needs quotes, and ${quote(unknown)} is cut off from one.`
          : `${quote(unknown)} is not a part of ${key}.`,
      );
    }
  } else if (issue.code === 'invalid_key') report(path, `${quote(String(path.at(-1)))}: ${issue.issues[0]?.message}`);
  else if (issue.code === 'invalid_type' && issue.expected === 'array' && issue.input !== undefined)
    report(path, `${key} takes a list, in square brackets.`);
  else if (issue.code === 'invalid_value')
    report(
      path,
      `${key} can be ${listOf(
        issue.values.map((value) => code(String(value))),
        'or',
      )}.`,
    );
  else
    report(
      path,
      issue.input === undefined ? `${key} is missing.` : `${key}: ${oneLine(issue.message).replace(/\.?$/, '.')}`,
    );
}

/** Where a path's last key stands, or the nearest above it that is in the file. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === String(last))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
