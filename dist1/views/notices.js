import { DiceError } from '../dice/index.js';
import { button, buttonRows, RESUME } from './buttons.js';
import { BUILD } from './characters/buttons.js';
import { passageMessage } from './lists.js';
import { menuRows } from './menus.js';
import { lines, prose, proseWithin } from './text.js';
/** One short piece of prose. */
export const notice = (text) => ({ content: proseWithin(text, 2000) });
const offerButtons = ({ pendingId, hasForm, wayOn }) => [
    hasForm && button(RESUME, { pendingId, choice: wayOn ? 1 : 0 }, { label: 'Fix', isMain: true }),
    wayOn !== undefined && button(RESUME, { pendingId, choice: 0 }, { label: wayOn }),
];
export function refusalMessage(error, offers) {
    if (error instanceof DiceError) {
        return {
            content: lines(prose(error.message), error.text !== undefined && error.position !== undefined && pointer(error.text, error.position), '`/help topic:dice` shows the notation.'),
        };
    }
    const [only, another] = error.problems;
    const message = another
        ? passageMessage('Nothing was changed:', error.problems.map(({ text }) => `• ${text}`), 'problems.txt')
        : notice(only?.text ?? '');
    const builds = error.code === 'no-character' && button(BUILD, {});
    return { ...message, components: buttonRows([...(offers ? offerButtons(offers) : []), builds]) };
}
/** A window narrow enough not to wrap on a phone, which would move the caret. */
function pointer(typed, position) {
    const start = Math.max(0, position - 18);
    const window = typed
        .slice(start, position + 10)
        .replace(/[`@]|\p{Cs}/gu, (character) => (character === '@' ? '＠' : "'"));
    return `\`\`\`\n${start > 0 ? '…' : ''}${window}\n${' '.repeat(position - start + Number(start > 0))}^\n\`\`\``;
}
/** Past this many, buttons would fill a phone's screen. */
const MOST_BUTTONS = 15;
export function questionMessage(prompt, choices, pendingId) {
    if (choices.length > MOST_BUTTONS) {
        const options = choices.map(({ name }, index) => ({ name, value: String(index) }));
        return { ...notice(prompt), components: menuRows(RESUME, { pendingId, choice: 0 }, { label: 'Choose', options }) };
    }
    const buttons = choices.map(({ name }, choice) => button(RESUME, { pendingId, choice }, { label: name, isMain: choices.length === 1 }));
    return { ...notice(prompt), components: buttonRows(buttons) };
}
export const DONE = { content: 'Done.' };
export const APOLOGY = {
    content: 'Sorry, something went wrong on our side, and nothing was changed. Try again, and tell whoever hosts the bot if it keeps happening.',
};
export const NOT_SAVED = {
    content: "The bot can't write to its database just now, so nothing was saved. Try again in a moment, and tell whoever hosts the bot if it keeps happening.",
};
