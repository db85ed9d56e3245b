import { oneLine } from '../../../text/prose.js';
import { ABILITY_IDS, CLASS_IDS } from '../catalog.js';
import { readActions } from './actions.js';
import { SECTIONS, SIZE } from './headings.js';
import { withLines } from './one-line.js';
import { readStatistics } from './statistics.js';
// The Bestiary's layout: a name, a Size and a description; Statistics; and then sections of prose.
const BARE_SIZE = new RegExp(`^(${SIZE})$`);
const LOOSE_SIZE = new RegExp(`^(?:Size:? )?(${SIZE})\\b[^.\\d]{0,30}$`);
const TIER = /^Tier \d$/;
const SECTION_LINE = new RegExp(`^(${SECTIONS})(?::? (.+)|:)?$`);
const ABILITIES = ABILITY_IDS.map((id) => String.raw `${id}:?\s{0,8}[\d.½]{1,4}[,|]?\s{1,8}`).join('');
/** The word alone is enough, so that a creature with a mistyped ability is not taken for more of the one before. */
const OPENING = new RegExp(String.raw `Statistics:?[\s|]{1,8}STR\b|${ABILITIES}(?=(?:M-)?DEF\b|Health\b)`, 'gi');
/** Players' sheets have the same abilities. They do not print these, or give defences straight after them. */
const PRINTED_ONLY = /\((?:Armor|Dodge) |Health [\d.,]+ \(\d+d\d/;
const PLAYERS_ONLY = new RegExp(`^(?:PWS|Class|Name|(?:${CLASS_IDS.join('|')}) \\d+)\\b`, 'i');
export function readStatBlocks(typed, book) {
    if (typed.replaceAll(' / ', '\n').search(OPENING) < 0)
        return [];
    const blocks = blocksIn(withLines(typed));
    const isPlayers = ({ head, body }) => [...head, ...body].some((line) => /^\p{Lu}/u.test(line) && PLAYERS_ONLY.test(line));
    return blocks.some(isPublished) && !blocks.some(isPlayers) ? blocks.map((block) => readBlock(block, book)) : [];
}
function isPublished({ head, body }) {
    const start = body.join(' ').slice(0, 200);
    return PRINTED_ONLY.test(start) || (head.some((line) => BARE_SIZE.test(line)) && /\bDEF\b/.test(start));
}
function blocksIn(text) {
    const starts = [0, ...Array.from(text.matchAll(OPENING), ({ index }) => index)];
    // What lies between two openings is the body of one block, and the head of the next.
    const [first = [], ...stretches] = starts.map((start, at) => linesOf(text.slice(start, starts[at + 1])));
    const heads = [first, ...stretches.slice(0, -1).map((lines) => lines.splice(startOfHead(lines)))];
    return stretches.map((body, at) => ({ head: heads[at] ?? [], body }));
}
function startOfHead(lines) {
    const nameAt = sizeLineIn(lines) - 1;
    if (nameAt < 0)
        return lines.length;
    return TIER.test(lines[nameAt - 1] ?? '') ? nameAt - 1 : nameAt;
}
/** A description can start with a size too, so a line with nothing else comes first. */
function sizeLineIn(lines) {
    const bare = lines.findLastIndex((line) => BARE_SIZE.test(line));
    return bare < 0 ? lines.findLastIndex((line) => LOOSE_SIZE.test(line)) : bare;
}
const linesOf = (text) => text
    .split('\n')
    .map((line) => oneLine(line).replace(/^(?:#+|[-*•>]) /, ''))
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
function readBlock({ head, body }, book) {
    const sizeAt = sizeLineIn(head);
    const nameAt = sizeAt < 0 ? 0 : sizeAt - 1;
    const size = LOOSE_SIZE.exec(head[sizeAt] ?? '')?.[1];
    const description = head.filter((line, at) => at !== nameAt && line !== size);
    const sections = sectionsIn(body);
    const statistics = readStatistics(sections.get('')?.join(' ') ?? '', size, book);
    const actions = readActions(sections.get('Actions') ?? []);
    return {
        name: head[nameAt],
        entries: [...statistics.entries, ...actions.entries],
        prose: [
            description.join(' '),
            ...statistics.prose,
            ...[...sections].map(([title, said]) => (title && said.length > 0 ? `${title}: ${said.join(' ')}` : '')),
        ].filter(Boolean),
        unplaced: [...statistics.unplaced, ...actions.unplaced],
    };
}
/** The lines under each title. Those of Statistics have none. */
function sectionsIn(body) {
    let lines = [];
    const sections = new Map([['', lines]]);
    for (const line of body) {
        const [, title, rest] = SECTION_LINE.exec(line) ?? [];
        // "Actions come first" is a sentence.
        const isTitle = title && !/^\p{Ll}/u.test(line.slice(title.length + 1));
        if (isTitle) {
            lines = sections.get(title) ?? [];
            sections.set(title, lines);
        }
        if (!isTitle || rest)
            lines.push(isTitle && rest ? rest : line);
    }
    return sections;
}
