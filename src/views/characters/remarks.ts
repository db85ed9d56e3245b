import type { Remarks } from '../../games/import/written-sheet.ts';
import { clip, code } from '../../text/prose.ts';
import { type Message, oneFile, textFile } from '../message.ts';
import { lines, prose, proseWithin } from '../text.ts';

const ROOM = 350;

/** What a reader of a sheet did that its writer might not expect. It is private, since it quotes their notes. */
export function remarksMessage({ noted, blank, skipped }: Remarks, hasNotes: boolean, encoding?: string): Message {
  const rows = Object.entries({
    'Kept as notes': noted,
    'Skipped, with no value': blank,
    'Skipped as headings': skipped,
  })
    .filter(([, texts]) => texts.length > 0)
    .map(([what, texts]) => `${what}: ${texts.map((text) => clip(text, 100)).join(' · ')}`);
  const isWhole = rows.every((row) => prose(row).length <= ROOM);
  return {
    content: lines(
      ...rows.map((row) => proseWithin(row, ROOM)),
      hasNotes && prose(`Notes show on ${code('/sheet')}, to the character's player and the GM alone.`),
      encoding &&
        `The file was not in Unicode, so it was read as ${encoding}. If a letter looks wrong, save it as UTF-8.`,
    ),
    files: isWhole ? undefined : oneFile(() => textFile('remarks.txt', rows.join('\n'))),
  };
}
