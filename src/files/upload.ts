import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { oneLine, withoutControls } from '../text/prose.ts';
import { refuse } from '../text/refusal.ts';

// An upload's bytes as text, cells or JSON.

export type Upload = Readonly<{ name: string; bytes: Uint8Array }>;

/** A page's cells, and its name if it has one. */
export type Grid = Readonly<{ sheet?: string; data: readonly unknown[][] }>;

export const isWorkbook = (name: string): boolean => /\.xls[xm]$/i.test(name);

export async function gridsOfWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  return readWorkbook(Buffer.from(bytes)).catch(() =>
    refuse(
      'unreadable',
      'That is not a workbook that can be opened. Save it again as .xlsx without a password, or as CSV.',
    ),
  );
}

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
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
