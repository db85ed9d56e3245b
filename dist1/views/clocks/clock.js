import { button, buttonRows } from '../buttons.js';
import { dotted, lines, plain } from '../text.js';
import { REVEAL_CLOCK, TICK, UNTICK } from './buttons.js';
/** More would wrap on a phone. */
const MOST_SEGMENTS = 12;
export function clockBar({ filled, size }) {
    const segments = Math.min(size, MOST_SEGMENTS);
    const full = Math.floor((filled * segments) / size);
    return `${'●'.repeat(full)}${'○'.repeat(segments - full)} ${filled}/${size}`;
}
export function clockMessage(clock) {
    const { id: clockId, name, filled, size, hidden } = clock;
    return {
        content: lines(dotted(`🕓 **${plain(name)}**`, hidden && 'only GMs see this'), dotted(clockBar(clock), filled === size && '**full**')),
        components: buttonRows([
            button(TICK, { clockId, filled }, { disabled: filled === size }),
            button(UNTICK, { clockId, filled }, { disabled: filled === 0 }),
            hidden && button(REVEAL_CLOCK, { clockId }),
        ]),
    };
}
