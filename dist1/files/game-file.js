import { createHash } from 'node:crypto';
import { isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import { checkGame } from '../games/from-file/check.js';
import { definitionSchema } from '../games/from-file/definition.js';
import { LIMITS } from '../text/limits.js';
import { code, listOf, oneLine, quote } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
const MOST_ALIASES = 50;
const DEEPEST = 10;
/** YAML or JSON. It refuses with every mistake at once, each with its line. `name` replaces the file's own. */
export function readGameFile(saved, name) {
    requireSmall(saved);
    // As it may be copied from a page or a chat.
    const text = saved.replaceAll('\u00a0', ' ').replace(/^```\w*$/gm, '');
    const lines = new LineCounter();
    const document = parsed(text, lines);
    const mistakes = new Map();
    const reportAt = (offset, what) => {
        const { line } = lines.linePos(offset);
        mistakes.set(`Line ${line}: ${what}`, line);
    };
    const report = (path, what) => reportAt(offsetOf(document, path), what);
    const refuseIfAny = () => {
        const sorted = [...mistakes].sort((a, b) => a[1] - b[1]).slice(0, LIMITS.mistakes);
        if (sorted.length > 0)
            refuse('invalid', ...sorted.map(([what]) => what));
    };
    // After a line's first mistake, the rest of it is misread.
    const firstOnItsLine = new Map(document.errors.toReversed().map((error) => [lines.linePos(error.pos[0]).line, error]));
    for (const error of firstOnItsLine.values())
        reportAt(error.pos[0], explained(error, text));
    refuseIfAny();
    if (!isMap(document.contents))
        refuse('unreadable', `That is not a game file. ${code('/game export')} gives you one to start from.`);
    if (name !== undefined)
        document.set('name', name);
    const result = definitionSchema.safeParse(dataOf(document), { reportInput: true });
    const issues = result.error?.issues ?? [];
    // Text in the place of a list is also measured as one.
    const isMistyped = ({ path }) => issues.some((other) => other.code === 'invalid_type' && other.path.join() === path.join());
    for (const issue of issues)
        if (issue.code === 'invalid_type' || !isMistyped(issue))
            reportIssue(issue, report);
    if (result.data)
        checkGame(result.data, report);
    refuseIfAny();
    const source = name === undefined ? text : document.toString({ lineWidth: 0 });
    return {
        id: createHash('sha256').update(source).digest('base64url').slice(0, 22),
        source,
        definition: result.data,
    };
}
function parsed(text, lineCounter) {
    try {
        const document = parseDocument(text, { lineCounter, prettyErrors: false, stringKeys: true });
        if (!document.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION'))
            return document;
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
    }
    return refuseAsTooDeep();
}
const refuseAsTooDeep = () => refuse('limit', `A game file nests ${DEEPEST} deep at most.`);
function requireSmall(text) {
    if (Buffer.byteLength(text) > LIMITS.gameBytes) {
        refuse('limit', `A game file can be ${LIMITS.gameBytes / 1024} KiB at most, with its aliases written out.`);
    }
}
const depthOf = (value, limit) => typeof value !== 'object' || value === null || limit < 0
    ? 0
    : 1 + Math.max(0, ...Object.values(value).map((each) => depthOf(each, limit - 1)));
function dataOf(document) {
    let data;
    try {
        data = document.toJS({ maxAliasCount: MOST_ALIASES });
    }
    catch (error) {
        refuse('limit', `That file's aliases can't be followed, or there are over ${MOST_ALIASES}. ${oneLine(error.message)}`);
    }
    if (depthOf(data, DEEPEST) > DEEPEST)
        refuseAsTooDeep();
    requireSmall(JSON.stringify(data));
    return data;
}
function explained({ code: kind, pos: [start], message }, text) {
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
function reportIssue(issue, report, above = []) {
    const path = [...above, ...issue.path];
    const key = code(String(path.findLast((step) => typeof step === 'string') ?? 'the file'));
    // Of the forms that something may take, the one that got furthest is the one that was meant.
    const meant = issue.code === 'invalid_union' &&
        issue.errors.find((issues) => issues.every((each) => each.path.length > 0 || (each.code !== 'invalid_type' && each.code !== 'invalid_union')));
    if (meant)
        for (const inner of meant)
            reportIssue(inner, report, path);
    else if (issue.code === 'unrecognized_keys') {
        for (const unknown of issue.keys) {
            const isCut = /[()@]|^\d/.test(unknown);
            report([...path, unknown], isCut
                ? `A formula with a comma in it needs quotes, and ${quote(unknown)} is cut off from one.`
                : `${quote(unknown)} is not a part of ${key}.`);
        }
    }
    else if (issue.code === 'invalid_key')
        report(path, `${quote(String(path.at(-1)))}: ${issue.issues[0]?.message}`);
    else if (issue.code === 'invalid_type' && issue.expected === 'array' && issue.input !== undefined)
        report(path, `${key} takes a list, in square brackets.`);
    else if (issue.code === 'invalid_value')
        report(path, `${key} can be ${listOf(issue.values.map((value) => code(String(value))), 'or')}.`);
    else
        report(path, issue.input === undefined ? `${key} is missing.` : `${key}: ${oneLine(issue.message).replace(/\.?$/, '.')}`);
}
/** Where a path's last key stands, or the nearest above it that is in the file. */
function offsetOf(document, path) {
    if (path.length === 0)
        return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const last = path.at(-1);
    const node = isMap(parent)
        ? parent.items.find(({ key }) => isScalar(key) && key.value === String(last))?.key
        : document.getIn(path, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
