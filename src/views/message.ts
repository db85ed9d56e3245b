import type { APIActionRowComponent, APIButtonComponent, APIEmbed, APIStringSelectComponent } from 'discord.js';
import type { Live, Place } from '../play/live/live.ts';
import type { Tone } from '../rules/roll-rules.ts';
import { idOf } from '../text/names.ts';

export type File = Readonly<{ name: string; data: Buffer; contentType: string; description?: string }>;

/** Up to five buttons, or one menu. */
export type Row = APIActionRowComponent<APIButtonComponent | APIStringSelectComponent>;

export type Message = Readonly<{
  content: string;
  embeds?: APIEmbed[];
  components?: Row[];
  /** The only users that this message may ping. */
  pings?: readonly string[];
  /** Made after the commit. Each group is one message's worth. */
  files?: () => AsyncIterable<readonly File[]>;
  /** The files may take longer than Discord waits for an answer. */
  slow?: boolean;
  /** What it shows, if it is to be kept up to date. */
  live?: Live;
  /** The message that showed that until now, and what is to be left in its place. */
  replaces?: Place;
  leaves?: Message;
}>;

export const MAX = {
  content: 2000,
  description: 4096,
  field: 1024,
  embeds: 6000,
  rows: 5,
  options: 25,
  files: 10,
} as const;

export const COLOURS: Readonly<Record<Tone | 'plain', number>> = {
  success: 0x3ba55d,
  partial: 0xf0b232,
  failure: 0xed4245,
  plain: 0x7289da,
};

export const MARKS: Readonly<Record<Tone, string>> = { success: '✅', partial: '🟡', failure: '❌' };

export function textFile(name: string, text: string, contentType = 'text/plain'): File {
  return { name, data: Buffer.from(text), contentType: `${contentType}; charset=utf-8` };
}

export function oneFile(make: () => File | Promise<File>): NonNullable<Message['files']> {
  return async function* () {
    yield [await make()];
  };
}

/** A public message is never split, so this is all of its files. */
export async function firstFiles(message: Message): Promise<readonly File[] | undefined> {
  for await (const files of message.files?.() ?? []) return files;
  return undefined;
}

export const fileNameOf = (name: string, fallback: string): string =>
  idOf(name)
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? fallback;
