import type { APIAttachment } from 'discord.js';
import type { Upload } from '../files/file.ts';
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
  return { name: filename, bytes };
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
