import type { APIAttachment } from 'discord.js';
import type { Upload } from '../files/upload.ts';
import { grouped } from '../text/prose.ts';
import { Refusal, refuse } from '../text/refusal.ts';

const tooLarge = (most: number): never =>
  refuse('limit', `A file can be ${grouped(most / 1024)} KiB at most here. Check that this is the right file.`);

export async function download({ url, size, filename }: APIAttachment, most: number): Promise<Upload> {
  if (size > most) tooLarge(most);
  const bytes = await fetchCapped(url, most).catch((error) => {
    if (error instanceof Refusal) throw error;
    refuse('unreadable', 'That file could not be fetched from Discord. Attach it again.');
  });
  return { name: filename, bytes };
}

async function fetchCapped(url: string, most: number): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000), redirect: 'error' });
  if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > most) tooLarge(most);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
