/**
 * Prose is plain text for people, in which only `code()`, `person()` and `channel()` mark anything up. The marks are
 * control characters, which `clean` strips from whatever users type, so their text can be mixed in freely and still be shown as text.
 */
export const CODE_MARK = '\u0001';
export const code = (text) => CODE_MARK + text + CODE_MARK;
export const MENTION_MARK = '\u0002';
export const person = (userId) => `${MENTION_MARK}@${userId}${MENTION_MARK}`;
export const channel = (channelId) => `${MENTION_MARK}#${channelId}${MENTION_MARK}`;
/** Mentions, custom emoji and times, as Discord writes them into what a user types. */
const TAG = /<(@[!&]?\d{15,20}|#\d{15,20}|a?:\w{2,32}:\d{15,20}|t:\d{1,12}(?::[a-z])?)>/;
/** Up to the punctuation that ends a sentence. */
const LINK = /<?(https?:\/\/[^\s<>|*`\\\p{Cc}]*[^\s<>|*`\\\p{Cc}.,:;!?"')\]])>?/u;
const TAG_OR_LINK = new RegExp(`${TAG.source}|${LINK.source}`, 'giu');
/** For a user's note: its mentions, emoji and links read normally. Links get no preview, and can't pose as other text. */
export const withTags = (typed) => typed.replace(TAG_OR_LINK, (_, tag, link) => `${MENTION_MARK}${tag ?? link}${MENTION_MARK}`);
/** Removes control characters and direction overrides, keeping line breaks and tabs. */
export const withoutControls = (text) => text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu, '')
    // No script stacks this many accents, and normalising a long run of them takes quadratic time.
    .replace(/(\p{M}{16})\p{M}+/gu, '$1')
    .normalize();
export const clean = (text) => withoutControls(text).trim();
const PLAIN_WORDS = /^[!-~]+( [!-~]+)*$/;
export function oneLine(text) {
    return text.length < 300 && PLAIN_WORDS.test(text) ? text : clean(text).replace(/\s+/g, ' ');
}
export function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}
/** Characters as people count them: an emoji is one, not two. */
export const isLongerThan = (text, limit) => text.length > limit && [...text].length > limit;
export const quote = (typed) => `“${clip(oneLine(typed), 64)}”`;
export function listOf(items, conjunction = 'and') {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const signed = (value) => (value < 0 ? String(value) : `+${value}`);
export const grouped = (value) => value.toLocaleString('en-US');
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** Past `most`, only the first is named. */
export const listOrCount = (names, most = 6) => names.length > most ? `${names[0]} and ${names.length - 1} more` : listOf(names);
