import { clockMessage } from './clocks/clock.js';
import { turnCard } from './fights/card.js';
import { loreMessage } from './requests/lore.js';
import { tallyMessage } from './requests/tally.js';
import { publicRollMessage } from './rolls/message.js';
import { seatRequestMessage } from './tables/seats.js';
/** What is left of a live message once a newer one has taken over. */
export const MOVED = { content: 'This has moved further down.' };
/** `ping` is for its first posting only. */
export function liveMessage(state, ping = false) {
    switch (state.kind) {
        case 'roll':
            return publicRollMessage(state.roll);
        case 'request':
            if (!state.tally)
                return { content: 'This was withdrawn.' };
            return state.tally.kind === 'lore' ? loreMessage(state.tally, ping) : tallyMessage(state.tally, ping);
        case 'fight':
            return state.tracker ? turnCard(state.tracker, ping) : { content: 'This fight is over.' };
        case 'clock':
            return state.clock ? clockMessage(state.clock) : { content: 'This clock is gone.' };
        case 'seatRequest':
            return seatRequestMessage(state.state);
    }
}
