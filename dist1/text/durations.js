import { narrow, readNumber } from './numbers.js';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const UNITS = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const PART = /(\d{1,5}(?:[.,]\d{1,2})?|an?(?= )) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?)(?![a-z])/g;
/** `24h`, `2 days`, `1d 12h` or `a week`, in milliseconds. */
export function readDuration(typed) {
    const text = narrow(typed).toLowerCase();
    const parts = [...text.matchAll(PART)];
    if (parts.length === 0 || /\S/.test(text.replace(PART, '').replace(/\b(in|and|ago)\b|,/g, '')))
        return undefined;
    return Math.round(parts.reduce((sum, [, count = '', unit = '']) => sum + (readNumber(count) ?? 1) * (UNITS[unit.charAt(0)] ?? 0), 0));
}
