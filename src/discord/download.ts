import type { APIAttachment } from 'discord.js';
import type { Upload } from '../commands/framework/command.ts';
import { LIMITS } from '../text/limits.ts';
import { Refusal, refuse } from '../text/refusal.ts';

const tooLarge = (): never =>
  refuse(
    'limit',
    `A file can be ${LIMITS.fileBytes / 1024} KiB at most. A sheet is far smaller, so check that this is the right file.`,
  );

export async function download({ url, size, filename }: APIAttachment): Promise<Upload> {
  if (size > LIMITS.fileBytes) tooLarge();
  const bytes = await fetchCapped(url).catch((error) => {
    if (error instanceof Refusal) throw error;
    refuse('unreadable', 'That file could not be fetched from Discord. Attach it again.');
  });
  try {
    return { name: filename, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    refuse('unreadable', 'That file is not UTF-8 text. From a spreadsheet, save it as “CSV UTF-8”.');
  }
}

async function fetchCapped(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000), redirect: 'error' });
  if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > LIMITS.fileBytes) tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
