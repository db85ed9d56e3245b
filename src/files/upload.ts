import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { oneLine, withoutControls } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';

// An upload's bytes as text, cells or JSON.

export type Upload = Readonly<{ name: string; bytes: Uint8Array }>;

/** A page's cells, and its name if it has one. */
export type Grid = Readonly<{ sheet?: string; data: readonly unknown[][] }>;

/** A workbook's pages, or any other file's text. */
export type Opened = Readonly<{ name: string } & ({ grids: readonly Grid[] } | { text: string; encoding?: string })>;

export const FORMATS = 'text, Markdown, CSV, TSV, .xlsx or an export';

export async function open({ name, bytes }: Upload): Promise<Opened> {
  if (/\.xls[xm]$/i.test(name)) return { name, grids: await gridsOfWorkbook(bytes) };
  if (/\.(xls|ods|odt|numbers|docx?|pdf|rtf|png|jpe?g|webp|gif|zip)$/i.test(name))
    refuse('unreadable', `That kind of file can't be read. Save it as ${FORMATS}.`);
  return { name, ...decode(bytes) };
}

async function gridsOfWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  return readWorkbook(Buffer.from(bytes)).catch(() =>
    refuse(
      'unreadable',
      'That is not a workbook that can be opened. Save it again as .xlsx without a password, or as CSV.',
    ),
  );
}

/** As it may be copied from a chat. */
const unfenced = (text: string): string => text.trim().replace(/^```\w*\n|```$/g, '');

export const isJson = (name: string, text: string): boolean =>
  /^\s*(?:\{|\[\s*[{\]])/.test(unfenced(text)) || /\.json$/i.test(name);

export function readJson(text: string): unknown {
  try {
    return JSON.parse(unfenced(text));
  } catch (error) {
    refuse('unreadable', `That file is not valid JSON (${oneLine((error as Error).message)}). Export it again.`);
  }
}

/** `encoding` is there where it had to be guessed. */
export function decode(bytes: Uint8Array): Readonly<{ text: string; encoding?: string }> {
  const encoding = detect(bytes) ?? 'UTF-8';
  if (!iconv.encodingExists(encoding))
    refuse('unreadable', 'That file is not text that can be read. Save it as UTF-8.');
  const text = withoutControls(iconv.decode(Buffer.from(bytes), encoding));
  return { text, encoding: /^(UTF|ASCII)/.test(encoding) ? undefined : encoding };
}
