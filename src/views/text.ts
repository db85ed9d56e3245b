import { CODE_MARK, clip, MENTION_MARK, withTags } from '../text/prose.ts';

const NEEDS_CARE = /[\\*_~`|[\]<@#>:/]|^\s*(?:[-+]|\d+\.)/m;

const PING = /@(?=everyone|here|[!&\d])/g;

/** Makes any text show as itself: no markup, links, mentions or timestamps. */
export function plain(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  return text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)/g, '\\$&')
    .replace(/discord(?:app)?\.(?=gg\/|com\/)/gi, '$&\u200b')
    .replace(/^( *)([-+#>])/gm, '$1\\$2')
    .replace(/^( *\d+)\.(?= )/gm, '$1\\.')
    .replace(PING, '@\u200b');
}

/** Prose from the rules or the table: plain text with `code()` spans and mentions. */
export function prose(text: string): string {
  if (text.includes(MENTION_MARK)) {
    // A mention that was clipped has no closing mark, and stays text.
    return text
      .split(MENTION_MARK)
      .map((part, index, parts) => (index % 2 === 1 && index < parts.length - 1 ? `<${part}>` : prose(part)))
      .join('');
  }
  if (!text.includes(CODE_MARK)) return plain(text);
  const inCode = (part: string): string => `\`${part.replaceAll('`', "'").replace(PING, '@\u200b')}\``;
  return text
    .split(CODE_MARK)
    .map((part, index) => (index % 2 === 1 ? inCode(part) : plain(part)))
    .join('');
}

/** What a user wrote for others to read. */
export const written = (note: string): string => prose(withTags(note));

export const withoutMarks = (text: string): string => text.replaceAll(CODE_MARK, '').replaceAll(MENTION_MARK, '');

/** Escaped and at most `room` long. The middle is what goes, since "Ork 1" and "Ork 2" differ at the end. */
export function shortName(name: string, room: number): string {
  let text = plain(name);
  const letters = text.length > room ? [...name] : [];
  for (
    let keep = Math.min(letters.length - 1, room - 1);
    text.length > room && keep > 4;
    keep -= Math.ceil((text.length - room) / 2)
  ) {
    text = plain(`${letters.slice(0, keep - 3).join('')}…${letters.slice(-3).join('')}`);
  }
  return text;
}

/** Prose cut to fit once it is escaped. */
export function proseWithin(text: string, room: number): string {
  let shown = prose(text);
  for (let length = room; shown.length > room; length = Math.floor(length * 0.8)) shown = prose(clip(text, length));
  return shown;
}

export const mention = (userId: string | null): string => (userId === null ? 'Someone' : `<@${userId}>`);
/** Discord shows it in each reader's own time: how long ago, the date, or the date and time. */
export const timestamp = (time: number, style: 'R' | 'D' | 'f'): string => `<t:${Math.floor(time / 1000)}:${style}>`;
export const ago = (time: number): string => timestamp(time, 'R');
export const dotted = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');
export const lines = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n');

/** To one decimal. What is possible is never shown as 0%, nor what is uncertain as 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance >= 0.9995 && chance < 1 - 1e-11) return '>99.9%';
  // Without the noise of long sums, so that an exact half always goes up.
  const tenths = Math.round(Number((1000 * Math.max(0, chance)).toFixed(8)));
  return `${(tenths / 10).toFixed(1)}%`;
}

/** To a message, or to its channel where the message is not known. */
export const linkTo = (
  guildId: string,
  { channelId, messageId }: Readonly<{ channelId: string; messageId: string | null }>,
): string => (messageId ? `https://discord.com/channels/${guildId}/${channelId}/${messageId}` : `<#${channelId}>`);

export const dueText = (time: number): string => `due ${timestamp(time, 'f')} (${ago(time)})`;
