import { CODE_MARK, clip, MENTION_MARK, withTags } from '../text/prose.js';
const NEEDS_CARE = /[\\*_~`|[\]<@#>:/]|^\s*(?:[-+]|\d+\.)/m;
/** Makes any text show as itself: no markup, links, mentions or timestamps. */
export function plain(text) {
    if (!NEEDS_CARE.test(text))
        return text;
    return text
        .replace(/[\\*_~`|[\]<]|:(?=\/\/)/g, '\\$&')
        .replace(/discord(?:app)?\.(?=gg\/|com\/)/gi, '$&\u200b')
        .replace(/^( *)([-+#>])/gm, '$1\\$2')
        .replace(/^( *\d+)\.(?= )/gm, '$1\\.')
        .replace(/@(?=everyone|here|[!&\d])/g, '@\u200b');
}
/** Prose from the rules or the table: plain text with `code()` spans and mentions. */
export function prose(text) {
    if (text.includes(MENTION_MARK)) {
        // A mention that was clipped has no closing mark, and stays text.
        return text
            .split(MENTION_MARK)
            .map((part, index, parts) => (index % 2 === 1 && index < parts.length - 1 ? `<${part}>` : prose(part)))
            .join('');
    }
    if (!text.includes(CODE_MARK))
        return plain(text);
    const inCode = (part) => `\`${part.replaceAll('`', "'").replace(/@(?=everyone|here|[!&\d])/g, '@\u200b')}\``;
    return text
        .split(CODE_MARK)
        .map((part, index) => (index % 2 === 1 ? inCode(part) : plain(part)))
        .join('');
}
/** What a user wrote for others to read. */
export const written = (note) => prose(withTags(note));
export const withoutMarks = (text) => text.replaceAll(CODE_MARK, '').replaceAll(MENTION_MARK, '');
/** Escaped and at most `room` long. The middle is what goes, since "Ork 1" and "Ork 2" differ at the end. */
export function shortName(name, room) {
    let text = plain(name);
    const letters = text.length > room ? [...name] : [];
    for (let keep = Math.min(letters.length - 1, room - 1); text.length > room && keep > 4; keep -= Math.ceil((text.length - room) / 2)) {
        text = plain(`${letters.slice(0, keep - 3).join('')}…${letters.slice(-3).join('')}`);
    }
    return text;
}
/** Prose cut to fit once it is escaped. */
export function proseWithin(text, room) {
    let shown = prose(text);
    for (let length = room; shown.length > room; length = Math.floor(length * 0.8))
        shown = prose(clip(text, length));
    return shown;
}
export const mention = (userId) => (userId === null ? 'Someone' : `<@${userId}>`);
export const ago = (time) => `<t:${Math.floor(time / 1000)}:R>`;
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');
export const lines = (...parts) => parts.filter(Boolean).join('\n');
/** To one decimal. What is possible is never shown as 0%, nor what is uncertain as 100%. */
export function percent(chance) {
    if (chance > 0 && chance < 0.0005)
        return '<0.1%';
    if (chance >= 0.9995 && chance < 1 - 1e-11)
        return '>99.9%';
    // Without the noise of long sums, so that an exact half always goes up.
    const tenths = Math.round(Number((1000 * Math.max(0, chance)).toFixed(8)));
    return `${(tenths / 10).toFixed(1)}%`;
}
/** To a message, or to its channel where the message is not known. */
export const linkTo = (guildId, { channelId, messageId }) => (messageId ? `https://discord.com/channels/${guildId}/${channelId}/${messageId}` : `<#${channelId}>`);
/** Discord shows both parts in each reader's own time. */
export const dueText = (time) => `due <t:${Math.floor(time / 1000)}:f> (${ago(time)})`;
