import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { oneLine, withoutControls } from '../text/prose.js';
import { refuse } from '../text/refusal.js';
export const isWorkbook = (name) => /\.xls[xm]$/i.test(name);
export async function gridsOfWorkbook(bytes) {
    const { default: readWorkbook } = await import('read-excel-file/node');
    return readWorkbook(Buffer.from(bytes)).catch(() => refuse('unreadable', 'That is not a workbook that can be opened. Save it again as .xlsx without a password, or as CSV.'));
}
export function readJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        refuse('unreadable', `That file is not valid JSON (${oneLine(error.message)}). Export it again.`);
    }
}
/** `encoding` is there where it had to be guessed. */
export function decode(bytes) {
    const encoding = detect(bytes) ?? 'UTF-8';
    if (!iconv.encodingExists(encoding))
        refuse('unreadable', 'That file is not text that can be read. Save it as UTF-8.');
    const text = withoutControls(iconv.decode(Buffer.from(bytes), encoding));
    return { text, encoding: /^(UTF|ASCII)/.test(encoding) ? undefined : encoding };
}
