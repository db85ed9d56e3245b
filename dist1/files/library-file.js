import { z } from 'zod';
import { draftsOf } from '../games/import/drafts.js';
import { requireVersion, shaped } from '../games/import/exports.js';
import { withoutEmphasis } from '../games/import/markup.js';
import { checkPrep, inLines } from '../rules/prep/kinds.js';
import { linesOf } from '../rules/prep/lines.js';
import { LIMITS } from '../text/limits.js';
import { inGroupsOf } from '../text/lists.js';
import { capitalised, clean, code, oneLine } from '../text/prose.js';
import { Problems, Refusal, refuse } from '../text/refusal.js';
import { delimiterOf, parseCsv } from './csv.js';
import { LIBRARY_FORMAT } from './formats.js';
import { importedFrom, sheetsInExports, sheetsInFile } from './sheets-file.js';
import { decode, gridsOfWorkbook, isWorkbook, readJson } from './upload.js';
const exported = z.object({
    version: z.number(),
    npcs: z.array(z.unknown()).max(LIMITS.entriesPerFile),
    entries: z
        .array(z.object({
        kind: z.enum(['encounter', 'lore', 'trap', 'table']),
        name: z.string().transform(oneLine),
        text: z.string().transform(clean),
    }))
        .max(LIMITS.entriesPerFile),
});
export async function readLibraryFile(upload, { setting, kind }) {
    const text = isWorkbook(upload.name) ? undefined : decode(upload.bytes).text;
    if (text?.slice(0, 100).includes(LIBRARY_FORMAT.format))
        return fromExport(readJson(text), setting);
    const asTexts = async (wanted) => (await sectionsOf(upload, text)).map((section) => ({
        kind: wanted,
        name: section.name,
        text: inLines(wanted, section.text),
    }));
    if (kind && kind !== 'npc')
        return { drafts: [], editions: [], texts: checked(await asTexts(kind)) };
    const asNpcs = async () => ({
        ...importedFrom(await sheetsInFile(upload, setting), LIMITS.entriesPerFile),
        texts: [],
    });
    if (kind)
        return asNpcs();
    // A roster can have its rows numbered too, so a file is tables only if it is not sheets.
    const npcs = await asNpcs().catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
    const isClean = ({ isBlank, attempts }) => !isBlank && attempts.some(({ problems }) => problems.length === 0);
    if (!(npcs instanceof Refusal) && npcs.drafts.every(isClean))
        return npcs;
    const tables = await asTexts('table').catch(() => []);
    if (tables.length > 0 && tables.every((table) => looksNumbered(table.text)))
        return { drafts: [], editions: [], texts: checked(tables) };
    if (!(npcs instanceof Refusal))
        return npcs;
    refuse(npcs.code, ...npcs.problems.map((problem) => problem.text), `If it holds something other than NPCs, say what in ${code('kind')}.`);
}
function looksNumbered(text) {
    const lines = linesOf(text);
    return lines.filter((line) => /^[| ]*\d+([-–]\d+)?\b/.test(line.text)).length > lines.length / 2;
}
function fromExport(data, given) {
    const { version, npcs, entries } = shaped(exported, data, '/library export');
    requireVersion(version, LIBRARY_FORMAT.version);
    const { sheets, setting, editions } = sheetsInExports(npcs, given);
    return {
        drafts: draftsOf(sheets, setting, LIMITS.entries, LIMITS.entriesPerFile),
        editions,
        texts: checked(entries),
    };
}
function checked(texts) {
    if (texts.length > LIMITS.entriesPerFile)
        refuse('limit', `A file holds ${LIMITS.entriesPerFile} entries at most, and this has ${texts.length}.`);
    const problems = new Problems();
    for (const each of texts)
        if (problems.count < LIMITS.mistakes)
            problems.attempt(() => checkPrep(each), `${each.name}: `);
    problems.refuseIfAny();
    return texts;
}
/** A workbook has an entry on each page, and text has one under each heading. Without either, the file is one. */
async function sectionsOf({ name: fileName, bytes }, text) {
    const title = capitalised(oneLine(fileName.replace(/\.\w+$/, '').replace(/[-_]/g, ' ')));
    const sections = text === undefined
        ? (await gridsOfWorkbook(bytes)).map(({ sheet = '', data }) => ({
            name: /^Sheet ?1$/i.test(sheet) ? title : oneLine(sheet),
            text: linesOfGrid(data),
        }))
        : /\.[ct]sv$/i.test(fileName)
            ? [
                {
                    name: title,
                    text: linesOfGrid(parseCsv(text, delimiterOf(text, true) ?? /^[^,;\t\n]*\d *([,;\t])/m.exec(text)?.[1] ?? ',')),
                },
            ]
            : underHeadings(clean(text), title);
    const filled = sections.filter((section) => section.text !== '');
    return filled.length > 0 ? filled : refuse('unreadable', 'That file is empty.');
}
function underHeadings(text, title) {
    const [opening = '', ...rest] = text.split(/^#+ +(.+)$/m);
    const headed = inGroupsOf(2, rest).map(([heading = '', body = '']) => ({
        name: oneLine(withoutEmphasis(heading)),
        text: body.trim(),
    }));
    return [{ name: title, text: opening.trim() }, ...headed];
}
function linesOfGrid(rows) {
    const lineOf = (row, index) => {
        if (row[0] instanceof Date)
            refuse('unreadable', `Row ${index + 1} starts with a date, which is what a spreadsheet makes of 1-3. Format the column as text.`);
        const [first = '', ...others] = row.map((cell) => oneLine(String(cell ?? ''))).filter(Boolean);
        return others.length > 0 ? `${first}: ${others.join(', ')}` : first;
    };
    return rows.map(lineOf).join('\n').trim();
}
