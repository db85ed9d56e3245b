import { counterValue } from '../../rules/sheet/counters.js';
import { firstFew } from '../lists.js';
import { COLOURS } from '../message.js';
import { dotted, lines, plain } from '../text.js';
/** Only 0 is an empty bar, and only the maximum a full one. */
export function healthBar(health, width = 10) {
    const share = health.max ? health.value / health.max : 1;
    const filled = share <= 0 || share >= 1 ? Math.min(1, share) * width : Math.min(width - 1, Math.max(1, Math.round(share * width)));
    return `${'▰'.repeat(filled)}${'▱'.repeat(width - filled)} ${counterValue(health)}`;
}
const labelled = (label, texts, most) => texts.length > 0 && `**${label}** ${firstFew(texts, most)}`;
export const glanceHeading = ({ name, headline }) => dotted(`**${plain(name)}**`, plain(headline));
export function glanceEmbed(glance, ending) {
    const { health, name, portrait } = glance;
    return {
        // As an icon, since a thumbnail would squeeze the text on a phone.
        author: portrait ? { name, icon_url: portrait } : undefined,
        description: lines(health && `**Health** ${healthBar(health)}`, firstFew(glance.counters, 4), labelled('Conditions', glance.conditions, 4), ...glance.keyNumbers.map(plain), labelled('Best at', glance.best, 4), labelled('Attacks', glance.attacks, 3), ending) || 'Nothing entered yet.',
        color: COLOURS.plain,
    };
}
