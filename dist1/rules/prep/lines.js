import { quote } from '../../text/prose.js';
import { refuse } from '../../text/refusal.js';
export function linesOf(text) {
    return text
        .split('\n')
        .map((line, index) => ({ number: index + 1, text: line.trim() }))
        .filter((line) => line.text !== '');
}
export const withoutBullet = (text) => text.replace(/^[-*•+]\s+/, '');
export const lineName = ({ number, text }) => `Line ${number}, ${quote(text)},`;
/** Reads lines such as `Skill: Stealth`. Each key has the labels that it goes by. */
export function labelled(text, labels) {
    const values = {};
    const rest = linesOf(text).filter((line) => {
        const bare = withoutBullet(line.text).replaceAll('**', '');
        for (const key of Object.keys(labels)) {
            const found = new RegExp(`^(?:${labels[key]})(?: ?[:=：]|\\s|$)\\s*(.*)`, 'i').exec(bare);
            if (!found)
                continue;
            if (key in values)
                refuse('invalid', `${lineName(line)} gives the ${key} a second time.`);
            values[key] = found[1] || undefined;
            return false;
        }
        return true;
    });
    return { values, rest };
}
/** The other way round. What has no value is left out. */
export const writeLabelled = (values) => Object.entries(values).flatMap(([label, value]) => (value || value === 0 ? `${label}: ${value}` : []));
